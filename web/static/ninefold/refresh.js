// The one way to keep a screen up to date when it has no event stream.
//
// A screen is refreshed on reconnecting, on becoming visible, at midnight, and at an interval if it asks for one.
// A hidden page asks the server nothing, and one that nobody touches asks less and less often.

import { ignoreApiError } from "./api/client.js";
import { today } from "./texts/index.js";
import { every } from "./ui/dom.js";

const TICK_MS = 500;
const RETRY_MS = 3000;
const LONGEST_WAIT_MS = 300_000;

let touchedAt = performance.now();
for (const type of ["pointerdown", "keydown", "wheel", "hashchange", "visibilitychange"]) {
  addEventListener(type, () => (touchedAt = performance.now()), { capture: true, passive: true });
}

/** Dailies turn at the player's midnight, and leaderboards at UTC's. */
const currentDay = () => `${today()} ${new Date().getUTCDate()}`;

const backedOff = (ms, slowing) => Math.max(ms, Math.min((performance.now() - touchedAt) * slowing, LONGEST_WAIT_MS));

/**
 * Calls `refresh`, which fetches and draws, now and whenever the screen may be stale, until `signal` aborts.
 *
 * An untouched page waits `slowing` times as long as it has been left alone, so with 0.5 each wait doubles.
 * Only the first failure is the caller's. After a later one the screen stays as it is, and a temporary one is tried
 * again. Calls never overlap. Resolves to a function that refreshes at once, for use after the player's own changes.
 */
export async function keepFresh(refresh, { signal, everyMs = Infinity, slowing = 0.1 }) {
  let day, endedAt, failure;
  let running = null;
  let next = null;

  async function run() {
    [day, failure] = [currentDay(), null];
    try {
      await refresh();
    } catch (error) {
      throw (failure = error);
    } finally {
      endedAt = performance.now();
    }
  }

  function start() {
    next = null;
    return (running = run().finally(() => (running = null)));
  }

  /** A call that is under way may have asked too early, so another follows it. */
  function again() {
    if (signal.aborted) return Promise.resolve();
    const done = next ?? (running ? (next = running.then(start, start)) : start());
    return done.catch(ignoreApiError);
  }

  function isDue() {
    const ms = failure?.temporary ? Math.max(RETRY_MS, failure.retryAfter * 1000) : everyMs;
    return day !== currentDay() || performance.now() - endedAt >= backedOff(ms, slowing);
  }

  if (signal.aborted) return again;
  const ifVisible = () => document.hidden || again();
  addEventListener("online", ifVisible, { signal });
  document.addEventListener("visibilitychange", ifVisible, { signal });
  every(TICK_MS, () => !running && isDue() && ifVisible(), signal);
  await start();
  return again;
}
