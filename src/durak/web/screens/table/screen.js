// A live table: joins the connection to the board, and to everything around the board.

import { backend, nearby } from "../../backend/index.js";
import { Board } from "../../board/board.js";
import { isAwaited } from "../../board/bout.js";
import { fill, h } from "../../core/dom.js";
import { addMessages, t } from "../../core/i18n.js";
import { refresh } from "../../core/router.js";
import { settings } from "../../core/settings.js";
import { ask, button, toast } from "../../core/widgets.js";
import messages from "../../messages/table.js";
import { WakeLock } from "../../shared/device/wake-lock.js";
import { redrawMenu, toolbar } from "../../shared/menu/menu.js";
import { explainOtherDevice } from "../../shared/player/private-link.js";
import { savedSeat, updateSavedSeat } from "../../shared/tables/saved-seats.js";
import { forgetTable } from "../../shared/tables/table-watch.js";
import { Chat } from "./chat.js";
import { commandsAt } from "./commands.js";
import { passesPhone } from "./covering.js";
import { DealChecker } from "./deal-checker.js";
import { goneScreen } from "./gone.js";
import { handOver } from "./hand-over.js";
import { help } from "./help.js";
import { warnOfLeaving } from "./leaving.js";
import { lessons } from "./lessons.js";
import { Lobby } from "./lobby.js";
import { guestLostButton, hostLostPanel } from "./nearby.js";
import { Notices } from "./notices.js";
import { ownFace } from "./own-face.js";
import { Result } from "./result.js";
import { sayings } from "./sayings.js";
import { Score } from "./score.js";
import { standIn } from "./stand-in.js";
import { canSkip, jumpsTo, newState, setStatus, setView, timersOf } from "./state.js";
import { menuEntries, topBarOf } from "./top-bar.js";
import { asPlayed, isSeries, isShared } from "./views.js";

/** @import { ConnectionState, Ending, News } from "../../backend/types.js" */
/** @import { TableView } from "../../core/protocol.js" */
/** @import { Visit } from "../../core/router.js" */
/** @import { PlayedView } from "./views.js" */

addMessages(messages);

const NOT_ON_ONE_PHONE = ["invite", "table.leave"];

/** @type {(view: TableView) => boolean} Whether the player has other people to hide his hand from. */
const hasPeople = (view) => (view.one_phone ? passesPhone(view) : isShared(view));

/** @type {(view: TableView) => TableView} On one phone `seat` goes round, but the settings are the owner's. */
const asOwner = (view) => (view.one_phone && view.seat !== null ? { ...view, seat: view.host } : view);

