// The player's items, and every grant and spend.

import { currentUser, get, getAtLeast } from "../api/client.js";
import { itemName, ruleSetName } from "../sudoku/rule-sets.js";
import { moment, number, t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { appendFresh, card, emptyNote, paged } from "../ui/parts.js";
import { profile } from "./profile.js";

export async function walletScreen({ root, signal }) {
  profile(root, "wallet");
  await appendFresh(root, cards, signal);
}

async function cards(count) {
  const [wallet, page] = currentUser()
    ? await Promise.all([get("/me/wallet"), getAtLeast(count, "/me/wallet/entries", { limit: 20 })])
    : [];
  const free = Object.entries(wallet?.free ?? {}).flatMap(([ruleset, uses]) =>
    Object.entries(uses).map(([use, left]) => line(`${ruleSetName(ruleset)}: ${t(`cost.${use}`)}`, number(left))),
  );
  const freeCard = free.length > 0 && card(t("wallet.free"), h("ul.lines", free));
  if (!page?.results.length) return [freeCard, emptyNote(t("wallet.empty"))];
  const balance = ([item, count]) =>
    line([itemName(item), Object.hasOwn(wallet.unlimited, item) && h("p.muted.small", untilText(wallet.unlimited[item]))], number(count));
  const entries = h("ul.lines");
  const more = paged(entries, page, entryLine);
  return [
    card(t("wallet.items"), h("ul.lines", Object.entries(wallet.items).map(balance))),
    freeCard,
    card(t("wallet.entries"), entries, more),
  ];
}

const line = (name, value) => h("li", h("div.grow.name", name), h("strong", value));
const untilText = (until) => t("wallet.until", { time: moment(until) });

function grantText({ amount, until, created_at }) {
  if (until) return new Date(until) > new Date(created_at) ? untilText(until) : t("wallet.ended");
  return t(amount > 0 ? "wallet.granted" : amount < 0 ? "wallet.taken" : "wallet.none_taken");
}

function entryLine(entry) {
  const { item, amount, reason, game_id, paid_by, created_at } = entry;
  const used = t({ free: "wallet.free_use", unlimited: "wallet.unlimited_use" }[paid_by] ?? "wallet.spent");
  const why = !game_id ? h("bdi", reason || grantText(entry)) : amount > 0 ? t("wallet.returned") : h("a", { href: `#/games/${game_id}` }, used);
  const sign = amount > 0 ? "+" : amount < 0 ? "−" : "";
  return h(
    "li",
    h("div.grow.name", h("strong", itemName(item)), h("p.muted.small", why, ` · ${moment(created_at)}`)),
    h(amount < 0 ? "strong.cost" : "strong", amount || !(paid_by || entry.until) ? sign + number(Math.abs(amount)) : ""),
  );
}
