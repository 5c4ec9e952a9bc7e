// The leaderboards, with the player's own place. The address holds the filters.

import { currentUser, get, getAtLeast } from "../api/client.js";
import { chosenRuleSet, knownRuleSets, ruleSetField, ruleSets } from "../api/rulesets.js";
import { chosenVariant, knownVariant, variantField, variants } from "../api/variants.js";
import { go } from "../router.js";
import { dailyDate } from "../sudoku/outcome.js";
import { otherRuleSet, ruleSetName } from "../sudoku/rule-sets.js";
import { levelIn, levelsOf, otherVariant, variantChoice } from "../sudoku/variants.js";
import { addDays, dotted, duration, isDate, number, t, today } from "../texts/index.js";
import { fill, h, set } from "../ui/dom.js";
import { appendFresh, card, dataTable, emptyNote, iconLink, levelName, LEVELS, paged, tabs, userName } from "../ui/parts.js";
import { reportButton } from "../ui/reports.js";
import { recordsCard } from "./friends.js";

const MODES = ["campaign", "single", "daily"];
const PERIODS = ["all", "week", "day"];

export async function leaderboardScreen({ root, query, signal }) {
  const among = (values, wanted) => values.find((value) => String(value) === wanted) ?? values[0];
  const variant = query.variant ?? chosenVariant();
  if (variantField(variant).variant && !knownVariant(variant)) await variants();
  const view = {
    mode: among(MODES, query.mode),
    variant,
    level: levelIn(variant, among(LEVELS, query.level)),
    period: among(PERIODS, query.period),
    ...(isDate(query.date) && { date: query.date }), // Without one, it is whichever day is today.
    ruleset: query.ruleset ?? chosenRuleSet(),
    ...(query.offline === "true" && { offline: true }),
    ...(query.friends === "true" && { friends: true }),
  };
  const { mode, level, period, offline } = view;
  const path = (change) => `/leaderboards?${new URLSearchParams({ ...view, ...change })}`;
  const filters = h("div.part");
  const days = dayChoice((date) => path({ date }), chooseDay);

  /** The screen is not drawn anew, since a date that is being typed changes with every key. */
  async function chooseDay(date) {
    view.date = date;
    history.replaceState(null, "", `#${path()}`);
    (await shown)();
  }

  function drawFilters() {
    const filter = (label, name, values, text) =>
      tabs(
        t(label),
        values.map((value) => [text(value), `#${path({ [name]: value })}`, value === view[name]]),
      );
    const sets = knownRuleSets().map(({ ruleset }) => ruleset);
    fill(
      filters,
      filter("leaders.mode", "mode", MODES, (one) => t(`leaders.${one}`)),
      sets.length > 0 && h("div.rule-sets", filter("ruleset", "ruleset", sets, ruleSetName)),
      mode !== "campaign" && filter("levels", "level", levelsOf(variant), (one) => t("level", { level: one })),
      mode !== "daily" && filter("leaders.period", "period", PERIODS, (one) => t(`leaders.${one}`)),
      mode !== "daily" && period !== "all" && h("p.muted.small", t("leaders.utc", { time: utcMidnight() })),
    );
  }

  async function load(count) {
    const date = view.date ?? today();
    drawFilters();
    days.draw(date);
    const title = dotted(
      t(`mode.${mode}`),
      mode !== "campaign" && otherVariant(view),
      mode !== "campaign" && levelName(level),
      mode === "daily" && dailyDate(date),
      otherRuleSet(view),
      offline && t("leaders.offline"),
    );
    const puzzles = { level, ...variantField(variant) };
    const filter = { campaign: { period }, single: { ...puzzles, period }, daily: { ...puzzles, date } }[mode];
    const board = { ...filter, ...ruleSetField(view.ruleset), ...(offline && { offline }) };
    const circle = { friends: Boolean(view.friends), pathOf: (friends) => path({ friends }), count };
    const other = t(offline ? "leaders.to_online" : "leaders.to_offline");
    const [[circles, ...cards], records] = await Promise.all([
      boardCards(`/leaderboards/${mode}`, board, title, circle),
      view.friends && currentUser() && recordsCard(),
    ]);
    return [circles, records, cards, h("p.small", h("a", { href: `#${path({ offline: !offline })}` }, other))];
  }

  const kinds = mode !== "campaign" && variantChoice((chosen) => go(path({ variant: chosen })), variant).element;
  fill(root, h("h1", t("nav.leaderboards")), filters, kinds, mode === "daily" && days.element);
  ruleSets().then(drawFilters);
  const shown = appendFresh(root, load, signal);
  await shown;
}

/**
 * The cards that show the board at `path`: its first `count` rows or more and, if the player is further down,
 * their neighbours. With `friends` it is the friends' board, and `pathOf(friends)` is the screen's address for either.
 */
export async function boardCards(path, filter, title, { friends, pathOf, count }) {
  const hasFriends = Boolean(currentUser());
  const isNarrowed = hasFriends && friends;
  const [page, mine] = await Promise.all([
    getAtLeast(count, isNarrowed ? `${path}/friends` : path, { ...filter, limit: 20 }),
    currentUser() && !isNarrowed && get(`${path}/me`, filter),
  ]);
  const circle = (only) => [t(only ? "friends" : "friends.everyone"), `#${pathOf(only)}`, only === friends];
  const rows = h("tbody");
  const more = paged(rows, page, row);
  const isFurtherDown = mine?.entry?.rank > page.results.length;
  const around = isFurtherDown && [...mine.above, mine.entry, ...mine.below].sort((a, b) => a.rank - b.rank);
  const place = Boolean(mine) && ownPlace(mine?.entry);
  return [
    hasFriends && tabs(t("friends.among"), [false, true].map(circle)),
    h(
      "section.card",
      h("h2.name", title),
      page.results.length ? [place, ranking(rows), more] : emptyNote(t("leaders.empty")),
    ),
    around && card(t("leaders.around"), ranking(h("tbody", around.map(row)))),
  ].filter(Boolean);
}

const utcMidnight = () =>
  new Date(new Date().setUTCHours(24, 0)).toLocaleTimeString(document.documentElement.lang, { timeStyle: "short" });

function dayChoice(pathOf, onType) {
  const [before, after] = [h("span.part"), h("span.part")];
  const input = h("input", {
    type: "date",
    min: "2000-01-01",
    required: true,
    "aria-label": t("leaders.date"),
    onchange: () => input.validity.valid && onType(input.value),
  });

  function draw(date) {
    const step = (days, symbol, label) => iconLink(symbol, label, `#${pathOf(addDays(date, days))}`);
    set(input, { max: today() });
    if (document.activeElement !== input) input.value = date;
    fill(before, step(-1, "back", t("leaders.day_before")));
    fill(after, date < today() && step(1, "next", t("leaders.day_after")));
  }

  return { element: h("div.day-choice.field", before, input, after), draw };
}

const ownPlace = (entry) =>
  h("p.muted", entry ? t("leaders.your_place", { rank: entry.rank }) : t("leaders.not_listed"));
const ranking = (rows) => dataTable([t("leaders.rank"), t("leaders.player"), t("score"), t("time")], rows);

function row({ rank, user, score, elapsed_ms }) {
  const isMine = user.id === currentUser()?.id;
  return h(
    isMine ? "tr.mine" : "tr",
    h("td", h(rank <= 3 ? `span.rank.rank-${rank}` : "span.rank", number(rank))),
    h("th", { scope: "row" }, userName(user), isMine && h("span.tag", t("you")), reportButton(user)),
    h("td", h("strong", number(score))),
    h("td", duration(elapsed_ms)),
  );
}
