// A month of daily puzzles, and the levels of the chosen day. The address holds the day.

import { ensureUser, flush, get } from "../api/client.js";
import { knownRuleSets, ruleSetField, ruleSets } from "../api/rulesets.js";
import { variantField } from "../api/variants.js";
import { keepFresh } from "../refresh.js";
import { go } from "../router.js";
import { dailyDate, outcomeSymbol, outcomeText } from "../sudoku/outcome.js";
import { meansText, ruleSetChoice, shownRuleSet } from "../sudoku/rule-sets.js";
import { startAndGo } from "../sudoku/screens.js";
import { levelsOf, variantChoice } from "../sudoku/variants.js";
import { addDays, formatDate, isDate, t, today } from "../texts/index.js";
import { fill, h, range, set } from "../ui/dom.js";
import { busy, toast } from "../ui/feedback.js";
import { icon } from "../ui/icons.js";
import { figure, iconLink, levelButton, subpageTitle } from "../ui/parts.js";
import { ownStats } from "./statistics.js";

const A_MONDAY = "2024-01-01";
const TRIES = 8;
const RETRY_MS = 2000;
const REPAIR_DAYS = 7;

export async function calendarScreen({ root, query, signal }) {
  let chosen = isDate(query.date) && query.date < today() ? query.date : today();
  let lastToday = today();
  let calendar, streak, variant, wallet;
  await ensureUser();

  const attemptsOn = (date) => calendar.attempts.filter((attempt) => attempt.date === date);
  const isOpen = (date) => calendar.first_date <= date && date <= today();
  const month = h("section.card.calendar");
  const levels = h("div.stack");
  const figures = h("dl.figures");
  const rules = ruleSetChoice(() => calendar && draw());
  const offered = knownRuleSets().length ? knownRuleSets() : ruleSets();
  const variants = variantChoice(async () => (await shown)());

  async function refresh() {
    if (chosen === lastToday && chosen !== today()) choose(today());
    else if (calendar) draw();
    lastToday = today();
    await flush();
    const asked = variants.value;
    const filter = { month: chosen.slice(0, 7), ...variantField(asked) };
    [calendar, { daily_streak: streak }] = await Promise.all([get("/dailies", filter), ownStats(asked)]);
    const sells = (await offered).some(({ items }) => items.archive || items.repair);
    wallet = sells ? await get("/me/wallet") : null;
    variant = asked;
    draw();
  }

  function choose(date) {
    chosen = date;
    history.replaceState(null, "", `#/calendar?date=${date}`);
    if (calendar) draw();
  }

  function dayButton(date) {
    const played = attemptsOn(date);
    const solved = played.filter((attempt) => attempt.solved).length;
    const state = solved ? t("calendar.solved", { count: solved }) : played.length > 0 && t("calendar.begun");
    return h(
      `button${solved ? ".solved" : played.length ? ".begun" : ""}`,
      {
        "aria-label": [dailyDate(date), state].filter(Boolean).join(", "),
        "aria-pressed": date === chosen,
        "aria-current": date === today() ? "date" : null,
        "data-key": date,
        disabled: !isOpen(date) && !played.length,
        onclick: () => choose(date),
      },
      Number(date.slice(8)),
      played.length > 0 && icon(solved ? "check" : played.every(({ end_reason }) => end_reason) ? "flag" : "play"),
    );
  }

  /** A past day's puzzle may have to be made first. */
  async function start(request, tries = TRIES) {
    try {
      await startAndGo(request, signal);
    } catch (error) {
      if (error.code !== "pool_empty" || tries === 1) throw error;
      toast(t("calendar.making"));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      if (!signal.aborted && request.date === chosen) await start(request, tries - 1);
    }
  }

  function playButton(level) {
    const attempt = attemptsOn(chosen).findLast((one) => one.level === level);
    const play = () =>
      attempt
        ? go(`/games/${attempt.game_id}`)
        : start({ mode: "daily", level, date: chosen, ...variantField(variant), ...ruleSetField(shownRuleSet(rules)) });
    const mark = attempt && [outcomeSymbol(attempt), outcomeText(attempt)];
    return set(levelButton(level, busy(play), mark), {
      disabled: !attempt && !isOpen(chosen),
      "data-key": `${chosen}-${variant}-${level}`,
    });
  }

  /** What a past day takes, and the repair of one that is missing from the streak. */
  function offers() {
    const ruleset = shownRuleSet(rules);
    const book = knownRuleSets().find((one) => one.ruleset === ruleset);
    if (!book || chosen >= today()) return null;
    const counts = attemptsOn(chosen).some(({ solved, late }) => solved && !late);
    const mayRepair = book.items.repair && !counts && chosen >= addDays(today(), -REPAIR_DAYS);
    const repair = () => start({ mode: "daily", level: 1, date: chosen, repair: true, ruleset, ...variantField(variant) });
    return [
      book.items.archive && chosen < calendar.first_open_date && h("p.small", `${t("cost.archive")} · ${meansText("archive", book, wallet)}`),
      mayRepair && h("button.button", { onclick: busy(repair), "data-key": "repair" }, `${t("cost.repair")} · ${meansText("repair", book, wallet)}`),
    ];
  }

  function drawMonth() {
    const first = `${chosen.slice(0, 7)}-01`;
    const dates = range(31)
      .map((days) => addDays(first, days))
      .filter((date) => date.startsWith(first.slice(0, 7)));
    const turn = (date, symbol, label) => (isOpen(date) ? iconLink(symbol, label, `#/calendar?date=${date}`) : h("span"));
    const next = addDays(dates.at(-1), 1);
    const weekday = (index) => h("span", formatDate(addDays(A_MONDAY, index), { weekday: "short" }));
    fill(
      month,
      h(
        "div.day-choice",
        turn(addDays(first, -1), "back", t("calendar.month_before")),
        h("h2", formatDate(first, { month: "long", year: "numeric" })),
        turn(today().startsWith(next.slice(0, 7)) ? today() : next, "next", t("calendar.month_after")),
      ),
      h("div.weekdays.muted.small", { "aria-hidden": true }, range(7).map(weekday)),
      h("div.days", { vars: { "first-column": ((new Date(first).getUTCDay() + 6) % 7) + 1 } }, dates.map(dayButton)),
    );
  }

  function draw() {
    drawMonth();
    fill(
      levels,
      h("h2", formatDate(chosen, { dateStyle: "full" })),
      h("div.level-buttons", levelsOf(variant).map(playButton)),
      h("p.muted.small", t(chosen < today() ? "calendar.past" : "home.daily")),
      offers(),
    );
    fill(figures, figure(t("stats.streak"), streak.current), figure(t("stats.longest"), streak.longest));
  }

  const shown = keepFresh(refresh, { signal });
  await shown;
  fill(
    root,
    subpageTitle("#/", t("calendar")),
    month,
    h("section.card", { "aria-label": t("mode.daily") }, levels, variants.element, rules),
    h("div.card", figures),
  );
}
