// Starting and opening games. What was seen before also opens without a connection.

import { client } from "./client.js";

const PATIENCE_MS = 2500;

export const { start: startGame, load: openGame, games: gamesOnDevice, asPlayed } = client;

/** A game that `openGame` has stored, in play until `signal` aborts. */
export function liveGame(id, { signal, onChange, onError }) {
  const live = client.openStored(id);
  live.subscribe(onChange);
  live.onError(onError);
  addEventListener("focus", live.refresh, { signal });
  signal.addEventListener("abort", live.close);
  return live;
}

/** Those of these games that have not ended, with their waiting moves played. */
export const stillRunning = (games) => games.map(asPlayed).filter(({ status }) => status !== "ended");

/** The games that have not ended, newest first. While the server is silent, those that are stored here. */
export function runningGames({ mode }) {
  if (!client.currentUser()) return Promise.resolve([]);
  const stored = stillRunning(gamesOnDevice()).filter((game) => game.mode === mode);
  return new Promise((resolve, reject) => {
    if (stored.length) setTimeout(resolve, PATIENCE_MS, stored);
    fetchRunningGames({ mode }).then(
      (games) => resolve(stillRunning(games)),
      (error) => (error.temporary ? resolve(stored) : reject(error)),
    );
  });
}

/** The games that the server holds as running, newest first. */
export const fetchRunningGames = (filter) =>
  client.fetchRunning(filter).catch((error) => (error.code === "not_authenticated" ? [] : Promise.reject(error)));
