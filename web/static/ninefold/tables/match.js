// Quick matches: asking for one, and waiting for the opponent.

import { create, ensureUser, serverNow } from "../api/client.js";
import { variantField } from "../api/variants.js";
import { currentPath, go, redirect } from "../router.js";
import { otherVariant } from "../sudoku/variants.js";
import { dotted, duration, t } from "../texts/index.js";
import { every, fill, h } from "../ui/dom.js";
import { busy } from "../ui/feedback.js";
import { form } from "../ui/forms.js";
import { levelTitle } from "../ui/parts.js";
import { gameChoice, puzzleChoice } from "./choices.js";
import { isTaken } from "./seats.js";

export async function matchScreen({ root }) {
  const [games, level] = [gameChoice("sudoku"), puzzleChoice()];
  games.onchange = (event) => (level.hidden = event.target.value !== "sudoku");
  fill(
    root,
    h("h1", t("match")),
    h("p.muted", t("home.match")),
    h("section.card", form(t("match.find"), ask, games, level, h("p.muted.small", t("match.rated")))),
  );
}

async function ask({ game, variant, level }) {
  await ensureUser();
  const puzzle = game === "sudoku" && { level: Number(level), ...variantField(variant) };
  const table = await create("/tables/match", { game, ...puzzle });
  go(`/tables/${table.id}`);
}

export function mountSearch(root, live, signal) {
  const { game, level } = live.table;
  const [status, timer] = [h("h2", { role: "status" }), h("p.muted", { role: "timer" })];
  let hasStopped = false;

  async function stop() {
    await live.leave();
    hasStopped = true;
    redirect("/match");
  }

  // The search would lapse by itself, but might find somebody first.
  signal.addEventListener("abort", () => {
    const isWaiting = live.table.status === "waiting" && !hasStopped;
    if (isWaiting && currentPath() !== live.path) live.leave().catch(() => {});
  });
  fill(
    root,
    h("h1", t(`table.${game}`)),
    level && h("p.muted", dotted(otherVariant(live.table), levelTitle(level))),
    h("section.card.stack", status, timer, h("button.button", { onclick: busy(stop) }, t("match.stop"))),
  );

  function draw() {
    const { table } = live;
    const isFull = table.seats.every(isTaken);
    fill(status, t(isFull ? "match.found" : "match.looking"));
    fill(timer, !isFull && t("match.computer_in", { time: duration(new Date(table.deadline_at) - serverNow()) }));
  }

  every(500, () => live.table.status === "waiting" && draw(), signal);
  return draw;
}
