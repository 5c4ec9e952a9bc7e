// What the board and the card show of a chain, at each stop of the way through it.
//
// Stop 0 is the whole chain. Then comes a stop for each link, and last the conclusion.

import { dotted, t } from "../texts/index.js";
import { range } from "../ui/dom.js";
import { columnOf, rowOf } from "../ui/grid.js";
import { candidateList, closing, linkSentence, opening } from "./chain-words.js";

const MOST_BOLD_ARROWS = 16;
const LONG_CASE = 12;
const TRAIL = 3;
const INDEX_OF = {
  row: rowOf,
  column: columnOf,
  box: (cell) => Math.floor(rowOf(cell) / 3) * 3 + Math.floor(columnOf(cell) / 3),
};

/** Advice that an earlier release gave has no `links`. */
export const isChain = (step) => step?.links?.length > 0;
export const lastStop = (step) => step.links.length + 1;

/** The step as the board's `lesson`, with the stop's `caption` and `text`. */
export function chainAt(step, stop) {
  const shown = stop === 0 ? whole(step) : stop === lastStop(step) ? conclusion(step) : upTo(step, stop - 1);
  return { ...step, cells: [], chainCells: step.cells, ...shown };
}

function whole(step) {
  const { links, removes, cell, digit } = step;
  const candidates = candidateList(digit ? [{ cell, digit }] : removes);
  return {
    caption: t("chain.whole", { count: links.length }),
    text: `${t(digit ? "chain.places" : "chain.rules_out", { candidates })} ${t("chain.invitation")}`,
    statements: links,
    arrows: links.flatMap((link) => arrowsTo(link, links, links.length > MOST_BOLD_ARROWS)),
    digit: null, // A proposed digit would cover the chain's candidates in its cell.
  };
}

/** One case so far. Only the newest link's arrows are bold, and in a long case the older ones give way. */
function upTo(step, index) {
  const { links } = step;
  const link = links[index];
  const starts = startsOf(links);
  const start = starts.findLast((one) => one <= index);
  const statements = links.slice(start, index + 1);
  const withArrows = statements.length > LONG_CASE ? statements.slice(-TRAIL) : statements;
  const caption = dotted(
    starts.length > 1 && t("chain.case", { number: starts.indexOf(start) + 1, count: starts.length }),
    t("chain.link", { number: index + 1, count: links.length }),
  );
  return {
    caption,
    text: [index === 0 && opening(step), linkSentence(step, index)].filter(Boolean).join(" "),
    statements,
    arrows: withArrows.flatMap((one) => arrowsTo(one, links, one !== link)),
    cells: [link.cell],
    unit: link.unit && range(81).filter((cell) => INDEX_OF[link.unit.kind](cell) === link.unit.index),
    removes: [],
    cell: null,
  };
}

/** What was supposed and what each case came to, without the way between. */
function conclusion(step) {
  const { links } = step;
  const ends = startsOf(links).flatMap((start) => [links[start], links.at(start - 1)]);
  const last = links.at(-1);
  return {
    caption: t("chain.conclusion"),
    text: closing(step),
    statements: links.filter((link) => ends.includes(link) || (link.cell === last.cell && link.digit === last.digit)),
    arrows: [],
    cells: [last.cell],
  };
}

const startsOf = (links) => range(links.length).filter((index) => links[index].causes.length === 0);
const arrowsTo = (link, links, faint) => link.causes.map((cause) => ({ from: links[cause], to: link, faint }));
