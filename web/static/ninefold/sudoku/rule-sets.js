// Rule sets in words, and the control that chooses one.

import { chooseRuleSet, chosenRuleSet, CLASSIC, knownRuleSets, ruleSets } from "../api/rulesets.js";
import { meansFor, offers } from "../library/rules.js";
import { number, t, textOr } from "../texts/index.js";
import { fill, h, set } from "../ui/dom.js";
import { choice } from "../ui/parts.js";

/** A studio's own set goes by its name. */
export const ruleSetName = (name) => textOr(`ruleset.${name}`, name);
export const itemName = (item) => textOr(`item.${item}`, item);

/** What the next such use takes, if it takes an item. `game` has free uses of its own. */
export function meansText(use, rules, wallet, game) {
  const item = rules.items[use];
  if (!item) return null;
  if (game?.free?.[use] > 0) return t("means.game", { count: game.free[use] });
  const means = meansFor(use, rules, wallet);
  if (means === "unlimited") return t("means.unlimited");
  if (means === "free") return t("means.day", { count: wallet.free[rules.ruleset][use] });
  return `${itemName(item)}: ${wallet ? number(means ? wallet.items[item] : 0) : "?"}`;
}

/** The name of a game's or a table's set, unless that is `classic`. */
export const otherRuleSet = ({ ruleset }) => Boolean(ruleset) && ruleset !== CLASSIC && ruleSetName(ruleset);

const ruleSetLink = ({ rules_version }, text) => h("a", { href: `#/rulesets/${rules_version}` }, text);

/** A line that names and links the set of a game, a table or a pack, unless that is `classic`. */
export const ruleSetNote = (subject, selector) =>
  otherRuleSet(subject) && h(selector, `${t("ruleset")}: `, ruleSetLink(subject, otherRuleSet(subject)));

/** What sets these rules apart, as sentences. They come from its fields, since a studio may change a built-in set. */
export function traits(rules) {
  const { correction, collision, mistake } = rules.prices;
  return [
    rules.lives !== null && t("trait.lives", { count: rules.lives }),
    rules.show_mistakes && t("trait.show_mistakes"),
    t(correction || collision || mistake ? "trait.paid" : "trait.free"),
    t(offers(rules, "undo") ? "trait.undo" : "trait.no_undo"),
  ].filter(Boolean);
}

/** Radio buttons named `ruleset`, hidden while there is nothing to choose. The choice is kept for all new games. */
export function ruleSetChoice(onChange = () => {}) {
  const options = h("div");
  const about = h("p.muted.small");
  const element = h("div.rule-sets", options, about);

  function describe() {
    const rules = knownRuleSets().find(({ ruleset }) => ruleset === chosenRuleSet());
    fill(about, rules && [traits(rules).join(" "), " ", ruleSetLink(rules, t("ruleset.details"))]);
  }

  function draw() {
    const names = knownRuleSets().map(({ ruleset }) => [ruleset, ruleSetName(ruleset)]);
    fill(options, names.length > 0 && choice(t("ruleset"), "ruleset", names, chosenRuleSet()));
    set(element, { hidden: names.length < 2 });
    describe();
  }

  element.onchange = ({ target }) => {
    chooseRuleSet(target.value);
    describe();
    onChange();
  };
  draw();
  ruleSets().then(draw);
  return element;
}

/** The set that such a control shows. Another tab may have stored another since. */
export const shownRuleSet = (element) => element.querySelector(":checked")?.value ?? chosenRuleSet();
