// The addresses that lead into a game.

import { storedGame } from "../api/client.js";
import { openGame, runningGames, startGame } from "../api/games.js";
import { chosenRuleSet, CLASSIC, ruleSetField } from "../api/rulesets.js";
import { CUSTOM, variantField, variants } from "../api/variants.js";
import { go, redirect } from "../router.js";
import { t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { busy } from "../ui/feedback.js";
import { mountGame } from "./play.js";
import { levelIn } from "./variants.js";

export const gamePath = (game) => (game.table_id ? `/tables/${game.table_id}` : `/games/${game.id}`);

/** Starts a game and leads to it, unless the player has left the screen meanwhile. */
export async function startAndGo(request, signal) {
  const game = await startGame(request);
  if (!signal.aborted) go(gamePath(game));
}

export const isCampaignBy = (ruleset) => (game) => game.mode === "campaign" && (game.ruleset ?? CLASSIC) === ruleset;

/** Resumes the running campaign by the named rule set, or else the chosen one, or starts such a campaign. */
export async function campaignScreen({ query: { ruleset = chosenRuleSet() }, signal }) {
  const running = (await runningGames({ mode: "campaign" })).find(isCampaignBy(ruleset));
  if (signal.aborted) return;
  const game = running ?? (await startGame({ mode: "campaign", ...ruleSetField(ruleset) }));
  if (!signal.aborted) redirect(gamePath(game));
}

export async function gameScreen({ root, params: { id }, signal }) {
  const rules = await openGame(id);
  if (signal.aborted) return;
  const game = storedGame(id);
  if (game.table_id) redirect(gamePath(game));
  else mountGame(root, id, rules, { signal, endActions: (ended) => endActions(ended, rules, signal) });
}

function endActions({ id, mode, variant, level, date, ruleset = CLASSIC, pack_id, pack_index, technique, offline }, rules, signal) {
  const review = h("a.button", { href: `#/games/${id}/review` }, t("review"));
  if (mode === "pack") {
    const replay = busy(() => startAndGo({ mode, pack_id, index: pack_index }, signal));
    const back = h("a.button.primary", { href: `#/packs/${pack_id}` }, t("pack.back"));
    return [back, review, h("button.button", { onclick: replay }, t("pack.again"))];
  }
  if (technique) {
    const another = busy(() => startAndGo({ mode: "single", technique, ...ruleSetField(ruleset) }, signal));
    const list = h("a.button", { href: "#/techniques" }, t("techniques"));
    return [h("button.button.primary", { onclick: another }, t("practice.again")), review, list];
  }
  if (variant === CUSTOM) return [h("a.button.primary", { href: "#/puzzles" }, t("own.another")), review];

  /** A player's own puzzle may be harder than any level of its variant. */
  async function again() {
    if (variantField(variant).variant) await variants();
    const single = { mode: "single", level: levelIn(variant, level), ...variantField(variant) };
    await startAndGo({ ...(mode === "campaign" ? { mode } : single), ...ruleSetField(ruleset) }, signal);
  }

  const filter = new URLSearchParams({ mode, level, ruleset, ...(variant && { variant }), ...(date && { date }) });
  if (offline && rules.offline_apart) filter.set("offline", true);
  return [
    h("button.button.primary", { onclick: busy(again) }, t("end.again")),
    review,
    h("a.button", { href: `#/leaderboards?${filter}` }, t("end.leaderboard")),
  ];
}
