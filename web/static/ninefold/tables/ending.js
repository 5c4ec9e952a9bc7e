// What both games show of a table's time limit and its end.

import { get, ignoreApiError, post, serverNow } from "../api/client.js";
import { go } from "../router.js";
import { duration, list, number, t } from "../texts/index.js";
import { every, fill, h, hidden } from "../ui/dom.js";
import { busy } from "../ui/feedback.js";
import { blockButton } from "./people.js";
import { reworded } from "./refusals.js";
import { seatName } from "./seats.js";

/** For each shown match, whether its opponent is blocked. */
const blocks = new WeakMap();

export function rematchButton(live) {
  if (blocks.get(live)) return null;
  async function ask() {
    const table = await post(`${live.path}/rematch`).catch((error) => Promise.reject(reworded(error)));
    go(`/tables/${table.id}`);
  }
  return h(
    "button.button.primary",
    { "data-key": "rematch", onclick: busy(ask) },
    t(live.table.rematch_id ? "table.join_rematch" : "table.rematch"),
    live.table.matched && ` (${t("match.unrated")})`,
  );
}

/** Counts down to the table's deadline, once that is nearer than `withinMs`. `sentence(time)` gives the words. */
export function countdown(live, sentence, signal, withinMs = Infinity) {
  const element = h("p.countdown", { role: "timer" });
  every(
    500,
    () => {
      const { status, deadline_at } = live.table;
      const left = new Date(deadline_at) - serverNow();
      fill(element, status === "playing" && deadline_at && left < withinMs && sentence(duration(left)));
    },
    signal,
  );
  return element;
}

export const byPlace = (seats) => seats.toSorted((a, b) => a.place - b.place);

export const placeBadge = ({ place }) => place && h(`span.rank.rank-${place}`, hidden(`${t("leaders.rank")} `), place);

/** Names these seats as the winners or, where the game was not played to a win, as those who were ahead. */
export function verdict({ my_seat }, seats, hasWon) {
  if (hasWon && seats.length === 1 && seats[0].seat === my_seat) return t("table.you_win");
  return t(hasWon ? "table.winners" : "table.leaders", { names: list(seats.map(seatName)), count: seats.length });
}

/** For an ended match with a person: the player's new rating, and a way never to meet this opponent again. */
export function ratingNote(live) {
  const { matched, seats, my_seat } = live.table;
  const { rating, rating_change: change } = seats[my_seat];
  const opponent = matched && seats[1 - my_seat].user;
  if (change === null && !opponent) return null;
  const signed = change !== null && `${change < 0 ? "−" : "+"}${number(Math.abs(change))}`;
  const text = signed ? t("rating.now", { rating: rating + change, change: signed }) : t("rating.none");
  return h("p.row.rating", h("strong.grow", text), opponent && blockOffer(live, opponent));
}

function blockOffer(live, opponent) {
  function note(isBlocked) {
    if (isBlocked) blocks.set(live, true);
    live.redraw();
  }
  if (!blocks.has(live)) {
    blocks.set(live, false);
    const isOpponent = ({ user }) => user.id === opponent.id;
    get("/me/blocks", { limit: 100 }).then(({ results }) => note(results.some(isOpponent)), ignoreApiError);
  }
  return blocks.get(live) ? h("span.muted", t("friends.blocked")) : blockButton(opponent, () => note(true));
}
