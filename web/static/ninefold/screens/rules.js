// Both games' rules. What the published rules say is kept apart from what Ninefold has decided.

import { ruleBook } from "../api/rulesets.js";
import { diceRow, pieceRow, tile } from "../dominoes/pieces.js";
import { fillIn, t } from "../texts/index.js";
import de from "../texts/rules-de.js";
import en from "../texts/rules-en.js";
import { fill, h } from "../ui/dom.js";
import { tabs } from "../ui/parts.js";

const PICTURES = {
  material: () => [pieceRow([4, 9], [2, 7]), tile(5)],
  roll: () => [pieceRow([4, 9]), diceRow([9, 3, 6], [4, 9])],
};

export async function rulesScreen({ root, params }) {
  const game = params.game === "dominoes" ? "dominoes" : "sudoku";
  const { prices, levels, speed_bonus } = await ruleBook();
  const values = { ...prices, ...speed_bonus, start: levels[0].points };

  const section = ({ title, picture, published = [], ours = [] }) =>
    h(
      "section.card.prose",
      h("h2", title),
      picture && h("div.picture", { "aria-hidden": true }, PICTURES[picture]()),
      published.map((text) => h("p", fillIn(text, values))),
      ours.length > 0 &&
        h(
          "div.ours",
          h("h3", t("rules.ours")),
          h(
            "ul",
            ours.map((text) => h("li", fillIn(text, values))),
          ),
        ),
    );

  fill(
    root,
    h("h1", t("nav.rules")),
    tabs(t("nav.rules"), [
      ["Sudoku", "#/rules", game === "sudoku"],
      [t("table.dominoes"), "#/rules/dominoes", game === "dominoes"],
    ]),
    h("p.muted", t("rules.intro")),
    { en, de }[document.documentElement.lang][game].map(section),
  );
}
