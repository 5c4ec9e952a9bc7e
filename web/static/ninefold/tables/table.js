// One table, kept up to date by its stream. It shows the lobby first, and then its game.

import { follow, get, ignoreApiError, post, request, serverNow } from "../api/client.js";
import { mountDominoes } from "../dominoes/play.js";
import { keepFresh } from "../refresh.js";
import { redirect, show, showError } from "../router.js";
import { load, save } from "../storage.js";
import { errorText, t } from "../texts/index.js";
import { fill, h } from "../ui/dom.js";
import { toast } from "../ui/feedback.js";
import { emptyNote } from "../ui/parts.js";
import { mountLobby } from "./lobby.js";
import { mountSearch } from "./match.js";
import { announceAbsences, warnBeforeLeaving } from "./presence.js";
import { mountRace } from "./race.js";
import { reworded } from "./refusals.js";

const REMATCH_REFRESH_MS = 5000;

/** Each mount is `async (root, live, signal)`, and gives the function that draws `live.table` anew. */
function mountFor(table) {
  if (table.my_seat === null) return showNoSeat;
  if (!table.started_at && table.status === "ended") return showClosed;
  if (!table.started_at) return table.matched ? mountSearch : mountLobby;
  return table.game === "sudoku" ? mountRace : mountDominoes;
}

export async function tableScreen({ root, params: { id }, signal }) {
  const path = `/tables/${id}`;
  const first = await firstLook(path);
  if (!first) return showNoSeat(root);
  let mounted, draw, leaving, watchingRematch;
  let isLeaving = false;

  const live = {
    path,
    table: first,

    /** Sends a request that answers with the table, shows that and returns it. */
    async send(method, route, body) {
      const answer = await request(method, path + route, body).catch((error) => Promise.reject(reworded(error)));
      await live.update(answer);
      return answer;
    },

    /** Leaves a waiting table. A game that begins meanwhile is left too, unseen, and so it is not rated. */
    async leave() {
      isLeaving = true;
      try {
        const { moved_to } = await post(`${path}/leave`);
        if (moved_to) await post(`/tables/${moved_to}/leave`);
      } catch (error) {
        if (error.status === 404) return;
        isLeaving = false;
        throw error;
      }
    },

    redraw: () => draw?.(),

    async update(table) {
      if (signal.aborted || isLeaving) return;
      if (table.version < live.table.version) return void startOverIfRestored().catch(ignoreApiError);
      announceAbsences(live.table, table);
      live.table = table;
      if (table.moved_to) return redirect(`/tables/${table.moved_to}`);
      if (table.rematch_id) watchingRematch ??= watchRematch();
      if (table.my_game_id) save("race", table);
      if (mountFor(table) !== mounted) await remount();
      draw?.();
    },
  };

  /** An older table was usually just overtaken. If it is still older when asked for, the server has gone back. */
  async function startOverIfRestored() {
    const known = live.table.version;
    if ((await get(path)).version < known && !signal.aborted) show();
  }

  /** The stream closes once there is a rematch, which may still be abandoned. */
  function watchRematch() {
    const refresh = async () => live.update(await get(path));
    return keepFresh(refresh, { signal, everyMs: REMATCH_REFRESH_MS }).catch(ignoreApiError);
  }

  async function remount() {
    leaving?.abort();
    [mounted, draw, leaving] = [mountFor(live.table), null, new AbortController()];
    root.className = "screen";
    draw = await mounted(root, live, AbortSignal.any([signal, leaving.signal]));
  }

  function onError(error) {
    if (error.status === 404) live.update({ ...live.table, my_seat: null });
    else if (!error.temporary) showError(root, error);
    else if (mounted !== mountRace) toast(errorText(error)); // A race says so under its board.
  }

  warnBeforeLeaving(live, signal);
  await live.update(live.table);
  follow(path, {
    signal,
    onDocument: (table) => live.update(table).catch((error) => showError(root, error)),
    onError,
    isFinal: (table) => table.status === "ended" && (Boolean(table.rematch_id ?? table.moved_to) || isLongOver(table)),
  });
}

function showNoSeat(root, live) {
  if (live?.table.matched) return showClosed(root, live);
  showWayOut(root, t("nav.tables"), t("error.no_seat"), "#/tables", t("nav.tables"));
}

function showClosed(root, { table: { game, matched } }) {
  if (matched) showWayOut(root, t(`table.${game}`), t("match.ended"), "#/match", t("match.again"));
  else showWayOut(root, t(`table.${game}`), t("error.table_closed"), "#/tables", t("nav.tables"));
}

function showWayOut(root, title, text, href, label) {
  root.className = "screen";
  fill(root, h("h1", title), emptyNote(text, h("a.button", { href }, label)));
}

/** Null without a seat there. The last race is stored, so that it goes on after a reload without a connection. */
async function firstLook(path) {
  try {
    return await get(path);
  } catch (error) {
    if (error.status === 404) return null;
    const stored = load("race");
    if (error.temporary && path === `/tables/${stored?.id}`) return stored;
    throw error;
  }
}

/** The server stops waiting for a rematch after five minutes. */
const isLongOver = (table) => serverNow() - new Date(table.ended_at) > 5 * 60_000;
