// A live table: joins the connection to the board, and to everything around the board.

import { backend } from "../../backend/index.js";
import { Board } from "../../board/board.js";
import { isAwaited } from "../../board/bout.js";
import { fill, h } from "../../core/dom.js";
import { addMessages, t } from "../../core/i18n.js";
import { refresh } from "../../core/router.js";
import { settings } from "../../core/settings.js";
import { button } from "../../core/widgets.js";
import messages from "../../messages/table.js";
import { WakeLock } from "../../shared/device/wake-lock.js";
import { redrawMenu, toolbar } from "../../shared/menu/menu.js";
import { explainOtherDevice } from "../../shared/player/private-link.js";
import { savedSeat, updateSavedSeat } from "../../shared/tables/saved-seats.js";
import { forgetTable } from "../../shared/tables/table-watch.js";
import { Chat } from "./chat.js";
import { Commands } from "./commands.js";
import { DealChecker } from "./deal-checker.js";
import { FEATURES } from "./features.js";
import { goneScreen } from "./gone.js";
import { Lobby } from "./lobby.js";
import { tellNews } from "./news.js";
import { Notices } from "./notices.js";
import { asPlayed } from "./played.js";
import { playsRated, warnOfLeaving } from "./rated.js";
import { Result } from "./result.js";
import { isSeries } from "./score.js";
import { menuEntries, TopBar } from "./top-bar.js";

/** @import { ConnectionState, Ending, TableListener } from "../../backend/types.js" */
/** @import { Visit } from "../../core/router.js" */
/** @import { TableView } from "../../core/types.js" */
/** @import { PlayedView } from "./played.js" */

addMessages(messages);

export class TableScreen {
  /** @type {TableView | null} The latest view, which the board may not have reached yet. */
  view = null;
  /** @type {ConnectionState} */
  state = "online";
  /** Whether views may have been missed since the last one. */
  #missed = true;
  #reconnected = false;
  #receivedAt = 0;
  #skipping = false;
  /** Aborted when the player leaves the screen, or the table is lost to him. */
  #present = new AbortController();
  #body = h("div", "screen-body");
  #skipButton = button(t("table.skip"), () => this.#skip(), "primary");
  #ownSeatButton = button(t("table.own-seat"), explainOtherDevice, "own-seat");

