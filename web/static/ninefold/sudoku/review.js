// After a game: what cost points, the first wrong digit, and the logical way through each puzzle.

import { flush, get } from "../api/client.js";
import { digitOf, layoutOf, signOf } from "../library/layout.js";
import { duration, number, t } from "../texts/index.js";
import { fill, h } from "../ui/dom.js";
import { cellName } from "../ui/grid.js";
import { backLink, card, levelTitle, tabs } from "../ui/parts.js";
import { createBoard, isLarge } from "./board.js";
import { isChain } from "./chain.js";
import { rulesNote } from "./layout-words.js";
import { createLesson, withEarlierRemovals } from "./lesson.js";

export async function reviewScreen({ root, params: { id }, query }) {
  await flush(id);
  const { levels } = await get(`/games/${id}/review`);
  const shown = levels.find(({ level }) => level === Number(query.level)) ?? levels.at(-1);
  const { givens, solution, path, costs, first_wrong_move: slip } = shown;
  const last = { title: t("review.solution"), text: t("review.solution_text") };
  const steps = [...withEarlierRemovals(path), last];

  const layout = layoutOf(shown);
  const board = createBoard(layout);
  const lesson = createLesson({ onChange: draw });
  const slider = h("input", {
    type: "range",
    max: path.length,
    value: 0,
    "aria-label": t("review.path"),
    oninput: () => lesson.turnTo(slider.valueAsNumber),
  });

  function draw() {
    const step = lesson.draw(steps);
    const index = lesson.index();
    const digits = [...givens];
    for (const { cell, digit } of path.slice(0, index)) if (cell !== null) digits[cell] = signOf(digit);
    board.draw({ givens, digits: index === path.length ? solution : digits.join("") }, { lesson: step });
    slider.value = index;
  }

  function showNextChain() {
    const later = path.findIndex((step, index) => index > lesson.index() && isChain(step));
    lesson.turnTo(later < 0 ? path.findIndex(isChain) : later);
  }

  const levelTab = ({ level }) => [level, `#/games/${id}/review?level=${level}`, level === shown.level];
  root.classList.add("playing", "review-screen");
  root.classList.toggle("large-grid", isLarge(layout));
  fill(
    root,
    h("div.stage", board.element, slider),
    h(
      "div.side",
      h(
        "div.hud",
        backLink(`#/games/${id}`),
        h(
          "div.title",
          h("h1", t("review")),
          h("p.muted", levelTitle(shown.level)),
        ),
      ),
      levels.length > 1 && tabs(t("levels"), levels.map(levelTab)),
      lesson.element,
      rulesNote(layout),
      path.some(isChain) && h("button.button", { onclick: showNextChain }, t("chain.find")),
      card(t("review.slip"), h("p", slip ? slipText(slip, solution, layout) : t("review.no_slip"))),
      card(
        t("review.costs"),
        costs.length ? h("ul.lines", costs.map((one) => costLine(one, layout))) : h("p", t("review.no_costs")),
      ),
    ),
  );
  draw();
}

function slipText({ cell, digit, elapsed_ms }, solution, { size }) {
  const values = { time: duration(elapsed_ms), cell: cellName(cell, size), digit, right: digitOf(solution[cell]) };
  return t(digit ? "review.slip_text" : "review.slip_cycled", values);
}

function costLine({ type, joker, cell, digit, cost, charges, elapsed_ms }, { size }) {
  const why = charges.map((charge) => t(`cost.${charge}`)).join(" + ");
  const what = joker || cell === null ? why : [t(`review.${type}`, { cell: cellName(cell, size), digit }), h("p.muted.small", why)];
  return h("li", h("span.muted", duration(elapsed_ms)), h("div.grow", what), h("strong.cost", `−${number(cost)}`));
}
