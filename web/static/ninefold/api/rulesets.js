// The rule sets: the list of current ones, and the player's choice among them.

import { load, save } from "../storage.js";
import { client, get, ignoreApiError } from "./client.js";
import { choose } from "./settings.js";

export const CLASSIC = "classic";

export const { ruleBook } = client;

/** The current version of each set, as last seen. */
export const knownRuleSets = () => load("rulesets") ?? [];

/** Like `knownRuleSets`, after asking the server. */
export async function ruleSets() {
  await get("/rulesets").then(({ results }) => save("rulesets", results), ignoreApiError);
  return knownRuleSets();
}

export const chooseRuleSet = (name) => choose("ruleset", name);

/** The player's choice while it is offered, and otherwise the studio's default. */
export function chosenRuleSet() {
  const offered = knownRuleSets();
  return (offered.find(({ ruleset }) => ruleset === load("ruleset")) ?? offered.find((rules) => rules.default))?.ruleset ?? CLASSIC;
}

/** The field by which a request names a set. Until the offered ones are known, `classic` is only a guess. */
export const ruleSetField = (ruleset = CLASSIC) => (ruleset === CLASSIC && !knownRuleSets().length ? {} : { ruleset });
