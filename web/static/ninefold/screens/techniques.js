// The solving techniques by level, and each one on a real position, with a puzzle to practise it on.

import { ApiError, get } from "../api/client.js";
import { chosenRuleSet, ruleSetField } from "../api/rulesets.js";
import { layoutOf } from "../library/layout.js";
import { createBoard } from "../sudoku/board.js";
import { createLesson } from "../sudoku/lesson.js";
import { startAndGo } from "../sudoku/screens.js";
import { errorText, t } from "../texts/index.js";
import { fill, h } from "../ui/dom.js";
import { busy, report } from "../ui/feedback.js";
import { icon } from "../ui/icons.js";
import { backLink, card, levelTitle, subpageTitle } from "../ui/parts.js";

const SEEN_WITHOUT_CANDIDATES = ["last_digit", "hidden_single"];

const lists = {};
let lastOpened = null;

async function techniques() {
  return (lists[document.documentElement.lang] ??= (await get("/techniques")).results);
}

export async function techniquesScreen({ root }) {
  const all = await techniques();
  const link = ({ technique, name }) =>
    h("li", h("a", { href: `#/techniques/${technique}`, "data-key": technique }, name));
  const levelCard = (level) =>
    card(levelTitle(level), h("ul.technique-list", all.filter((one) => one.level === level).map(link)));
  const levels = [...new Set(all.map(({ level }) => level))].sort((a, b) => a - b);
  fill(root, subpageTitle("#/", t("techniques")), h("p.muted", t("techniques.intro")), levels.map(levelCard));

  const place = root.querySelector(`[data-key="${lastOpened}"]`);
  place?.focus({ preventScroll: true });
  place?.scrollIntoView({ block: "center" });
  lastOpened = null;
}

export async function techniqueScreen({ root, params, query, signal }) {
  const all = await techniques();
  const found = all.find(({ technique }) => technique === params.technique);
  if (!found) throw new ApiError(404, { code: "not_found" });
  const { technique, level, name, text, practice, example } = found;
  lastOpened = technique;

  const heading = h(
    "div.hud",
    backLink("#/techniques", () => query.from === "step"),
    h("div.title", h("h1", name), h("p.muted", levelTitle(level))),
  );
  const about = h("p.about", text);
  const offer = practice ? practiceOffer(technique, signal) : h("p.muted.small", t("practice.rare"));
  root.classList.add("technique-screen", example ? "playing" : "slim");
  if (!example) return fill(root, heading, about, offer);

  const board = createBoard(layoutOf(example));
  const lesson = createLesson({ onChange: draw });
  const steps = [{ ...example.step, title: t("techniques.example") }];
  const candidates = example.candidates.map((digits) => [...digits].map(Number));
  const position = {
    givens: example.grid,
    digits: example.grid,
    candidates: SEEN_WITHOUT_CANDIDATES.includes(technique) ? null : candidates,
  };
  function draw() {
    board.draw(position, { lesson: lesson.draw(steps) });
  }
  fill(root, h("div.stage", board.element), h("div.side", heading, about, lesson.element, offer));
  draw();
}

function practiceOffer(technique, signal) {
  const problem = h("p.problem", { role: "alert" });

  async function start() {
    fill(problem);
    await startAndGo({ mode: "single", technique, ...ruleSetField(chosenRuleSet()) }, signal);
  }

  function complain(error) {
    if (!error.temporary && error.code !== "pool_empty") return report(error);
    fill(problem, error.code === "pool_empty" ? t("practice.none") : errorText(error));
    problem.scrollIntoView({ block: "nearest" });
  }

  return h(
    "div.practice",
    h("button.button.primary", { onclick: busy(start, complain) }, icon("play"), t("practice.start")),
    problem,
    h("p.muted.small", t("practice.about")),
  );
}
