// A player's own puzzle: pasting it, waiting for its check, playing it, and its link.

import { ensureUser, get, post } from "../api/client.js";
import { ruleSetField } from "../api/rulesets.js";
import { layoutOf } from "../library/layout.js";
import { go, show } from "../router.js";
import { createBoard } from "../sudoku/board.js";
import { rulesNote } from "../sudoku/layout-words.js";
import { ruleSetChoice, shownRuleSet } from "../sudoku/rule-sets.js";
import { startAndGo } from "../sudoku/screens.js";
import { otherVariant } from "../sudoku/variants.js";
import { t } from "../texts/index.js";
import { fill, h } from "../ui/dom.js";
import { busy } from "../ui/feedback.js";
import { field, form } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { card, levelTitle, subpageTitle } from "../ui/parts.js";
import { linkToCopy } from "../ui/share.js";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 3000;
const PATIENCE_MS = 120_000;

export async function pasteScreen({ root, signal }) {
  async function handIn({ text }) {
    await ensureUser();
    const { id } = await post("/puzzles", { text });
    if (!signal.aborted) go(`/puzzles/${id}`);
  }

  const text = field(t("own.text"), { name: "text", rows: 9, spellcheck: "false", autocapitalize: "off" }, t("own.hint"));
  fill(root, subpageTitle("#/", t("puzzles")), h("section.card", form(t("own.check"), handIn, text)));
}

export async function ownPuzzleScreen({ root, params: { id }, signal }) {
  const content = h("div.stack", { "aria-live": "polite" }, h("p.card", t("own.pending")));
  const another = h("p", h("a", { href: "#/puzzles" }, t("own.another")));
  fill(root, subpageTitle("#/", t("puzzles")), content, another);
  await ensureUser();
  const puzzle = await checked(id, signal);
  const link = h("section.card", linkToCopy(t("own.link"), `/puzzles/${id}`), h("p.muted.small", t("own.about")));
  const retry = h("button.button", { onclick: show }, t("retry"));
  if (puzzle.status === "rejected") fill(content, card(t("own.rejected"), h("p", puzzle.detail)));
  else if (puzzle.status === "pending") fill(content, h("div.card", h("p", t("own.slow")), retry), link);
  else {
    fill(content, offer(puzzle, signal), link);
    content.after(preview(puzzle));
  }
}

/** The puzzle once a worker has checked it, or as it is when patience or the screen ends. */
async function checked(id, signal) {
  const deadline = Date.now() + PATIENCE_MS;
  let puzzle = await get(`/puzzles/${id}`);
  for (let wait = FIRST_WAIT_MS; puzzle.status === "pending" && Date.now() < deadline; wait *= 1.5) {
    await new Promise((resolve) => setTimeout(resolve, Math.min(wait, LONGEST_WAIT_MS)));
    if (signal.aborted) break;
    puzzle = await get(`/puzzles/${id}`);
  }
  return puzzle;
}

/** So that the player can see that it was read as it was meant. */
function preview(puzzle) {
  const layout = layoutOf(puzzle);
  const board = createBoard(layout);
  board.draw({ givens: puzzle.givens, digits: puzzle.givens });
  return h("div.stack", board.element, rulesNote(layout));
}

function offer(puzzle, signal) {
  const rules = ruleSetChoice();
  const play = () => startAndGo({ mode: "single", puzzle_id: puzzle.id, ...ruleSetField(shownRuleSet(rules)) }, signal);
  return card(
    otherVariant(puzzle) || t("variant.classic"),
    h("p.muted", puzzle.rating === null ? t("own.unrated") : levelTitle(puzzle.level)),
    rules,
    h("button.button.primary", { onclick: busy(play) }, icon("play"), t("own.play")),
  );
}
