// What covers the board: a pause, a solved level, the last life, or the end of the game.

import { awaitsPuzzle } from "../library/rules.js";
import { mayTurn } from "../library/turn-offline.js";
import { dotted, duration, number, t, textOr } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { figure, levelName } from "../ui/parts.js";
import { offlineText, unrankedText } from "./outcome.js";
import { meansText } from "./rule-sets.js";

/** Null while the game is being played. `justSolved` marks the pause between two levels. */
export function veilOf(game, { rules, stalled, justSolved, wallet, onResume, onRevive, onGiveUp, endActions }) {
  if (game.status === "ended") return ending(game, rules, endActions());
  if (game.board.lives === 0) {
    const price = dotted(rules.prices.revive > 0 && `−${number(rules.prices.revive)}`, meansText("revive", rules, wallet, game));
    return [
      emblem("heart"),
      h("h2", t("end.out_of_lives")),
      h("p.muted", t("revive.text")),
      h("p.small", price),
      h(
        "div.actions",
        h("button.button.primary", { onclick: onRevive, "data-key": "revive" }, t("cost.revive")),
        h("button.button", { onclick: onGiveUp, "data-key": "end" }, t("revive.decline")),
      ),
    ];
  }
  const waits = awaitsPuzzle(game);
  if (game.status !== "paused" && !waits) return null;

  const resume = (label) =>
    h(
      "button.button.primary",
      { onclick: () => waits || onResume(), "data-key": "resume", "aria-disabled": waits },
      icon("play"),
      label,
    );
  const solved = game.levels.find(({ level }) => level === game.level - 1);
  if (!waits && !justSolved) {
    return [
      emblem("pause"),
      h("h2", t("pause.title")),
      h("p.muted", pauseText(game, rules, stalled)),
      resume(t("pause.resume")),
    ];
  }
  return [
    emblem("check", true),
    h("h2", t("solved.title", { level: solved.level })),
    h("dl.figures", figure(t("points"), `+${number(solved.points)}`), figure(t("score"), number(game.score))),
    h("p.muted", waits ? t("solved.waiting") : t("solved.next", { name: levelName(game.level) })),
    resume(t("solved.continue", { level: game.level })),
  ];
}

function pauseText(game, rules, stalled) {
  if (game.clock_runs) return t("pause.counts");
  if (!stalled || game.offline) return t("pause.text");
  return t(mayTurn(game, rules) ? "pause.may_turn" : "pause.offline");
}

function ending(game, rules, actions) {
  const won = game.end_reason === "completed";
  const remark = game.score > 0 && (unrankedText(game) ?? (game.offline && offlineText(rules)));
  return [
    emblem(won ? "trophy" : "flag", won),
    h("h2", textOr(`end.${game.end_reason}`, t("end.other"))),
    h(
      "dl.figures",
      figure(t("score"), number(game.score)),
      figure(t("time"), duration(game.elapsed_ms)),
      game.speed_bonus > 0 && figure(t("end.bonus"), number(game.speed_bonus)),
    ),
    Number.isInteger(game.faster_than) && h("p", t("end.faster_than", { share: game.faster_than })),
    remark && h("p.muted.small", remark),
    h("div.actions", actions),
  ];
}

const emblem = (symbol, festive) => h(festive ? "div.emblem.festive" : "div.emblem", icon(symbol));
