// One version of a rule set: its switches in words, and its prices.

import { ruleBook } from "../api/rulesets.js";
import { offers } from "../library/rules.js";
import { itemName, ruleSetName, traits } from "../sudoku/rule-sets.js";
import { number, t } from "../texts/index.js";
import { fill, h } from "../ui/dom.js";
import { card, dataTable } from "../ui/parts.js";

const CHARGES = ["correction", "collision", "mistake", "undo", "tip", "variants", "coach", "reveal", "revive"];
const STARTS = ["game", "archive", "repair"];

export async function ruleSetScreen({ root, params }) {
  const rules = await ruleBook(Number(params.version));
  const sentences = [
    t("trait.points", { points: rules.points_per_level }),
    ...traits(rules),
    t(rules.collision_blocks ? "trait.collision_blocks" : "trait.collision_passes"),
    t(rules.lose_at_zero ? "trait.lose_at_zero" : "trait.play_at_zero"),
    t("trait.bonus"),
  ];

  function row(charge) {
    const item = rules.items[charge];
    const free = rules.free[charge] && h("p.muted.small", t(`free.${rules.free[charge].per}`, { count: rules.free[charge].count }));
    const price = [STARTS.includes(charge) ? null : number(rules.prices[charge]), item && `1 × ${itemName(item)}`].filter(Boolean).join(" + ");
    return h("tr", h("th", { scope: "row" }, t(`cost.${charge}`)), h("td.name", price, free));
  }

  const charges = CHARGES.filter((one) => offers(rules, one) && (one !== "mistake" || rules.show_mistakes));
  fill(
    root,
    h("h1", ruleSetName(rules.ruleset)),
    h("section.card.prose", h("h2", t("ruleset")), sentences.map((text) => h("p", text))),
    card(
      t("ruleset.prices"),
      dataTable([t("ruleset.charge"), t("points")], h("tbody", [...charges, ...STARTS.filter((use) => rules.items[use])].map(row))),
    ),
    h("p", h("a", { href: "#/rules" }, t("ruleset.basics"))),
  );
}