  /**
   * @param {string} id
   * @param {AbortSignal} leaving
   */
  constructor(id, leaving) {
    const { signal } = this.#present;
    this.id = id;
    this.signal = signal;
    warnOfLeaving(this, leaving);
    leaving.addEventListener("abort", () => {
      if (!signal.aborted) this.commands.tellUnsent();
      this.#present.abort();
    });
    this.board = new Board({
      signal,
      live: true,
      onMove: (move, view) => this.commands.play(/** @type {PlayedView} */ (view), move),
      onShown: (view) => this.#shown(/** @type {PlayedView} */ (view)),
      // Against people, a quick pass would tell them that the hand holds no match.
      passes: (view, shown) =>
        settings.autoPass &&
        !this.shared &&
        this.features.every(({ holdsPass }) => !holdsPass || (shown && !holdsPass(view))),
    });
    this.wakeLock = new WakeLock(signal);
    this.notices = new Notices(signal);
    this.commands = new Commands(this);
    this.dealChecker = new DealChecker(id);
    this.lobby = new Lobby(this);
    this.chat = new Chat(this);
    this.result = new Result(this);
    this.topBar = new TopBar(this);
    this.#skipButton.hidden = this.#ownSeatButton.hidden = true;
    this.board.actions.append(this.#skipButton, this.#ownSeatButton, this.result.reopenButton);
    this.board.tools.append(this.chat.reactButton);
    this.board.overlay.append(this.result.node);
    this.element = h(
      "main",
      "screen framed",
      h("h1", "visually-hidden", t("title")),
      toolbar(
        [this.topBar.node],
        leaving,
        () => (signal.aborted ? [] : menuEntries(this)),
        () => !signal.aborted && playsRated(this.view),
      ),
      this.#body,
      this.notices.node,
    );
    this.features = FEATURES.map((feature) => feature(this));
    /** @type {TableListener} */
    const listener = {
      message: (message) => this.#receive(message),
      status: (state) => {
        this.state = state;
        this.#missed ||= state !== "online" && state !== "slow";
        this.commands.drawWaiting();
      },
      ended: (ending) => this.#ended(ending),
    };
    this.connection = backend.connect(id, savedSeat(id) ?? {}, listener, signal);
  }

  /** Whether other people sit here, or may. */
  get shared() {
    const { view } = this;
    return view?.seats.some(({ kind }, seat) => kind === "human" && seat !== view.seat) ?? false;
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "view") this.#update(message);
    else if (message.type === "chat") this.chat.receive(message);
    else if (message.type === "chat_log") this.chat.restore(message.lines, this.#reconnected);
    else if (message.type === "react") this.chat.react(message);
  }

  /** @param {TableView} view */
  #update(view) {
    const [before, missed, saved] = [this.view, this.#missed, savedSeat(this.id)];
    if (before && view.erasures !== before.erasures) return this.#forgetAll();
    if (view.seat !== null && (view.phase !== before?.phase || !saved?.held)) {
      updateSavedSeat(this.id, { held: true, unfinished: view.phase !== "over" || isSeries(view) });
    }
    this.view = view;
    this.#reconnected ||= missed && before !== null;
    this.#missed = false;
    this.#receivedAt = performance.now();
    if (this.shared && view.seat !== null) this.wakeLock.hold();
    else this.wakeLock.release();
    this.dealChecker.watch(view, missed);
    this.topBar.draw(view, this.shared);
    this.lobby.draw(view, before);
    this.chat.draw(view);
    // Not at each move, which would shift the entries under a finger.
    if (view.phase !== before?.phase) redrawMenu();
    tellNews(this, before, view, missed);
    if (view.phase !== "lobby") this.#show(view, before);
    else if (!before) fill(this.#body, this.lobby.page());
  }

  /**
   * @param {TableView} view
   * @param {TableView | null} before
   */
  #show(view, before) {
    const played = asPlayed(view);
    if (!this.board.element.isConnected) fill(this.#body, this.board.element);
    this.board.keepsUp = this.shared;
    this.#skipping &&= view.game === before?.game;
    // One who resigns, or takes a move back, has no wish to watch the moves that the board has yet to show.
    const resigns = hasResigned(view) && before !== null && !hasResigned(before);
    const undone = view.game === before?.game && view.moves < before.moves;
    if (resigns || undone || (this.#skipping && view.outcome)) this.board.jump(played, { glide: true });
    else if (!this.#skipping) this.board.show(played);
  }

  /** @param {PlayedView} view */
  #shown(view) {
    const { clock, countdown, turn, seat, playing, seats } = view;
    /** @param {TableView["clock"]} timer */
    const running = (timer) =>
      view.live === this.view && timer?.left_ms
        ? { ends: this.#receivedAt + timer.left_ms, length: timer.seconds * 1000 }
        : null;
    const turnClock = running(clock);
    this.board.setClock(turnClock && turn !== null ? { ...turnClock, seat: turn } : null);
    this.board.setCountdown(running(countdown));
    const onlyBotsLeft = playing.every((other) => seats[other].kind !== "human" || seats[other].resigned);
    this.#skipButton.hidden = seat === null || turn === null || !onlyBotsLeft || this.#skipping;
    this.#ownSeatButton.hidden = seat !== null || turn === null;
    document.title = t(this.shared && view.legal.length && isAwaited(view, seat) ? "table.your-move" : "title");
    this.result.draw(view);
    for (const feature of this.features) feature.shown?.(view);
  }

  /** Someone has erased his name. It may be anywhere, from the chat to a dialog, so all is drawn afresh. */
  #forgetAll() {
    closeDialogs();
    refresh();
  }

  #skip() {
    const { view } = this;
    if (!view) return;
    if (!view.outcome) this.commands.skip(view);
    this.#skipping = true;
    this.board.jump(asPlayed(view), { glide: true });
  }

  /** @param {Ending} ending */
  #ended(ending) {
    const { leaving } = this.commands;
    const freed = ending.code === "bad-token" || (leaving && this.view?.phase === "lobby");
    if (freed || ending.code === "no-table") updateSavedSeat(this.id, null);
    this.#present.abort();
    if (leaving || freed) forgetTable(this.id);
    if (leaving) return void this.commands.goOn();
    closeDialogs();
    document.title = t("title");
    fill(this.topBar.node);
    fill(this.#body, goneScreen(ending));
  }
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @type {(view: TableView) => boolean} */
const hasResigned = ({ played_as: seat, players, outcome }) =>
  seat !== null && (outcome?.resigned === seat || Boolean(players?.[seat].resigned));

/** @param {Visit} visit */
export default function tableScreen({ params: [id], signal }) {
  return new TableScreen(id, signal).element;
}
