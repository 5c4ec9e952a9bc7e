// The coach's advice and the review's way through a puzzle, one step at a time.

import { t, textOr } from "../texts/index.js";
import { fill, h, set } from "../ui/dom.js";
import { cellName } from "../ui/grid.js";
import { iconButton } from "../ui/parts.js";
import { chainAt, isChain, lastStop } from "./chain.js";

/** The techniques that a classic puzzle's rating never names, and that therefore have no page. */
const WITHOUT_PAGE = ["constraint", "last_in_sum", "house_sum", "area_sum", "cage_pointing", "leftovers", "beyond"];

/** The coach's answer as steps that the board can show. The last one places the digit. */
export function stepsOf({ wrong_cell, cell, digit, steps }, size) {
  if (wrong_cell !== null) {
    return [{ wrong: wrong_cell, title: t("tool.coach"), text: t("coach.wrong", { cell: cellName(wrong_cell, size) }) }];
  }
  return withEarlierRemovals(steps.map((step, index) => (index === steps.length - 1 ? { ...step, cell, digit } : step)));
}

/** A step rests on what the steps before it ruled out, which the board therefore goes on showing as `ruledOut`. */
export function withEarlierRemovals(steps) {
  let ruledOut = [];
  return steps.map((step) => {
    const shown = { ...step, ruledOut };
    ruledOut = [...ruledOut, ...step.removes];
    return shown;
  });
}

/**
 * The card that tells a step, and turns to other steps and along a chain. `onChange` should call `draw(steps)`, which
 * returns what the board is to show. A step with a `title` of its own has no link to its technique.
 */
export function createLesson({ onChange }) {
  // Back from a technique's page leads to the step and the stop at which the player left.
  let { index = 0, stop = 0 } = history.state?.lesson ?? {};
  if (history.state?.lesson) history.replaceState(null, "");
  const keepPlace = () => history.replaceState({ lesson: { index, stop } }, "");
  let steps = [];
  let firstText = null;

  const heading = h("div.row");
  const words = h("div.words");
  const slider = h("input", { type: "range", "aria-label": t("chain.links"), oninput: () => walkTo(slider.valueAsNumber) });
  const before = iconButton("back", t("chain.previous"), () => walkTo(stop - 1), "chain.previous");
  const after = iconButton("next", t("chain.next"), () => walkTo(stop + 1), "chain.next");
  const walk = h("div.row.walk", before, slider, after);
  const fullText = h("p");
  const extras = h("div", legend(), h("details", h("summary", t("chain.text")), fullText));
  const card = h("div.lesson", heading, walk, words, extras);
  const element = h("div.coach", { "aria-live": "polite" });

  function turnTo(wanted) {
    if (!steps[wanted]) return;
    [index, stop] = [wanted, 0];
    onChange();
  }

  function walkTo(wanted) {
    stop = Math.max(0, Math.min(wanted, lastStop(steps[index])));
    onChange();
  }

  function drawHeading({ technique, title }) {
    const href = `#/techniques/${technique}?from=step`;
    const name = textOr(`technique.${technique}`, technique);
    const link = h("a", { href, title: t("techniques.explain"), onclick: keepPlace }, name);
    const turn = (by, symbol, label) =>
      set(iconButton(symbol, t(label), () => turnTo(index + by), label), { "aria-disabled": !steps[index + by] });
    fill(
      heading,
      h("h2", title ?? (WITHOUT_PAGE.includes(technique) ? name : link)),
      steps.length > 1 && [
        turn(-1, "back", "step.previous"),
        h("span.small", `${index + 1}/${steps.length}`),
        turn(1, "next", "step.next"),
      ],
    );
  }

  function drawChain(step) {
    stop = Math.min(stop, lastStop(step));
    const shown = chainAt(step, stop);
    set(slider, { max: lastStop(step), "aria-valuetext": shown.caption }).value = stop;
    set(before, { "aria-disabled": stop === 0 });
    set(after, { "aria-disabled": stop === lastStop(step) });
    fill(fullText, step.text);
    return shown;
  }

  function draw(current) {
    steps = current;
    fill(element, steps.length > 0 && card);
    if (!steps.length) return null;
    const isNew = firstText !== null && firstText !== steps[0].text;
    if (isNew || !steps[index]) [index, stop] = [0, 0];
    firstText = steps[0].text;
    const step = steps[index];
    const shown = isChain(step) ? drawChain(step) : step;
    walk.hidden = extras.hidden = !isChain(step);
    drawHeading(step);
    fill(words, shown.caption && h("p.stop", shown.caption), h("p", shown.text));
    return shown;
  }

  return { element, draw, turnTo, index: () => index };
}

function legend() {
  const entry = (kind) => h("li", h(`span.${kind}`, { "aria-hidden": true }, 5), t(`chain.${kind}`));
  return h("ul.legend", ["holds", "falls", "both", "removed"].map(entry));
}
