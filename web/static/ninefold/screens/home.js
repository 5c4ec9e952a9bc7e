// The start page: the campaign, running games, and the ways into everything else.

import { currentUser, get, getAtLeast } from "../api/client.js";
import { asPlayed, fetchRunningGames, gamesOnDevice, stillRunning } from "../api/games.js";
import { ruleSetField } from "../api/rulesets.js";
import { ANY_VARIANT, CLASSIC, variantField } from "../api/variants.js";
import { pieceRow } from "../dominoes/pieces.js";
import { keepFresh } from "../refresh.js";
import { go } from "../router.js";
import { dailyDate, outcomeSymbol, outcomeText, subjectOf } from "../sudoku/outcome.js";
import { otherRuleSet, ruleSetChoice, shownRuleSet } from "../sudoku/rule-sets.js";
import { gamePath, isCampaignBy, startAndGo } from "../sudoku/screens.js";
import { levelsOf, otherVariant, variantChoice } from "../sudoku/variants.js";
import { invitationsCard } from "../tables/invitations.js";
import { dotted, number, t, today } from "../texts/index.js";
import { fill, h, hidden, set } from "../ui/dom.js";
import { busy } from "../ui/feedback.js";
import { icon } from "../ui/icons.js";
import { card, levelButton, levelName, linkCard, numberButton } from "../ui/parts.js";
import { ownStats } from "./statistics.js";

const MINUTES = [2, 5, 10, 20];

export async function homeScreen({ root, signal }) {
  let games = currentUser() ? gamesOnDevice() : []; // Until the server has told more.
  let dominoes = [];
  const campaign = h("a.button.large");
  const campaignRules = h("p.campaign-rules.name");
  const running = h("div.running");
  const rules = ruleSetChoice(drawGames);
  const variants = variantChoice(async () => {
    drawLevels();
    (await shown)();
  });
  const start = (request) => startAndGo({ ...request, ...variantField(variants.value), ...ruleSetField(shownRuleSet(rules)) }, signal);
  const daily = dailyCard(games, start, variants);
  const singles = h("div.level-buttons");
  const single = (level) => levelButton(level, busy(() => start({ mode: "single", level })));
  const packs = set(pageCard("packs", "pack"), { hidden: Boolean(currentUser()) }); // Only a player can ask for them.
  const columns = h(
    "div.columns",
    daily.element,
    levelCard("single", "grid", singles),
    minutesCard(start),
    tableCard("sudoku", h("div.race-art", h("span"), h("span"), h("span"))),
    tableCard("dominoes", pieceRow([4, 9], [2, 7])),
    pageCard("techniques", "coach"),
    pageCard("match", "people"),
    pageCard("puzzles", "link"),
    packs,
  );
  const box = [..."5.3.9.1.7"].map((digit) => h("span", digit === "." ? "" : digit));
  root.classList.add("wide");
  fill(
    root,
    h(
      "section.hero",
      h("div.stack", h("h1", t("home.title")), h("p", t("home.text")), campaign, campaignRules),
      h("div.hero-box", { "aria-hidden": true }, box),
    ),
    currentUser() && invitationsCard(signal, { slowing: 0.5 }),
    running,
    rules,
    variants.element,
    columns,
  );

  /** The campaign's button follows the chosen rule set. Campaigns by another are among the running games. */
  function drawGames() {
    const ruleset = shownRuleSet(rules);
    const open = stillRunning(games);
    const resumed = open.find(isCampaignBy(ruleset));
    const name = otherRuleSet({ ruleset });
    fill(campaign, icon("play"), resumed ? t("home.resume", { level: resumed.level }) : t("home.campaign"));
    set(campaign, { href: `#/campaign?ruleset=${ruleset}` });
    fill(campaignRules, name && `${t("ruleset")}: ${name}`);
    fill(running, open.filter((game) => game !== resumed).map(sudokuLink), dominoes.map(dominoLink));
  }

  function drawLevels() {
    fill(singles, levelsOf(variants.value).map(single));
    daily.draw();
  }

  async function loadGames() {
    games = await fetchRunningGames();
    drawGames();
  }

  async function loadDominoes() {
    const { results } = await getAtLeast(Infinity, "/tables", { game: "dominoes", status: "playing" });
    dominoes = results.filter(isStillIn);
    drawGames();
  }

  async function loadPacks() {
    set(packs, { hidden: (await get("/packs", { ...ANY_VARIANT, limit: 1, puzzles: false })).results.length === 0 });
  }

  async function refresh() {
    drawGames();
    drawLevels();
    if (!currentUser()) return;
    // The page works without these, so their failure matters only if it is worth another try.
    const extras = [daily.load, loadDominoes, loadPacks].map((load) =>
      load().catch((error) => error.temporary && Promise.reject(error)),
    );
    await Promise.all([loadGames(), ...extras]);
  }

  // Without the server, the page shows what this device knows.
  const shown = keepFresh(refresh, { signal }).catch((error) => (error.temporary ? () => {} : Promise.reject(error)));
  await shown;
}

