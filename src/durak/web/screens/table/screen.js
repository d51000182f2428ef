// A live table: joins the connection to the board, and to everything around the board.

import { backend } from "../../backend/index.js";
import { Board } from "../../board/board.js";
import { assign, fill, h, picture } from "../../core/dom.js";
import { presetOf } from "../../core/host.js";
import { addMessages, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { explain, userAction } from "../../core/refusal.js";
import { navigate, refresh } from "../../core/router.js";
import { settings } from "../../core/settings.js";
import { ask, button, openDialog, toast } from "../../core/widgets.js";
import messages from "../../messages/table.js";
import { freshHostInfo } from "../../shared/host-info.js";
import { engineNotice, levelName, levelPicture } from "../../shared/levels.js";
import { toolbar } from "../../shared/menu.js";
import { savedSeat, updateSavedSeat } from "../../shared/saved-seats.js";
import { dealAsChosen, openSetup } from "../../shared/setup.js";
import { Chat } from "./chat.js";
import { DealChecker } from "./deal-checker.js";
import { FEATURES } from "./features.js";
import { invitation, Lobby } from "./lobby.js";
import { Result } from "./result.js";

/** @import { TableMessage } from "../../backend/types.js" */
/** @import { Visit } from "../../core/router.js" */
/** @import { TableView } from "../../core/types.js" */
/** @import { Entry } from "../../shared/menu.js" */

addMessages(messages);

export class TableScreen {
  /** @type {TableView | null} The latest view, which the board may not have reached yet. */
  view = null;
  #receivedAt = 0;
  #skipping = false;
  #online = true;
  #heading = "";
  #bar = h("div", "toolbar-middle");
  #notice = h("p", { class: "notice", role: "status" });
  #body = h("div", "screen-body");
  #skipButton = button(t("table.skip"), () => this.#skip(), "primary");

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  constructor(id, signal) {
    this.id = id;
    this.signal = signal;
    this.token = savedSeat(id)?.token;
    this.board = new Board({
      signal,
      onMove: (move, view) => this.connection.play(/** @type {TableView} */ (view).ply, move),
      onShown: (view) => this.#shown(/** @type {TableView} */ (view)),
      // Against people, a quick pass would tell them that the hand holds no match.
      passes: (view) =>
        settings.autoPass && !this.shared && !this.features.some((feature) => feature.holdsPass?.(view)),
    });
    this.dealChecker = new DealChecker(id);
    this.lobby = new Lobby(this);
    this.chat = new Chat(this);
    this.result = new Result(this);
    this.#skipButton.hidden = true;
    this.board.actions.append(this.#skipButton, this.result.reopenButton);
    this.board.tools.append(this.chat.reactButton);
    this.element = h(
      "main",
      "screen framed",
      toolbar([this.#bar], signal, () => this.#menu()),
      this.#body,
      this.#notice,
    );
    this.element.prepend(h("h1", "visually-hidden", t("title")));
    this.features = FEATURES.map((feature) => feature(this));
    const listener = {
      message: (/** @type {any} */ message) => this.#receive(message),
      status: (/** @type {boolean} */ online) => {
        this.#online = online;
        const text = online ? "" : t("table.reconnecting");
        if (this.#notice.textContent !== text) fill(this.#notice, text);
      },
      ended: (/** @type {string} */ code) => this.#ended(code),
    };
    this.connection = backend.connect(id, this.token, listener, signal);
  }

  /** Whether other people sit here, or may. */
  get shared() {
    const { view } = this;
    return view?.seats.some(({ kind }, seat) => kind === "human" && seat !== view.seat) ?? false;
  }

  /** @param {TableMessage} message */
  send(message) {
    const sent = this.connection.send(message);
    if (!sent) toast(t("error.offline"));
    return sent;
  }

  rematch() {
    // Randomness that is noted and never sent would fail the next check.
    if (!this.#online) toast(t("error.offline"));
    else if (this.view) this.send({ type: "rematch", entropy: this.dealChecker.entropyForRematch(this.view) });
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "view") this.#update(message);
    else if (message.type === "chat") this.chat.receive(message);
    else if (message.type === "chat_log") this.chat.restore(message.lines);
    else if (message.type === "react") this.chat.react(message);
    else if (message.type === "error" && message.code !== "stale-ply" && this.view) {
      this.board.refuse();
      toast(explain(message));
    }
  }

  /** @param {TableView} view */
  #update(view) {
    const before = this.view;
    this.view = view;
    this.#receivedAt = performance.now();
    this.dealChecker.watch(view);
    if (this.token && view.phase !== before?.phase) updateSavedSeat(this.id, { unfinished: view.phase !== "over" });
    this.#drawToolbar(view);
    this.#toastChanges(before, view);
    if (view.phase !== "playing") this.lobby.draw(view);
    else document.querySelector(".dialog.seats")?.remove();
    if (view.phase === "lobby") {
      if (!before) fill(this.#body, this.lobby.page());
      return;
    }
    if (!this.board.element.isConnected) fill(this.#body, this.board.element, this.result.node);
    this.board.keepsUp = this.shared;
    this.chat.reactButton.hidden = !this.shared || view.seat === null;
    this.#skipping &&= view.game === before?.game;
    if (!this.#skipping) this.board.show(view);
    else if (view.outcome) this.board.jump(view, { glide: true });
  }

  /** @param {TableView} view */
  #shown(view) {
    const { clock, turn, seat, playing, seats } = view;
    const running = view === this.view && turn !== null && clock?.left_ms;
    this.board.setClock(
      running ? { seat: turn, ends: this.#receivedAt + running, length: clock.seconds * 1000 } : null,
    );
    const onlyBotsLeft = playing.every((other) => seats[other].kind !== "human" || seats[other].resigned);
    this.#skipButton.hidden = seat === null || turn === null || !onlyBotsLeft || this.#skipping;
    document.title = t(this.shared && view.legal.length ? "table.your-move" : "title");
    this.result.draw(view, () => this.features.flatMap((feature) => feature.endActions?.(view) ?? []));
    for (const feature of this.features) feature.shown?.(view);
  }

  #skip() {
    if (!this.view || (!this.view.outcome && !this.send({ type: "skip" }))) return;
    this.#skipping = true;
    this.board.jump(this.view, { glide: true });
  }

  /**
   * Say what has changed that the cards don't show.
   * @param {TableView | null} before
   * @param {TableView} view
   */
  async #toastChanges(before, { seat, seats, phase, game, warming_up: warming }) {
    if (phase !== "playing") return;
    if (seat !== null && seats[seat].resigned && !before?.seats[seat].resigned) toast(t("table.resigned"));
    if (before?.warming_up && !warming) toast(t("engine.ready"));
    else if (warming && game !== before?.game) {
      const { engine } = await freshHostInfo();
      if (this.view?.warming_up && !this.signal.aborted) toast(engineNotice(engine));
    }
  }

  /** @param {TableView} view */
  #drawToolbar(view) {
    const level = view.seats.find(({ kind }) => kind !== "human")?.kind ?? "";
    const heading = [this.shared, level, view.spectators, view.warming_up].join();
    if (heading === this.#heading) return;
    this.#heading = heading;
    const game = t(`game.${presetOf(view.rules)}`);
    if (this.shared) {
      const label = t("table.spectators", { count: view.spectators });
      const watching = h(
        "span",
        { class: "watchers", role: "img", "aria-label": label, title: label },
        icon("eye"),
        String(view.spectators),
      );
      const title = h(
        "p",
        "toolbar-title",
        game,
        view.seat === null && view.phase !== "lobby" && h("small", {}, t("table.watching")),
      );
      fill(this.#bar, title, view.spectators > 0 && watching, this.chat.openButton);
      return;
    }
    const words = h(
      "span",
      "pill-label",
      h("b", {}, game),
      h("span", {}, levelName(level), view.warming_up && t("engine.not-ready")),
    );
    const deal = userAction(dealAsChosen);
    fill(
      this.#bar,
      assign(
        button([levelPicture(level), words, icon("down")], () => openSetup(), "pill game"),
        { title: t("setup.change") },
      ),
      assign(button([icon("again"), h("span", "pill-label optional", t("setup.new"))], deal, "pill"), {
        title: t("setup.new"),
      }),
    );
  }

  /** @returns {Entry[]} */
  #menu() {
    const { view, shared } = this;
    if (!view) return [];
    const { seat, can_resign: plays } = view;
    const resign = async () => {
      const text = view.resign_ends_game ? "table.resign.text" : "table.resign.stand-in";
      if (await ask(t("table.resign.ask"), t(text), t("table.resign"))) this.send({ type: "resign" });
    };
    const leave = async () => {
      const sure = !plays || (await ask(t("table.leave.ask"), t("table.leave.text"), t("table.leave")));
      if (!sure || !this.send({ type: "leave" })) return;
      if (view.phase === "lobby") updateSavedSeat(this.id, null);
      navigate("/");
    };
    return [
      plays && { icon: "flag", label: "table.resign", run: resign },
      shared && { icon: "link", label: "invite", run: () => openDialog(t("invite"), [invitation(this.id)]) },
      view.fairness && { icon: "fair", label: "fair.title", run: () => this.dealChecker.explain(view) },
      shared && seat !== null && { icon: "leave", label: "table.leave", run: leave },
    ].filter((entry) => !!entry);
  }

  /** @param {string} code */
  #ended(code) {
    if (code !== "left") updateSavedSeat(this.id, null);
    const reason = code === "no-table" || code === "left" ? code : "unseated";
    const back = reason !== "no-table" && button(t(`gone.${reason}.back`), refresh, "primary");
    const home = button(t("menu.home"), () => navigate("/"), back ? "" : "primary");
    fill(
      this.#body,
      h("div", "centred", picture("draw", "result-picture"), h("h2", {}, t(`gone.${reason}`)), back, home),
    );
  }
}

/** @param {Visit} visit */
export default function tableScreen({ params: [id], signal }) {
  return new TableScreen(id, signal).element;
}
