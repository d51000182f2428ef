// The panel that closes a game. It is not modal, so that people can still chat and see the cards.

import { nearby } from "../../backend/index.js";
import { nameOf } from "../../board/characters.js";
import { assign, fill, fillIfChanged, h, setEnabled } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { listOf, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { button, iconButton } from "../../core/widgets.js";
import { explainOtherDevice } from "../../shared/player/private-link.js";
import { findAnother } from "../../shared/tables/pairing.js";
import { playSound } from "../../sounds.js";
import { reviewButton } from "./after-game.js";
import { gameEffect } from "./game-effect.js";
import { startLabel } from "./lobby.js";
import { describeNextGame } from "./next-game.js";
import { outcomeNodes, ratingChange } from "./outcome.js";
import { tallyOf } from "./score.js";
import { isHost, isShared } from "./views.js";

/** @import { Outcome, TableView } from "../../core/protocol.js" */
/** @import { Commands } from "./commands.js" */
/** @import { DealChecker } from "./deal-checker.js" */
/** @import { Lobby } from "./lobby.js" */
/** @import { PlayedView } from "./views.js" */

/**
 * Who has left, what the next game will be, and what it waits for.
 * @param {TableView} view
 */
function statusOf(view) {
  const seats = view.seats.map((seat, index) => ({ ...seat, name: nameOf(view, index) }));
  // A stranger who has closed the page is as good as gone.
  const left = seats.filter((seat) => seat.left || (view.rated && seat.away));
  const people = seats.filter((seat) => seat.kind === "human" && !seat.open && !left.includes(seat));
  const names = (/** @type {{name: string}[]} */ some) => listOf(some.map(({ name }) => name));
  const say = (/** @type {string} */ key, /** @type {{name: string}[]} */ some) =>
    some.length > 0 && t(key, { names: names(some), count: some.length });
  const open = seats.filter((seat) => seat.open);
  const ready = people.filter((seat) => seat.ready && !seat.away);
  const awaited = people.filter((seat) => !ready.includes(seat));
  const waits = view.seat !== null && seats[view.seat].ready;
  const lines = [
    say("end.left", left),
    open.length > 0 && t(waits ? "end.open.waiting" : "end.open", { count: open.length }),
    describeNextGame(view),
    waits ? say("end.waiting", awaited) : say("end.ready", ready),
  ];
  return lines.filter(Boolean).join(" ");
}

/** @type {(view: TableView) => boolean} */
const isDeserted = ({ rated, seats }) => rated && seats.some(({ left, away }) => left || away);

export class Result {
  node = h("section", { class: "panel ending", hidden: true, "aria-label": t("end.result") });
  reopenButton = button(t("end.result"), () => this.#setOpen(true), "primary");
  /** @type {PlayedView | null} */
  #view = null;
  // These last from view to view, so that neither the focus nor a tap under way is lost.
  #tally = h("div", "tally");
  #status = h("p", { class: "waiting", role: "status" });
  #againLabel = h("span");
  #again = button(
    [icon("again"), this.#againLabel],
    () => this.#view && !isDeserted(this.#view.live) && this.#uses.commands.rematch(this.#view.live),
    "primary",
  );
  #another = button([icon("search"), t("find.another")], () => {
    const preset = this.#view?.preset ?? null;
    this.#uses.commands.leave(() => findAnother(preset));
  });
  #sit = button(t("lobby.sit"), () => this.#uses.lobby.open(), "primary");
  #invite = button(t("invite"), () => this.#uses.lobby.invite());
  #addBot = button(t("lobby.add-bot"), () => this.#uses.lobby.addBot());
  #seats = button(t("lobby.seats.host"), () => this.#uses.lobby.open());
  #start = button("", () => this.#uses.lobby.start());
  #change = button(t("setup.change"), () => this.#uses.lobby.chooseGame());
  #ownSeat = button(t("table.own-seat"), explainOtherDevice);
  #uses;

  /**
   * @param {object} uses
   * @param {Pick<Commands, "rematch" | "leave">} uses.commands
   * @param {Pick<Lobby, "open" | "invite" | "addBot" | "start" | "chooseGame">} uses.lobby
   * @param {Pick<DealChecker, "button">} uses.dealChecker
   * @param {HTMLElement} uses.room the box that the panel must fit in
   * @param {AbortSignal} uses.signal
   */
  constructor(uses) {
    this.#uses = uses;
    this.reopenButton.hidden = true;
    assign(this.#again, { "data-again": true });
    this.node.addEventListener("keydown", (event) => event.key === "Escape" && this.#setOpen(false));
    const sizes = new ResizeObserver(() => this.#fit());
    sizes.observe(uses.room);
    uses.signal.addEventListener("abort", () => sizes.disconnect());
  }

  /** @param {PlayedView} view */
  draw(view) {
    const { outcome, seat } = view;
    const before = this.#view;
    this.#view = outcome && view;
    if (!outcome) {
      if (before) fill(this.node).hidden = this.reopenButton.hidden = true;
      return;
    }
    const isNew = before?.game !== view.game;
    if (isNew || before.seat !== seat) this.#drawGame(view, outcome);
    this.#drawSeats(view.live);
    if (!isNew) return;
    if (seat !== null) playSound(outcome.losers.includes(seat) ? "lose" : "win");
    this.#setOpen(true);
  }

  /**
   * @param {PlayedView} view
   * @param {Outcome} outcome
   */
  #drawGame(view, outcome) {
    const more = h(
      "div",
      "more",
      this.#another,
      this.#start,
      this.#invite,
      this.#addBot,
      reviewButton(view),
      this.#seats,
      this.#change,
      this.#ownSeat,
    );
    fill(
      this.node,
      ...outcomeNodes(view, outcome),
      this.#tally,
      h(
        "div",
        "stack next",
        ratingChange(view),
        gameEffect(view),
        this.#status,
        this.#again,
        this.#sit,
        more,
        this.#uses.dealChecker.button(view),
      ),
      iconButton("close", t("close"), () => this.#setOpen(false)),
    );
  }

  /** @param {TableView} view */
  #drawSeats(view) {
    const { seat, seats, with_friends: withFriends } = view;
    const [seated, hosts, free] = [seat !== null, isHost(view), seats.some(({ open }) => open)];
    this.#tally.hidden = (!withFriends || view.rated) && view.tally.games < 2;
    fillIfChanged(this.#tally, ...tallyOf(view));
    fillIfChanged(this.#status, statusOf(view));
    fillIfChanged(this.#againLabel, t(isShared(view) ? "end.rematch" : "end.again"));
    const ready = seat !== null && Boolean(seats[seat].ready);
    const deserted = isDeserted(view);
    // It stays in its place, so that a tap meant for it doesn't start a search.
    setEnabled(this.#again, !ready && !deserted);
    this.#another.hidden = !seated || !view.rated || !host.pairing;
    this.#another.classList.toggle("primary", deserted);
    // With a seat to fill, the ways to fill it need the room.
    this.#again.hidden = !seated || (ready && free);
    this.#sit.hidden = seated || !free;
    this.#invite.hidden = !seated || !free;
    this.#addBot.hidden = !hosts || !free;
    this.#start.hidden = !startLabel(view);
    fillIfChanged(this.#start, startLabel(view));
    this.#seats.hidden = !hosts || !withFriends;
    this.#change.hidden = !seated || withFriends;
    this.#ownSeat.hidden = seated || nearby.roleAt(view.table_id) !== null;
    this.#fit();
  }

  /** Before the panel scrolls, it leaves out what the toolbar, the menu and the list of seats also have. */
  #fit() {
    if (this.node.hidden) return;
    const spare = [this.#tally, this.#invite, this.#addBot, ...this.node.querySelectorAll(".deal-check:not(.failed)")];
    for (const part of spare) part.classList.remove("no-room");
    for (const part of spare) part.classList.toggle("no-room", this.node.scrollHeight > this.node.clientHeight);
  }

  /** @param {boolean} open */
  #setOpen(open) {
    this.node.hidden = !open;
    this.reopenButton.hidden = open;
    this.#fit();
    (open ? this.node.querySelector("h2") : this.reopenButton)?.focus({ preventScroll: true });
  }
}