/** Today's levels with what has been played of them, and the streak. A tap goes by the day that the card shows. */
function dailyCard(games, start, variants) {
  let date, streak;
  const heading = h("p.daily-date");
  const buttons = h("div.level-buttons");
  const streakLine = h("p.streak");
  const element = levelCard("daily", "calendar", heading, buttons, streakLine);
  element.querySelector("h2").after(h("a.corner", { href: "#/calendar" }, t("calendar")));

  function attemptAt(level) {
    const isIt = (game) => game.date === date && game.level === level && (game.variant ?? CLASSIC) === variants.value;
    const attempts = games.filter(isIt).map(asPlayed);
    return attempts.find(({ end_reason }) => end_reason) ?? attempts[0];
  }

  const play = (level) => (attemptAt(level) ? go(gamePath(attemptAt(level))) : start({ mode: "daily", level, date }));

  function button(level) {
    const attempt = attemptAt(level);
    const mark = attempt && [outcomeSymbol(attempt), outcomeText(attempt)];
    return set(levelButton(level, busy(() => play(level)), mark), { "data-key": `daily-${level}` });
  }

  function draw() {
    date = today();
    fill(heading, dailyDate(date));
    fill(buttons, levelsOf(variants.value).map(button));
    set(fill(streakLine, streak > 0 && t("home.streak", { count: streak })), { hidden: !streak });
  }

  async function load() {
    const dailies = get("/games", { date: today(), ...ANY_VARIANT, limit: 100 });
    const [{ results }, { daily_streak }] = await Promise.all([dailies, ownStats(variants.value)]);
    [games, streak] = [results, daily_streak.current];
    draw();
  }

  return { element, draw, load };
}

function minutesCard(start) {
  const button = (minutes) => numberButton(minutes, t("minutes.unit"), busy(() => start({ mode: "single", minutes })));
  return card(t("minutes.title"), h("p.muted", t("minutes.text")), h("div.level-buttons", MINUTES.map(button)));
}

const levelCard = (mode, symbol, ...content) =>
  h(
    "section.card",
    { "aria-labelledby": mode },
    h("h2.row", { id: mode }, icon(symbol), t(`mode.${mode}`)),
    h("p.muted", t(`home.${mode}`)),
    content,
  );

const pageCard = (page, symbol) => linkCard(`/${page}`, [h("h2.row", icon(symbol), t(page)), h("p.muted", t(`home.${page}`))]);

function tableCard(game, art) {
  const words = [h("h2", t(`table.${game}`)), h("p.muted", t(`home.${game}`))];
  return linkCard(`/tables?game=${game}`, words, h("div.art", { "aria-hidden": true }, art));
}

const isStillIn = ({ state, my_seat }) => !state.resigned.includes(my_seat);

const dominoLink = ({ id, choices }) =>
  runningLink(`/tables/${id}`, t("table.dominoes"), t(choices ? "domino.your_turn" : "table.playing"));

function sudokuLink(game) {
  const about = dotted(otherVariant(game), levelName(game.level), otherRuleSet(game), `${number(game.board.points)} ${t("points")}`);
  return runningLink(gamePath(game), dotted(t(`mode.${game.mode}`), subjectOf(game)), about);
}

const runningLink = (path, title, about) =>
  linkCard(path, [hidden(`${t("pause.resume")}: `), h("strong", title), h("p.muted.small.name", about)], icon("play"));
