// The lists of open tables and of one's own. What can still change is kept up to date.

import { get } from "../api/client.js";
import { ANY_VARIANT } from "../api/variants.js";
import { keepFresh } from "../refresh.js";
import { otherRuleSet } from "../sudoku/rule-sets.js";
import { otherVariant } from "../sudoku/variants.js";
import { day, dotted, list, t } from "../texts/index.js";
import { fill, h, set } from "../ui/dom.js";
import { busy } from "../ui/feedback.js";
import { icon } from "../ui/icons.js";
import { card, levelName, paged } from "../ui/parts.js";
import { isTaken, seatName } from "./seats.js";

const REFRESH_MS = 5000;
const PAGE = 10;
const LARGEST_PAGE = 100;

export async function openTablesCard(signal) {
  let wanted = PAGE;
  const lines = h("div");
  const more = h("button.button.more", { onclick: busy(showMore) }, t("more"));

  async function refresh() {
    const asked = wanted;
    const others = await collect("/tables/open", {}, (table) => table.my_seat === null, asked + 1);
    if (asked !== wanted) return;
    fill(lines, tableLines(others.slice(0, wanted)));
    set(more, { hidden: others.length <= wanted });
  }

  function showMore() {
    wanted += PAGE;
    return refresh();
  }

  await keepFresh(refresh, { signal, everyMs: REFRESH_MS });
  return card(t("table.open"), lines, more);
}

/** Every table that has not ended, those in play first. */
export async function ownTablesCard(signal) {
  const lines = h("div");
  const isStillMine = (table) => !table.seats[table.my_seat]?.left;

  async function refresh() {
    const found = await Promise.all(["playing", "waiting"].map((status) => collect("/tables", { status })));
    fill(lines, tableLines(found.flat().toSorted((a, b) => isStillMine(b) - isStillMine(a))));
  }

  await keepFresh(refresh, { signal, everyMs: 3 * REFRESH_MS });
  return card(t("table.mine"), lines);
}

export async function endedTablesCard() {
  const page = await get("/tables", { status: "ended", ...ANY_VARIANT, limit: PAGE });
  const lines = h("ul.lines");
  return page.results.length > 0 && card(t("table.earlier"), lines, paged(lines, page, line));
}

/** Follows a list's pages until it has `enough` tables that are `wanted`. */
async function collect(path, query, wanted = () => true, enough = Infinity) {
  let page = await get(path, { ...query, ...ANY_VARIANT, limit: Math.min(enough, LARGEST_PAGE) });
  const found = page.results.filter(wanted);
  while (page.next && found.length < enough) {
    page = await get(page.next);
    found.push(...page.results.filter(wanted));
  }
  return found;
}

const tableLines = (tables) => (tables.length ? h("ul.lines", tables.map(line)) : h("p.muted", t("table.none")));

function line(table) {
  const others = table.seats.filter((seat) => isTaken(seat) && seat.seat !== table.my_seat).map(seatName);
  const title = dotted(t(`table.${table.game}`), otherVariant(table), table.level && levelName(table.level), otherRuleSet(table));
  const about = dotted(t(`table.${table.status}`), list(others), table.status === "ended" && day(table.created_at));
  return h(
    "li",
    h(
      "a.linked",
      { href: table.my_seat === null ? `#/join/${table.code}` : `#/tables/${table.id}`, "data-key": table.id },
      h("div.grow", h("strong.name", title), h("p.muted.small.name", about)),
      icon("next"),
    ),
  );
}
