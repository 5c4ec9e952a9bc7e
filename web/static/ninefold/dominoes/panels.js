// What stands around the domino board: whose turn it is and what to do, the seats, the hands and the result.

import { byPlace, placeBadge, ratingNote, rematchButton, verdict } from "../tables/ending.js";
import { hasGone } from "../tables/presence.js";
import { seatLabel, shortName } from "../tables/seats.js";
import { dotted, t, textOr } from "../texts/index.js";
import { h, range } from "../ui/dom.js";
import { reportRow } from "../ui/reports.js";
import { diceRow, isHit, same, stone, stoneButton, stoneName, tile, unrolledDice } from "./pieces.js";
import { pickable } from "./placing.js";

const TILES_TO_WIN = 3;
const SILENT_TURNS = 3;

const fellSilent = (seat) => seat.silent_turns >= SILENT_TURNS;

export function standings(table) {
  const { state, status } = table;
  return byPlace(table.seats).map((seat) => {
    const out = state.resigned.includes(seat.seat) && t(fellSilent(seat) ? "domino.silenced" : "outcome.gave_up");
    const caught = caughtTiles(state.tiles.filter(({ owner }) => owner === seat.seat));
    if (status === "ended") {
      const merit = dotted(out, t("domino.in_hand", { count: state.hands[seat.seat].length }));
      return h("li", placeBadge(seat), seatLabel(table, seat), caught, h("p.merit.muted", merit));
    }
    // The line keeps its height when someone resigns, so that the board does not move under a finger.
    return h(
      "li",
      { "aria-current": state.turn === seat.seat || null },
      seatLabel(table, seat),
      out || hasGone(seat) ? h("span.out.muted", out || t("table.gone")) : caught,
    );
  });
}

function caughtTiles(tiles) {
  return h(
    "span.caught-tiles",
    { role: "img", "aria-label": t("domino.caught", { count: tiles.length }) },
    tiles.map(({ number, owner }) => tile(number, owner)),
    range(Math.max(0, TILES_TO_WIN - tiles.length)).map(() => h("span.slot")),
  );
}

/** The aim, or how near the game is to a stalemate. */
export function subtitle({ state, status, stalemate_turns }) {
  if (status === "ended" || !state.idle_turns) return t("domino.aim");
  return t("domino.stalemate_in", { count: stalemate_turns - state.idle_turns });
}

/** Why the roll in this state let nothing be played. */
export const missText = ({ chosen, dice }) =>
  isHit(chosen, dice) ? t("domino.no_room", { stone: stoneName(chosen) }) : t("domino.missed");

/** What the player should know of their own silence. */
export function silenceNote({ state, seats, my_seat }) {
  const seat = seats[my_seat];
  if (state.resigned.includes(my_seat)) return fellSilent(seat) && t("domino.you_are_out", { count: SILENT_TURNS });
  return seat.silent_turns > 0 && t("domino.stood_in", { count: seat.silent_turns, limit: SILENT_TURNS });
}

export function prompt({ state, status, seats, choices }, pick, { asked, first }) {
  if (status === "ended") return "";
  if (!choices) {
    const { silent_turns: count } = seats[state.turn];
    const missed = count > 0 && ` ${t("domino.their_silence", { count, limit: SILENT_TURNS })}`;
    return [t("domino.their_turn", { name: shortName(seats[state.turn]) }), missed];
  }
  if (state.phase === "roll") {
    const lead = h("strong", t(state.extra_roll ? "domino.extra_roll" : "domino.your_turn"), " ");
    if (choices.may_roll_without_stone) return [lead, t("domino.just_roll")];
    if (pick.stone) return [lead, t("domino.hope", { low: pick.stone[0], high: pick.stone[1] })];
    return [
      lead,
      state.marked ? t("domino.name_matching", { low: state.marked[0], high: state.marked[1] }) : t("domino.name_any"),
    ];
  }
  const isLaid = state.stones.some((one) => same(one.stone, pick.stone));
  const kind = isLaid ? "may_move" : state.must_place && same(pick.stone, state.chosen) ? "must_place" : "may_place";
  const lead = h("strong", t(`domino.${kind}`, { stone: stoneName(pick.stone) }), " ");
  const isStuck = choices.placements.some(({ stone: one, cells }) => same(one, state.chosen) && !cells.length);
  return [
    isStuck && `${missText(state)} `,
    lead,
    t(first ? "domino.second_half" : "domino.first_half", { number: asked }),
  ];
}

/** The last roll. Before the player's own, the marked stone is what matters. */
export function lastRoll({ state, choices }) {
  const caption = (kind, numbers) =>
    numbers && h("span.caption", h("span.muted", t(`domino.${kind}`)), stone(numbers, { class: `stone ${kind}` }));
  if (!state.dice || (choices && state.phase === "roll")) return [unrolledDice(), caption("marked", state.marked)];
  return [diceRow(state.dice, state.chosen), caption("named", state.chosen)];
}

/** The player's hand, and after it the stones on the board that this roll may move. */
export function ownStones({ state, choices, my_seat }, pick, onPick) {
  const hand = state.hands[my_seat];
  const open = pickable(choices);
  const movable = open.filter((one) => state.stones.some((laid) => same(laid.stone, one)));
  const button = (numbers) =>
    stoneButton(numbers, {
      disabled: !open.some((one) => same(one, numbers)),
      "aria-pressed": same(numbers, pick.stone),
      "data-key": `stone-${numbers.join("")}`,
      onclick: () => onPick(numbers),
    });
  return [
    h(
      choices ? "div.hand.own.choosing" : "div.hand.own",
      { role: "group", "aria-label": t("domino.your_stones") },
      hand.map(button),
    ),
    movable.length > 0 && h("div.row.movable", h("span.muted.small", t("domino.on_board")), movable.map(button)),
  ];
}

export function otherHands(table) {
  const others = table.seats.filter(({ seat }) => seat !== table.my_seat);
  return others.map((seat) => {
    const hand = table.state.hands[seat.seat];
    return [
      h("div.row", seatLabel(table, seat), h("span.muted.small", t("domino.stones", { count: hand.length }))),
      h(
        "div.hand",
        hand.map((numbers) => stone(numbers)),
      ),
    ];
  });
}

export function result(live) {
  const { state, seats, end_reason } = live.table;
  const first = seats.filter(({ place }) => place === 1);
  let reason = state.end_reason ?? end_reason;
  if (reason === "resignation" && seats.some(fellSilent)) reason = "silence";
  return [
    h("h2.verdict.name", verdict(live.table, first, reason !== "idle")),
    h("p.muted", textOr(`domino.end.${reason}`, t("error.table_closed"))),
    ratingNote(live),
    reportRow(live.table),
    h("div.actions", rematchButton(live), h("a.button", { href: "#/tables" }, t("nav.tables"))),
  ];
}

export function primer({ options }, open = false) {
  const steps = ["name", "place", "pairs", options.enclosure ? "catch" : "catch_lines"];
  return h(
    "details.card",
    { open },
    h("summary", t("domino.how")),
    h(
      "ol.primer",
      steps.map((step) => h("li", t(`domino.how.${step}`))),
    ),
    h("a", { href: "#/rules/dominoes" }, t("domino.all_rules")),
  );
}
