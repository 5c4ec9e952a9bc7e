// Packs and events: the list, and one pack with its puzzles and its leaderboard.

import { ApiError, ensureUser, flush, get, getAtLeast, serverNow } from "../api/client.js";
import { startGame } from "../api/games.js";
import { ANY_VARIANT } from "../api/variants.js";
import { keepFresh } from "../refresh.js";
import { go } from "../router.js";
import { outcomeSymbol, outcomeText, unrankedText } from "../sudoku/outcome.js";
import { itemName, ruleSetNote } from "../sudoku/rule-sets.js";
import { otherVariant } from "../sudoku/variants.js";
import { dotted, list, moment, number, t } from "../texts/index.js";
import { every, fill, h } from "../ui/dom.js";
import { busy } from "../ui/feedback.js";
import { icon } from "../ui/icons.js";
import { appendFresh, card, emptyNote, levelName, linkCard, paged, subpageTitle } from "../ui/parts.js";
import { boardCards } from "./leaderboards.js";

const TILES_PER_PAGE = 60;

export async function packsScreen({ root, signal }) {
  let packs = [];

  async function load(count) {
    await flush();
    const page = await getAtLeast(count, "/packs", { ...ANY_VARIANT, limit: 10 });
    const cards = h("div.stack");
    packs = page.results;
    return packs.length ? [cards, paged(cards, page, packCard)] : emptyNote(t("packs.empty"));
  }

  await ensureUser();
  fill(root, subpageTitle("#/", t("packs")));
  watchTimes(() => packs, await appendFresh(root, load, signal), signal);
}

export async function packScreen({ root, query, params: { id }, signal }) {
  const path = `/packs/${id}`;
  const content = h("div.part");
  let pack;
  let tilesShown = TILES_PER_PAGE; // A long pack shows a part at a time, so that its leaderboard stays within reach.

  async function refresh() {
    await flush(); // The move that solved a puzzle may still be on its way.
    pack = await get(path);
    draw();
  }

  /** Another tab may have begun this puzzle meanwhile, and a second game of it would not count. */
  async function open(index) {
    pack = await get(path);
    const puzzle = pack.puzzles.find((one) => one.index === index);
    if (!puzzle) {
      draw();
      throw new ApiError(404, { code: "puzzle_withdrawn" });
    }
    const gameId = puzzle.running_game_id ?? puzzle.game_id ?? (await startGame({ mode: "pack", pack_id: id, index })).id;
    if (!signal.aborted) go(`/games/${gameId}`);
  }

  function showMore() {
    tilesShown += TILES_PER_PAGE;
    draw();
  }

  function draw() {
    const { puzzles } = pack;
    const mayStart = pack.open && !pack.locked;
    // The main button leads only to a first attempt, since no other counts.
    const next = puzzles.find((one) => one.game_id && !one.end_reason) ?? (mayStart && puzzles.find((one) => !one.game_id));
    const opener = ({ index }) => busy(() => open(index));
    fill(
      content,
      subpageTitle("#/packs", h("bdi", pack.title)),
      h(
        "div.card",
        summary(pack),
        ruleSetNote(pack, "p.muted.small.name"),
        next && h("button.button.primary", { onclick: opener(next) }, t("pack.next", { number: next.index + 1 })),
      ),
      card(
        t("pack.puzzles"),
        h("div.level-buttons", puzzles.slice(0, tilesShown).map((one) => tile(one, mayStart, opener(one)))),
        puzzles.length > tilesShown && h("button.button.more", { "data-key": "more", onclick: showMore }, t("more")),
        uncountedNotes(puzzles.slice(0, tilesShown)),
        h("p.muted.small", t("pack.first_attempt")),
      ),
    );
  }

  await ensureUser();
  watchTimes(() => [pack], await keepFresh(refresh, { signal }), signal);
  fill(root, content);
  const circle = { friends: query.friends === "true", pathOf: (friends) => `${path}?friends=${friends}` };
  const board = (count) => boardCards(`${path}/leaderboard`, {}, t("end.leaderboard"), { ...circle, count });
  await appendFresh(root, board, signal);
}

function tile(puzzle, mayStart, onclick) {
  const { index, level, game_id, solved, score, counted } = puzzle;
  const standing = solved ? { end_reason: "completed" } : game_id && puzzle;
  const kind = dotted(otherVariant(puzzle), levelName(level));
  const about = counted ? number(score) : solved ? t("pack.uncounted") : kind;
  const label = [t("pack.puzzle", { number: index + 1 }), standing && outcomeText(standing), about];
  return h(
    standing ? `button.played.${outcomeSymbol(standing)}` : "button",
    { "aria-label": label.filter(Boolean).join(", "), "data-key": index, disabled: !game_id && !mayStart, onclick },
    h("strong", index + 1),
    h("span", about),
    standing && icon(outcomeSymbol(standing)),
  );
}

/** Why solved puzzles are not in the total: a line for each reason. */
function uncountedNotes(puzzles) {
  const why = (puzzle) =>
    puzzle.end_reason === "completed"
      ? (unrankedText({ mode: "pack", ...puzzle }) ?? t("pack.no_points"))
      : t("pack.solved_later");
  const byReason = Map.groupBy(puzzles.filter(({ solved, counted }) => solved && !counted), why);
  return [...byReason].map(([reason, group]) => {
    const numbers = list(group.map(({ index }) => number(index + 1)));
    return h("p.small", h("strong", t("pack.numbers", { count: group.length, numbers })), ` · ${reason}`);
  });
}

/** Calls `refresh` when one of `packs()` has opened or closed. */
function watchTimes(packs, refresh, signal) {
  let checkedAt = serverNow() - 1000;
  function check() {
    const now = serverNow() - 1000; // The server's clock is known to a second.
    const changes = packs().flatMap(({ opens_at, closes_at }) => [opens_at, closes_at].map(Date.parse));
    if (changes.some((time) => checkedAt < time && time <= now)) refresh();
    checkedAt = now;
  }
  if (!signal.aborted) every(1000, check, signal);
}

/** Whether a pack that is not open lies ahead. The middle of its times decides, so a second's drift does not matter. */
function isToCome({ open, opens_at, closes_at }) {
  if (open || !opens_at) return false;
  return !closes_at || serverNow() < (Date.parse(opens_at) + Date.parse(closes_at)) / 2;
}

function times(pack) {
  if (isToCome(pack)) return t("pack.opens", { time: moment(pack.opens_at) });
  return pack.closes_at && t(pack.open ? "pack.closes" : "pack.closed", { time: moment(pack.closes_at) });
}

function summary(pack) {
  const [solved, count] = [pack.puzzles.filter((one) => one.solved).length, pack.puzzles.length];
  const progress = t("pack.progress", { solved, count });
  const when = times(pack);
  return h(
    "div.pack-summary",
    h("progress", { max: count, value: solved, "aria-hidden": true }),
    h("p.muted.small", progress),
    when && h("p.row.small", icon("calendar"), when),
    pack.locked && h("p.row.small.name", icon("lock"), t("pack.needs", { item: itemName(pack.item) })),
  );
}

const packCard = (pack) => linkCard(`/packs/${pack.id}`, [h("h2", h("bdi.name", pack.title)), summary(pack)]);
