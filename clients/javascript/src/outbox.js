// Sends the stored moves, and keeps the stored game in line with the server's. A screen shows the one replayed on the other.
//
// - A move is stored before it is shown, and leaves the queue only when the server has answered for it.
// - The server applies an id once, so sending again is always safe: after a lost answer, a kill, or from two tabs.
// - A batch names the last move that the server has logged. If a restore has lost that, all are sent again.

import { creationOf, isOnlyHere } from "./bundled.js";
import { ApiError, backOffMs } from "./http.js";
import { listeners } from "./listeners.js";
import { gameOf } from "./stored-games.js";
import { lastOverdue } from "./turn-offline.js";

const BATCH = 200;
const SLOW_MS = 3000;
const OTHER_TAB_MS = 2000;

/** After a restore, other moves may have led to the same version. */
const playOf = ({ version, board }) => JSON.stringify([version, board.digits, board.points, board.notes, board.history_ids]);

export function createOutbox({ store, device, identity, http, stored, gatherMs, ensureUser }) {
  const { confirmed, queued } = stored;
  const [changes, losses] = [listeners(), listeners()];
  const [sending, gathering, retries] = [new Map(), new Map(), new Map()];
  const [slow, shared] = [new Set(), new Set()];

  const announce = changes.tell;
  const storedVersion = (gameId) => confirmed(gameId)?.game.version;
  const needsCheck = (gameId) => store.load(`check:${gameId}`);

  /** Whether the game's moves have failed to get through, or the server has been silent about them for some seconds. */
  const isStalled = (gameId) => retries.has(gameId) || slow.has(gameId);

  /** A batch costs the server little more than one move, so moves wait for others unless somebody `waitsFor` them. */
  function enqueue(gameId, entries, { waitsFor }) {
    stored.addMoves(gameId, entries);
    announce(gameId);
    if (!waitsFor) gather(gameId, gatherMs);
    else if (!isStalled(gameId)) flush(gameId);
  }

  function gather(gameId, ms) {
    if (gathering.has(gameId)) return;
    const timer = device.later(ms, () => {
      gathering.delete(gameId);
      if (!isStalled(gameId)) flush(gameId);
    });
    gathering.set(gameId, timer);
  }

  /** Sends what is only waiting for more moves. */
  const hurry = () => [...gathering.keys()].forEach((gameId) => isStalled(gameId) || flush(gameId));

  /**
   * Takes a game from a GET or a stream. While moves wait it is ignored: it may hold some of them already, and only
   * the answer to the moves says which.
   */
  function remember(game, fields) {
    if (confirmed(game.id) && queued(game.id).length) return;
    if (game.version >= (storedVersion(game.id) ?? 0)) stored.storeGame(game, fields);
    announce(game.id);
  }

  /** Whether this copy from the server shows other play than the stored one, if there is one. */
  function differs(game) {
    const held = confirmed(game.id)?.game;
    return Boolean(held) && playOf(held) !== playOf(game);
  }

  /** Notes that the game is to be uploaded even without a move. Each doubt has a number, by which it is cleared. */
  function doubt(gameId) {
    if (!isOnlyHere(confirmed(gameId))) store.save(`check:${gameId}`, Number(needsCheck(gameId)) + 1);
  }

  /** Takes the game as the server has it now, and sends again what a restore from a backup has lost of it. */
  function check(gameId) {
    doubt(gameId);
    return flush(gameId);
  }

  /** Resolves to the error that has kept moves back, if any. */
  function flush(gameId) {
    device.cancel(gathering.get(gameId));
    gathering.delete(gameId);
    if (!sending.has(gameId)) sending.set(gameId, Promise.resolve(gameId).then(drain));
    return sending.get(gameId);
  }

  function flushAll() {
    const ids = new Set([...stored.gamesWithUnsentMoves(), ...store.keys("check:").map(gameOf), ...sending.keys()]);
    return Promise.all([...ids].map(flush));
  }

  /** For an app that may be about to close: sends the queue now, without waiting for a request that is under way. */
  function sendOff(gameId) {
    const batch = queued(gameId).slice(0, BATCH);
    if (batch.length && device.online) upload(gameId, batch).catch(() => {}); // They stay queued either way.
  }

  async function upload(gameId, batch) {
    const queue = queued(gameId);
    const after = stored.lastLogged(gameId, queue);
    if (!batch.length && !after) return { game: await http.get(`/games/${gameId}`), results: [] };
    const overdue = lastOverdue(queue);
    const moves = batch.map(({ move }, index) => (index <= overdue ? { ...move, offline: true } : move));
    return http.post(`/games/${gameId}/moves`, { moves, after });
  }

  /** The server hears of a bundled game with its first moves, and again if a restore has lost it. */
  async function uploadCreating(gameId, batch) {
    const held = confirmed(gameId);
    if (!held?.bundled || !isOwn(gameId)) return upload(gameId, batch);
    await ensureUser();
    return upload(gameId, batch).catch(async (error) => {
      if (error.status !== 404) throw error;
      await http.post("/games?variant=all", creationOf(held, http.serverNow())).catch((refusal) => {
        throw Object.assign(refusal, { isOfGame: true });
      });
      return upload(gameId, batch);
    });
  }

  async function send(gameId, batch) {
    const [before, doubts] = [storedVersion(gameId), needsCheck(gameId)];
    const answer = await uploadCreating(gameId, batch);
    const [hadMoves, hasMoves] = [batch.length > 0, queued(gameId).length > 0];
    if (hadMoves && !hasMoves) return announce(gameId); // Another tab was quicker, or the player has left.
    if (!hadMoves && hasMoves) return announce(gameId); // Moves have come meanwhile, and only their answer can be stored.
    // Unless another answer has overtaken it, this is the server's newest word, even if a restore has lowered its version.
    const isNewest = storedVersion(gameId) === before;
    if (isNewest && answer.game.version > before + stored.waiting(gameId).length) shared.add(gameId);
    if (hadMoves || confirmed(gameId)) stored.storeAnswer(batch, answer, { isNewest });
    if (needsCheck(gameId) === doubts) store.remove(`check:${gameId}`);
    // The wallet and another device's steps are what the rules here cannot foresee.
    const refused = answer.results.find(({ code }) => code === "not_enough_items" || code === "history_changed");
    announce(gameId, refused && new ApiError(409, refused));
  }

  async function noticingSilence(gameId, work) {
    const timer = device.later(SLOW_MS, () => {
      slow.add(gameId);
      announce(gameId);
    });
    try {
      await work;
    } finally {
      device.cancel(timer);
      slow.delete(gameId);
    }
  }

  async function drain(gameId) {
    const { timer, failures = 0 } = retries.get(gameId) ?? {};
    device.cancel(timer);
    let size = BATCH;
    let failure, answered;
    // Moves that are made during a request are gathered anew.
    const isDue = () => needsCheck(gameId) || (queued(gameId).length > 0 && !(answered && gathering.has(gameId)));
    while (!failure && !device.closed && isDue()) {
      const batch = queued(gameId).slice(0, size);
      try {
        await noticingSilence(gameId, send(gameId, batch));
        answered = true;
      } catch (error) {
        if (error.code === "moves_lost") {
          stored.queueSentAgain(gameId);
          answered = false;
        } else if (!batch.length || error.isOfGame || ![400, 409, 413].includes(error.status)) failure = error;
        else if (batch.length > 1) size = Math.ceil(batch.length / 2); // One move has the batch turned away. Only it is to go.
        else if (error.code === "puzzle_in_play" && batch[0].move.type !== "joker") {
          failure = Object.assign(error, { temporary: true }); // Until the race has ended.
        } else {
          stored.dropMoves(gameId, batch);
          announce(gameId, error);
        }
      }
    }

    // Nothing is awaited from the last look at the queue to here, so no move can slip in unsent.
    sending.delete(gameId);
    retries.delete(gameId);
    if (failure?.temporary) {
      retries.set(gameId, { failures: failures + 1, timer: device.later(backOffMs(failures, failure), () => flush(gameId)) });
      announce(gameId);
      return failure;
    }
    const isGone = failure?.status === 404 && isOwn(gameId);
    announce(gameId, isGone ? letGo(gameId) : failure);
    return failure?.status === 404 ? undefined : failure;
  }

  /** Another player's moves wait until they sign in again, as do those that got a 401. */
  function isOwn(gameId) {
    const held = confirmed(gameId);
    return !held || isOnlyHere(held) || held.userId === identity.currentUser()?.id;
  }

  function letGo(gameId) {
    if (queued(gameId).some(({ move }) => move.type !== "pause" && move.type !== "resume")) losses.tell(gameId);
    stored.forgetGame(gameId);
    return new ApiError(404, { code: "game_lost" });
  }

  /** Another tab has written this key. */
  function storageChanged(key) {
    if (key.startsWith("game:") && stored.undoOverwrite(gameOf(key))) check(gameOf(key));
    if (/^(game|move):/.test(key)) announce(gameOf(key));
    // The tab that made this move may close before it has sent it.
    if (key.startsWith("move:") && store.load(key)) gather(gameOf(key), gatherMs + OTHER_TAB_MS);
  }

  device.onChange((name) => {
    if (name === "online" && device.online) flushAll();
    if (name === "visible" && !device.visible) hurry();
  });

  return {
    /** Calls `listener()` on every change to a game or its queue, and `listener(error)` if sending has failed for good. */
    subscribe: (gameId, listener) => changes.add((id, error) => id === gameId && listener(error)),
    /** Calls `listener(gameId)` when unsent moves are given up, because the server no longer has their game. */
    onMovesLost: losses.add,
    /** The games in which an answer has shown another device's new moves. */
    shared,
    ...{ enqueue, hurry, flush, flushAll, sendOff, isStalled, remember, differs, doubt, check, storageChanged },
  };
}
