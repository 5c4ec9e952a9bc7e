// The player's streak, pace, record at the tables, and times by level.

import { currentUser, get } from "../api/client.js";
import { variantField } from "../api/variants.js";
import { variantChoice } from "../sudoku/variants.js";
import { duration, number, t, today } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { appendFresh, card, dataTable, figure, levelName } from "../ui/parts.js";
import { paceCard } from "./pace-chart.js";
import { noGames, profile } from "./profile.js";

export const ownStats = (variant) => get("/me/stats", { today: today(), ...variantField(variant) });

export async function statisticsScreen({ root, signal }) {
  profile(root, "statistics");
  if (!currentUser()) return root.append(noGames());
  const variants = variantChoice(async () => (await shown)());
  root.append(variants.element);
  const shown = appendFresh(root, () => cards(variants.value), signal);
  await shown;
}

async function cards(variant) {
  const stats = await ownStats(variant);
  const { levels, daily_streak, tables } = stats;
  const total = levels.reduce((sum, { solved }) => sum + solved, 0);
  const record = (game) => figure(t(`table.${game}`), t("stats.out_of", tables[game]));
  const headings = ["levels", "stats.solved", "stats.best", "stats.mean"].map((key) => t(key));
  return [
    h(
      "div.card",
      h(
        "dl.figures",
        figure(t("stats.total"), number(total)),
        figure(t("stats.streak"), number(daily_streak.current)),
        figure(t("stats.longest"), number(daily_streak.longest)),
      ),
    ),
    paceCard(stats),
    card(t("stats.by_level"), dataTable(headings, h("tbody", levels.map(row)))),
    card(t("stats.tables"), h("dl.figures", record("sudoku"), record("dominoes"))),
  ];
}

function row({ level, played, solved, best_ms, mean_ms }) {
  const time = (ms) => h("td", ms === null ? "–" : duration(ms));
  const name = h("th", { scope: "row" }, levelName(level));
  return h("tr", name, h("td", t("stats.out_of", { won: solved, played })), time(best_ms), time(mean_ms));
}
