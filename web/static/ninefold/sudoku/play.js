// The playing screen: turns clicks and keys into moves, and draws the live game.

import { newId } from "../api/client.js";
import { liveGame } from "../api/games.js";
import { tellTimeZone } from "../api/settings.js";
import { digitOf, layoutOf, signOf } from "../library/layout.js";
import { fillsNotes, isShowing, offers, refusal, tellsMistakes } from "../library/rules.js";
import { showError } from "../router.js";
import { duration, errorText, number, t } from "../texts/index.js";
import { every, fill, h, set } from "../ui/dom.js";
import { confirmFirst, toast } from "../ui/feedback.js";
import { cellName } from "../ui/grid.js";
import { DOUBLE_TAP_MS } from "../ui/taps.js";
import { fillingMoves, needsVariants, rememberFilling, showVariantsAgain, withoutCopiedVariants } from "./auto-notes.js";
import { createBoard, isLarge } from "./board.js";
import { createDigitRow, createTools, ERASER, listenToKeys } from "./controls.js";
import { createHud } from "./hud.js";
import { createCombinations, rulesNote } from "./layout-words.js";
import { createLesson, stepsOf } from "./lesson.js";
import { offlineText } from "./outcome.js";
import { paidAnswers } from "./paid-answers.js";
import { ruleSetNote } from "./rule-sets.js";
import { needsServer, statusLines } from "./status.js";
import { veilOf } from "./veil.js";

const ASSISTS = ["reveal", "coach", "revive"];
const STEPS = ["undo", "redo", "restart"];

/**
 * `endActions(game)` gives the buttons for the end. `extra` is shown beside the board, as a race's progress is.
 * `giveUpText()` may give another warning than the usual one.
 */
