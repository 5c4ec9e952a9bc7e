// Playing time. An online game's runs on the server. An offline game's is the sum of what its moves took.

const clockRuns = (game) => game.status === "active" || (game.status === "paused" && game.clock_runs);

/** The playing time at `now`, of a game whose `elapsed_ms` held at `since`. */
export const elapsedAt = (now, game, since) => game.elapsed_ms + (clockRuns(game) ? Math.max(0, now - since) : 0);

/** The playing time at a queued move. By `took_ms`, it adds to the time that another device has played meanwhile. */
export function elapsedAfter(game, since, { move, at }) {
  if (game.offline && move.took_ms !== undefined) return game.elapsed_ms + move.took_ms;
  return Math.max(game.offline ? game.elapsed_ms : elapsedAt(at, game, since), move.elapsed_ms ?? 0);
}