/** @param {Visit} visit */
export default function tableScreen({ params: [id], signal: leaving }) {
  const state = newState(id);
  /** Aborted when the player leaves the screen, or the table is lost to him. */
  const present = new AbortController();
  const { signal } = present;
  warnOfLeaving(state, leaving, signal);
  leaving.addEventListener("abort", () => present.abort());

  // It tells its listener nothing until all that follows has been set up.
  const connection = backend.connect(id, savedSeat(id) ?? {}, { message: receive, status, ended, outdated }, signal);
  const wakeLock = new WakeLock(signal);
  const notices = new Notices(state, signal);
  const dealChecker = new DealChecker(id);
  const commands = commandsAt(state, { connection, dealChecker, ask, toast, onWaiting: () => notices.draw() });
  const { send } = commands;
  const board = new Board({
    signal,
    live: true,
    onMove: (move, view) => commands.play(/** @type {PlayedView} */ (view), move, () => board.refuse()),
    onShown: (view) => shown(/** @type {PlayedView} */ (view)),
    answersLate: () => state.status === "starting",
    // Against people, a quick pass would tell them that the hand holds no match.
    passes: (view, isShown) =>
      settings.autoPass &&
      !hasPeople(/** @type {PlayedView} */ (view)) &&
      (!guide || (isShown && !guide.holdsPass(view))),
  });
  /** @type {ReturnType<typeof handOver> | undefined} Only for the people who share this phone. */
  let phone;
  const lobby = new Lobby(state, { commands, connection, signal });
  const chat = new Chat(state, { board, send, connection });
  const score = new Score(dealChecker);
  const keepFace = ownFace({ send, signal });
  const result = new Result({ commands, lobby, dealChecker, room: board.overlay, signal });
  const topBar = topBarOf({ chooseGame: lobby.chooseGame, score: score.node, chatButton: chat.openButton });

  const skipButton = button(t("table.skip"), skip, "primary");
  const ownSeatButton = button(t("table.own-seat"), explainOtherDevice, "own-seat");
  skipButton.hidden = ownSeatButton.hidden = true;
  board.actions.append(skipButton, ownSeatButton, result.reopenButton);
  board.tools.append(chat.reactButton);
  board.overlay.append(result.node);
  // These add themselves to the board.
  const guide = lessons({ id, board });
  const features = [guide, help(state, { board, send, signal }), sayings({ board }), standIn({ board, send })];
  const guestLost = guestLostButton(id, { board, signal });

  const body = h("div", "screen-body");
  const bar = toolbar(topBar.node, entries);
  const over = [chat.reactions, notices.node, hostLostPanel(id, signal)];
  return h("main", "screen framed", h("h1", "visually-hidden", t("title")), bar, body, ...over);

  function entries() {
    const view = signal.aborted ? null : state.view;
    const own = phone ? { ...commands, resign: async () => phone?.resign() } : commands;
    const all = menuEntries(view, { commands: own, lobby, score });
    return all.filter(({ label }) => !view?.one_phone || !NOT_ON_ONE_PHONE.includes(label));
  }

  /** @param {News} message */
  function receive(message) {
    // On one phone everyone goes by his name, and nobody is "you".
    if (message.type === "view") update(message.one_phone ? Object.assign(message, { watched: true }) : message);
    else if (message.type === "chat") chat.receive(message);
    else if (message.type === "chat_log") chat.restore(message.lines, state.reconnected);
    else if (message.type === "react") chat.react(message);
  }

  /** @param {ConnectionState} now */
  function status(now) {
    setStatus(state, now);
    notices.draw();
  }

  /** @param {TableView} view */
  function update(view) {
    const { view: before, missed } = state;
    // Someone has erased his name. It may be anywhere, from the chat to a dialog, so all is drawn afresh.
    if (before && view.erasures !== before.erasures) return drawAfresh();
    if (view.seat !== null && (view.phase !== before?.phase || !savedSeat(id)?.held)) {
      updateSavedSeat(id, { held: true, unfinished: view.phase !== "over" || isSeries(view) });
    }
    setView(state, view, performance.now());
    if (isShared(view) && view.seat !== null) wakeLock.hold();
    else wakeLock.release();
    dealChecker.watch(before, view, missed);
    topBar.draw(view);
    lobby.draw(view, before);
    chat.draw(view);
    keepFace(asOwner(view));
    if (view.one_phone) chat.openButton.hidden = chat.reactButton.hidden = true;
    // Not at each move, which would shift the entries under a finger.
    if (view.phase !== before?.phase) redrawMenu();
    notices.tellNews(before, view, missed);
    if (view.phase !== "lobby") show(before, view);
    else if (!before) fill(body, lobby.page());
  }

  /**
   * @param {TableView | null} before
   * @param {TableView} view
   */
  function show(before, view) {
    if (!board.element.isConnected) fill(body, board.element);
    board.keepsUp = isShared(view);
    if (view.one_phone && view.seat !== null) phone ??= handOver({ board, commands, signal });
    if (jumpsTo(state, before, view)) jump(view);
    else if (!state.skipping) (phone?.covering ?? board).show(asPlayed(view));
  }

  /** @param {TableView} view */
  function jump(view) {
    if (phone) phone.covering.jump(asPlayed(view));
    else board.jump(asPlayed(view), { glide: true });
  }

  /** @param {PlayedView} view has come to rest on the board */
  function shown(view) {
    const { clock, countdown } = timersOf(state, view.live);
    board.setClock(clock);
    board.setCountdown(countdown);
    skipButton.hidden = !canSkip(state, view);
    ownSeatButton.hidden = view.seat !== null || view.turn === null || nearby.roleAt(id) !== null;
    document.title = t(isShared(view) && view.legal.length && isAwaited(view, view.seat) ? "table.your-move" : "title");
    // On one phone the score keeps its order, and the result is nobody's in particular.
    score.draw(asOwner(view.live));
    result.draw(phone ? { ...view, seat: null } : view);
    for (const feature of [...features, phone, guestLost]) feature?.shown(view);
  }

  function skip() {
    const { view } = state;
    if (!view) return;
    commands.skip(view);
    jump(view);
  }

  function outdated() {
    if (state.waiting.size > 0) toast(t("device.outdated"));
    state.waiting.clear();
    drawAfresh();
  }

  /** @param {Ending} ending */
  function ended(ending) {
    const { afterLeaving } = state;
    const freed = ending.code === "bad-token" || (afterLeaving && state.view?.phase === "lobby");
    if (freed || ending.code === "no-table") updateSavedSeat(id, null);
    present.abort();
    if (afterLeaving || freed) forgetTable(id);
    if (afterLeaving) return void afterLeaving();
    closeDialogs();
    document.title = t("title");
    fill(topBar.node);
    fill(body, goneScreen(ending));
  }
}

function drawAfresh() {
  closeDialogs();
  refresh();
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
