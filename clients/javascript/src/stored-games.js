// What the device keeps of each game: the server's last word, the moves that wait, and those that were sent.
//
// Each waiting move has a key of its own, so two tabs never overwrite each other's. The app may be killed between any two
// writes, so each step takes effect with one of them: that of `game:`, which names the moves that it holds or lacks.
// Players' browsers hold unsent moves in this form, which therefore only ever gains fields.

const GAMES_KEPT = 12;

/** The start of each key that belongs to a game. Its id comes next. Apps may use `notes:` and `unseen:`. */
export const GAME_KEYS = ["move:", "sent:", "away:", "notes:", "unseen:", "check:", "game:"];
export const gameOf = (key) => key.split(":")[1];

const idsOf = (entries) => entries.map(({ move }) => move.id);

export function createStoredGames({ store: { keys, load, remove, save }, identity }) {
  /** By game, what this tab has last stored of an answer. */
  const written = new Map();

  /**
   * `{game, at, userId}`: the server's last word, when its clock held, and to whom it was said. With it are `answered`,
   * the ids of queued moves that it holds already, `lost`, those of sent moves that are queued again, `listed`, its
   * version when the feed of changes last had it, and whether this device has `stocked` it or has it `bundled`.
   */
  const confirmed = (gameId) => load(`game:${gameId}`);

  const all = () =>
    keys("game:")
      .map(load)
      .filter(Boolean)
      .sort((a, b) => b.at - a.at);

  /** `playedAt` is the time of the game's last move. */
  function storeGame(game, { playedAt, ...fields } = {}) {
    const held = confirmed(game.id);
    // An offline game's time is that of its last move, and has run on here since.
    const knownAt = held?.game.version === game.version ? held.at - held.game.elapsed_ms + game.elapsed_ms : undefined;
    const at = (game.offline ? (playedAt ?? knownAt) : undefined) ?? Date.now();
    save(`game:${game.id}`, { ...held, ...fields, game, at, userId: identity.currentUser()?.id });
    written.set(game.id, { held: confirmed(game.id), logged: sent(game.id) });
    if (!held) prune();
  }

  /**
   * A tab sees another's writes only a moment later, and may meanwhile store an older answer over a newer one. Then the
   * tab that had the newer one puts it back. Returns whether it did.
   */
  function undoOverwrite(gameId) {
    const [own, held] = [written.get(gameId), confirmed(gameId)];
    if (!held) written.delete(gameId);
    if (!own || !held || held.game.version >= own.held.game.version) return false;
    save(`sent:${gameId}`, own.logged);
    save(`game:${gameId}`, own.held);
    return true;
  }

  const amend = (gameId, fields) => confirmed(gameId) && save(`game:${gameId}`, { ...confirmed(gameId), ...fields });

  function forgetGame(gameId) {
    GAME_KEYS.flatMap((start) => keys(start + gameId)).forEach(remove);
    written.delete(gameId);
  }

  /** Offline games are there for when nothing can be fetched, so they stay until they have ended. */
  function prune() {
    const spare = all().filter(({ game }) => !game.offline || game.status === "ended");
    for (const { game } of spare.slice(GAMES_KEPT)) if (!queued(game.id).length) forgetGame(game.id);
  }

  /** This device's moves that the server has logged. They are kept, since a server can lose them. */
  const sent = (gameId) => load(`sent:${gameId}`) ?? [];

  /** `{move, at, stopsClock}` for each move that is still to be sent, oldest first. */
  function queued(gameId) {
    const lost = new Set(confirmed(gameId)?.lost);
    const again = lost.size ? sent(gameId).filter(({ move }) => lost.has(move.id)) : [];
    const fresh = keys(`move:${gameId}:`).map(load);
    return [...again, ...fresh.filter((entry) => entry && !lost.has(entry.move.id))];
  }

  /** Those of the queued moves that the confirmed game does not hold yet. */
  function waiting(gameId) {
    const answered = new Set(confirmed(gameId)?.answered);
    return queued(gameId).filter(({ move }) => !answered.has(move.id));
  }

  /** The id of the last sent move that is not in this queue again, if any. */
  function lastLogged(gameId, queue) {
    const again = new Set(idsOf(queue));
    return idsOf(sent(gameId)).filter((id) => !again.has(id)).pop();
  }

  function gamesWithUnsentMoves() {
    const behind = all().filter(({ lost }) => lost?.length);
    return [...new Set([...keys("move:").map(gameOf), ...behind.map(({ game }) => game.id)])];
  }

  function addMoves(gameId, entries) {
    const last = Number(keys(`move:${gameId}:`).pop()?.split(":")[2] ?? 0);
    const first = Math.max(Date.now(), last + 1);
    entries.forEach((entry, index) => save(`move:${gameId}:${String(first + index).padStart(15, "0")}:${entry.move.id}`, entry));
  }

  const stillLost = (gameId, ids) => (confirmed(gameId)?.lost ?? []).filter((id) => !ids.includes(id));

  function removeMoves(gameId, ids) {
    for (const key of keys(`move:${gameId}:`)) if (ids.includes(key.split(":")[3])) remove(key);
  }

  /** Gives up moves that the server will never take. */
  function dropMoves(gameId, entries) {
    const ids = idsOf(entries);
    amend(gameId, { lost: stillLost(gameId, ids) });
    save(`sent:${gameId}`, sent(gameId).filter(({ move }) => !ids.includes(move.id)));
    removeMoves(gameId, ids);
  }

  /** Takes the answer to a batch. Its game is passed over if it is older, or if lost moves have yet to reach it. */
  function storeAnswer(batch, { game, results }, { isNewest }) {
    const [held, ids] = [confirmed(game.id), idsOf(batch)];
    const kept = new Map(sent(game.id).map((entry) => [entry.move.id, entry]));
    batch.forEach((entry, index) => (results[index].seq ? kept.set(entry.move.id, entry) : kept.delete(entry.move.id)));
    save(`sent:${game.id}`, [...kept.values()]);

    const known = new Set([...(held?.answered ?? []), ...ids]);
    const fields = { answered: idsOf(queued(game.id)).filter((id) => known.has(id)), lost: stillLost(game.id, ids) };
    const last = batch.length - 1;
    if (fields.lost.length || (!isNewest && game.version < held?.game.version)) amend(game.id, fields);
    else storeGame(game, { ...fields, playedAt: results[last]?.seq === game.version ? batch[last].at : undefined });
    removeMoves(game.id, ids);
  }

  /** For a server that has lost moves. The stored game holds them, and stays until the server has them all again. */
  function queueSentAgain(gameId) {
    const [held, ids, isWaiting] = [confirmed(gameId), idsOf(sent(gameId)), new Set(idsOf(waiting(gameId)))];
    if (held) amend(gameId, { lost: ids, answered: [...(held.answered ?? []), ...ids.filter((id) => !isWaiting.has(id))] });
    else remove(`sent:${gameId}`);
  }

  return {
    ...{ confirmed, all, storeGame, amend, forgetGame, storeAnswer, undoOverwrite },
    ...{ queued, waiting, lastLogged, gamesWithUnsentMoves, addMoves, dropMoves, queueSentAgain },
  };
}