export function mountGame(root, id, rules, { signal, endActions, extra, giveUpText }) {
  const view = { picked: null, noting: false, cursor: null, notice: null, covered: false, solved: null };
  const live = liveGame(id, { signal, onChange, onError });
  const layout = layoutOf(live.game.board); // All levels of a game have the same.
  const { size } = layout;
  const revealedText = (cell) => t("play.revealed", { cell: cellName(cell, size) });
  const hasUndo = offers(rules, "undo");
  // Where each wrong digit is a mistake, or a tap chooses the cell to reveal, a step would be a trap.
  const hasStepping = !tellsMistakes(rules) && !offers(rules, "reveal");
  const answers = paidAnswers(live, {
    signal,
    onChange: draw,
    onReveal: (cell) => change({ notice: { text: revealedText(cell) } }),
  });
  let revealedAt = -Infinity;
  let stepped = null;
  let fillsOnceBought = false;
  let acceptsUnranked = false;

  const hud = createHud(live.game, rules, { onPause: togglePause, onGiveUp: giveUp });
  const digitRow = createDigitRow(size, (digit) => change({ picked: view.picked === digit ? null : digit }));
  const board = createBoard(layout, { onActivate: activate, onFocus: (cursor) => change({ cursor }) });
  const tools = createTools(live.game, rules, { onNotes: toggleNotes, onUse: use });
  const veil = h("div.veil");
  const status = h("div.status", { role: "status" });
  const lesson = createLesson({ onChange: () => change({}) });
  const combinations = createCombinations(layout);
  const letters = isLarge(layout) && ` ${t("play.keys_letters", { letter: signOf(size), size })}`;
  const keys = h("p.keys.muted.small", t("play.keys", { last: Math.min(size, 9) }), letters, hasUndo && ` ${t("play.keys_undo")}`);
  const ruleSet = ruleSetNote(rules, "p.rule-set.muted.small.name");
  const offlineNote = h("p.rule-set.muted.small", offlineText(rules));
  const expected = h("p.rule-set.muted.small");
  const footnotes = [expected, offlineNote, ruleSet, keys];
  board.element.append(veil);

  root.classList.add("playing", "sudoku-screen");
  root.classList.toggle("with-extra", Boolean(extra));
  root.classList.toggle("large-grid", isLarge(layout));
  fill(
    root,
    h("div.stage", !isLarge(layout) && digitRow.element, board.element),
    h(
      "div.side",
      [hud.element, hud.subject, extra, isLarge(layout) && digitRow.element],
      h("div.dock", tools.element, status),
      [lesson.element, combinations.element, rulesNote(layout), footnotes],
    ),
  );

  // Typing takes the focus to the board and drops the picked digit, so that an Enter after it does nothing.
  const atCursor = (action) => (digit) => {
    const cell = view.cursor;
    board.focus();
    change({ picked: null });
    if (cell !== null) action(cell, digit);
  };
  listenToKeys(
    size,
    {
      onDigit: atCursor(write),
      onNote: atCursor(toggleNote),
      onErase: atCursor((cell) => write(cell, ERASER)),
      onNotes: toggleNotes,
      onUndo: hasUndo && (() => use("undo")),
      onRedo: () => use("redo"),
      onPause: togglePause,
      onEscape: () => change({ picked: null }),
      onArrow: () => board.focus(),
    },
    signal,
  );
  if (Object.values(rules.free).some(({ per }) => per === "day")) tellTimeZone();
  every(250, () => hud.tick(live.elapsed()), signal);
  draw();

  function change(fields) {
    Object.assign(view, { notice: null }, fields);
    draw();
  }

  function toggleNotes() {
    change({ noting: !view.noting });
  }

  function togglePause() {
    live.play({ type: live.game.status === "paused" ? "resume" : "pause" });
  }

  async function giveUp() {
    const text = giveUpText?.() ?? t(live.game.mode === "campaign" ? "give_up.campaign" : "give_up.text");
    if (await confirmFirst({ title: t("give_up.title"), text, yes: t("give_up") })) {
      live.play({ type: "give_up" });
    }
  }

  function activate(cell, byKey, event) {
    if (view.picked !== null) write(cell, view.picked);
    else if (live.game.board.digits[cell] === "0") change({ notice: { text: t("play.pick_first") } });
    else if (hasStepping && !byKey && !view.noting) stepUp(cell, event.timeStamp);
  }

  function stepUp(cell, at) {
    if (stepped?.cell === cell && at - stepped.at < DOUBLE_TAP_MS) return;
    stepped = { cell, at };
    play({ type: "cycle", cell });
  }

  function write(cell, digit) {
    const { digits, notes } = live.game.board;
    if (digit !== ERASER && view.noting) toggleNote(cell, digit);
    else if (digit !== ERASER) play({ type: "place", cell, digit, ...(hasUndo && { clear_notes: true }) });
    else if (digits[cell] !== "0") play({ type: "erase", cell });
    else notes[cell]?.forEach((noted) => play({ type: "note", cell, digit: noted, on: false }));
  }

  /** Why this tool cannot be used now, if so. A tip that came minutes later would be points thrown away. */
  function obstacle(tool) {
    const { game } = live;
    if (STEPS.includes(tool)) return refusal(game, { type: tool, level: game.level }, rules);
    if (tool === "fill") {
      if (!fillingMoves(game.board).length) return "notes_filled";
      return needsVariants(game, rules) ? obstacle("variants") : null;
    }
    const isRemote = needsServer(tool, rules, game);
    if (isRemote && live.waiting.some((move) => move.joker === tool)) return "joker_waiting";
    if (isRemote && live.stalled) return "joker_offline";
    const refused = refusal(game, { type: "joker", joker: tool, level: game.level }, rules, live.wallet);
    return isShowing(game.board, tool) && (!refused || refused === "not_enough_items") ? "joker_shown" : refused;
  }

  function unranks(tool) {
    return live.game.ranked && !acceptsUnranked && ASSISTS.includes(tool) && rules.prices[tool] === 0;
  }

  async function use(tool, event) {
    if (tool === "reveal") {
      // The other jokers are not sold while they show. This one would go on to the next cell.
      if (event.timeStamp - revealedAt < DOUBLE_TAP_MS) return;
      revealedAt = event.timeStamp;
    }
    if (tool === "variants") showVariantsAgain(live.game);
    // The player may have got the item since the wallet was read.
    const isUnknown = obstacle(tool) === "not_enough_items" && !(await live.refreshWallet());
    if (unranks(tool) && !obstacle(tool)) {
      if (!(await confirmFirst({ title: t("assist.title"), text: t("assist.text"), yes: t("assist.yes") }))) return;
      acceptsUnranked = true;
    }
    if (tool === "restart" && !(await confirmFirst({ title: t("restart.title"), text: t("restart.text"), yes: t("restart.yes") }))) return;
    if (signal.aborted) return;
    const cause = obstacle(tool);
    const code = isUnknown ? "joker_offline" : cause;
    if (code && view.covered) toast(errorText({ code }));
    else if (code) change({ notice: { text: errorText({ code }), isOver: () => obstacle(tool) !== cause } });
    else if (STEPS.includes(tool)) play({ type: tool });
    else if (tool === "fill" && !needsVariants(live.game, rules)) fillNotes();
    else if (tool === "fill") buyAndFillNotes();
    else buy(tool);
  }

  function buy(joker) {
    const move = { id: newId(), type: "joker", joker, ...(joker === "reveal" && cellToReveal()) };
    if (joker === "revive") return live.play(move);
    const isRemote = needsServer(joker, rules, live.game);
    play(move);
    if (isRemote) answers.expect(move);
  }

  /** The cell at the cursor if the player can see that it needs a digit. Otherwise the rules choose. */
  function cellToReveal() {
    const { givens, digits, collisions, mistakes } = live.game.board;
    const cell = view.cursor;
    const isOpen = digits[cell] === "0" || (givens[cell] === "0" && (mistakes ?? collisions).includes(cell));
    return isOpen && { cell };
  }

  function fillNotes() {
    const moves = fillingMoves(live.game.board);
    if (!moves.length || view.covered) return;
    rememberFilling(live.game);
    live.playAll(fillsNotes(rules) ? [{ type: "fill_notes" }] : moves);
  }

  function buyAndFillNotes() {
    fillsOnceBought = true;
    buy("variants");
  }

  function onChange() {
    answers.update();
    if (view.notice?.isOver?.()) view.notice = null;
    draw();
    if (!fillsOnceBought) return;
    const isBought = !needsVariants(live.game, rules);
    fillsOnceBought = !isBought && live.waiting.some(({ joker }) => joker === "variants");
    if (isBought) fillNotes();
  }

  function toggleNote(cell, digit) {
    play({ type: "note", cell, digit });
  }

  function play(move) {
    if (view.covered) return;
    const before = live.game;
    const { game, code, charges, cost, item } = live.play(move);
    if (code) return change({ notice: { text: errorText({ code }) } });
    if (item) return change({}); // It shows, and is paid for, with the server's answer.
    if (game.level > before.level) {
      live.play({ type: "pause" }); // The clock rests between levels.
      return change({ picked: null, cursor: null, noting: false, solved: before.level });
    }
    const changed = [...game.board.digits].findIndex((digit, cell) => digit !== before.board.digits[cell]);
    if (cost) board.float(changed < 0 ? Math.floor(size / 2) * (size + 1) : changed, `−${number(cost)}`);
    const costs = charges
      .filter((charge) => rules.prices[charge] > 0 || charge === "mistake")
      .map((charge) => t(`cost.${charge}`) + (rules.prices[charge] ? ` −${number(rules.prices[charge])}` : ""));
    if (game.board.lives < before.board.lives) costs.push(t("play.lives_left", { count: game.board.lives }));
    const text = charges.includes("reveal") && changed >= 0 ? revealedText(changed) : null;
    change({ notice: { costs: costs.join(" · "), text } });
  }

  function onError(error) {
    if (error.status === 400 || error.status === 409) toast(errorText(error));
    else showError(root, error);
  }

  function draw() {
    const game = answers.game();
    set(offlineNote, { hidden: !game.offline || game.status === "ended" });
    const seconds = game.levels.find(({ level }) => level === game.level)?.expected_seconds;
    set(fill(expected, seconds && t("expected", { time: duration(1000 * seconds) })), { hidden: !seconds });
    const cover = veilOf(game, {
      rules,
      stalled: live.stalled,
      justSolved: view.solved === game.level - 1,
      onResume: () => live.play({ type: "resume" }),
      wallet: live.wallet,
      onRevive: (event) => use("revive", event),
      onGiveUp: () => live.play({ type: "give_up" }),
      endActions: () => endActions(live.game),
    });
    const wasCovered = view.covered;
    view.covered = Boolean(cover);
    if (!cover) view.solved = null;
    const steps = game.board.coach && !cover ? stepsOf(game.board.coach, size) : [];

    hud.draw(game);
    hud.tick(live.elapsed());
    digitRow.draw(game.board, { picked: cover ? null : view.picked, noting: view.noting, disabled: view.covered });
    tools.draw({
      noting: view.noting,
      disabled: view.covered,
      obstacle,
      game,
      wallet: live.wallet,
      fillIsFree: !needsVariants(game, rules),
    });
    board.draw(cover && game.status !== "ended" ? null : withoutCopiedVariants(game), {
      cursor: cover ? null : view.cursor,
      digit: cover ? 0 : view.picked || digitOf(game.board.digits[view.cursor] ?? "0"),
      lesson: lesson.draw(steps),
    });
    combinations.draw(game.board.digits, cover ? null : view.cursor);
    set(board.element.firstChild, { inert: view.covered });
    set(fill(veil, cover), { hidden: !cover, class: game.status === "ended" ? "veil final" : "veil" });
    fill(status, statusLines({ ...live, game }, view, rules));
    set(root, { "data-saved": live.waiting.length === 0 });

    if (cover && !wasCovered) veil.querySelector("button, a")?.focus({ preventScroll: true });
    if (!cover && wasCovered) board.focus();
  }

  return { redraw: draw };
}
