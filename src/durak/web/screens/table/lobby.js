// Gathering round a table: who sits where, sitting down, and the host's changes.

import { nearby } from "../../backend/index.js";
import { nameOf, portraitOf } from "../../board/characters.js";
import { assign, fill, fillIfChanged, h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { addMessages, listOf, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { userAction } from "../../core/refusal.js";
import { ask, button, iconButton, openDialog, toast } from "../../core/widgets.js";
import messages from "../../messages/friends.js";
import { levelFace, levelName } from "../../shared/choosing/levels.js";
import { nameField, openSetup } from "../../shared/choosing/setup.js";
import { rulesForPlayers } from "../../shared/choosing/variants.js";
import { freshHostInfo } from "../../shared/host-info.js";
import { explainOtherDevice, openPrivateLink } from "../../shared/player/private-link.js";
import { sitDown } from "../../shared/tables/saved-seats.js";
import { changesAt } from "./changes.js";
import { invitation } from "./invitation.js";
import { reconnectButton } from "./nearby.js";
import { describeTable, openFriendsGame, openSoloGame } from "./next-game.js";
import { vacantPortrait } from "./score.js";
import { isHost } from "./views.js";

/** @import { TableConnection } from "../../backend/types.js" */
/** @import { TableView } from "../../core/protocol.js" */
/** @import { Commands } from "./commands.js" */
/** @import { State } from "./state.js" */

addMessages(messages);

/**
 * Whether the cards are dealt as soon as this seat is filled.
 * @param {TableView} view
 * @param {number} filled
 */
const dealsAtOnce = ({ seats, phase }, filled) =>
  seats.every(
    ({ open, kind, ready, away }, seat) =>
      seat === filled || (!open && (phase === "lobby" || kind !== "human" || (ready && !away))),
  );

/**
 * The words for going on without the free seats, if the viewer may do that.
 * @param {TableView} view
 */
export function startLabel(view) {
  const count = view.seats.filter(({ open }) => !open).length;
  return isHost(view) && count < view.seats.length && host.options.players.includes(count) && t(`lobby.start.${count}`);
}

/**
 * @param {string} about
 * @param {string} label
 * @param {() => unknown} run
 */
const otherDevice = (about, label, run) =>
  h(
    "div",
    "other-device",
    h("p", {}, about),
    button([icon("key"), label], () => run()),
  );

/** The way for a player's own seat to another device, which the invitation is not. */
const ownLink = () => otherDevice(t("lobby.own-link"), t("link.title"), openPrivateLink);

export class Lobby {
  #seats = h("ol", "seating");
  #status = h("p", { class: "waiting", role: "status" });
  #rules = h("p", "summary");
  #changeRules = button([icon("settings"), t("series.rules")], () => this.chooseGame(), "quiet");
  #game = h("div", "table-rules", this.#rules, this.#changeRules);
  #addChair = button(
    [icon("plus"), t("lobby.add-chair")],
    () => this.#state.view && this.#changes.addChair(this.#state.view),
  );
  #start = button("", () => this.start());
  #form = h("form", "field-row");
  #ownLink = ownLink();
  #findSeat = otherDevice(t("lobby.seated-elsewhere"), t("table.own-seat"), explainOtherDevice);
  /** @type {HTMLDialogElement[]} Those that make no sense once the cards are dealt. */
  #dialogs = [];
  /** @type {ReturnType<typeof openFriendsGame> | undefined} */
  #rulesForm;
  // The seat itself comes with the next view, as it does to the player's other tabs.
  #sit = userAction(async (/** @type {number | undefined} */ seat) => {
    const { view, id } = this.#state;
    if (!view) return;
    await sitDown(id, { game: view.game + 1, commitment: view.next_commitment }, seat);
    this.#uses.connection.check();
  });
  #state;
  #uses;
  #changes;
  #seating;
  #reconnect;

  /**
   * @param {Readonly<Pick<State, "id" | "view" | "status">>} state
   * @param {object} uses
   * @param {Pick<Commands, "send" | "rematch">} uses.commands
   * @param {Pick<TableConnection, "check">} uses.connection
   * @param {AbortSignal} uses.signal
   */
  constructor(state, uses) {
    this.#state = state;
    this.#uses = uses;
    // On a phone the list of seats covers it.
    const hidesNotice = () => document.querySelector("dialog.seats") !== null;
    this.#changes = changesAt(state, { commands: uses.commands, toast, hidesNotice });
    fill(this.#form, nameField(), h("button", { type: "submit", class: "button primary" }, t("lobby.sit")));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#sit(undefined);
    });
    const chairs = h("div", "more chairs", this.#addChair, this.#start);
    // He is to read it before he sits down.
    const trust = nearby.roleAt(state.id) === "guest" && h("p", "aside", t("nearby.trust.guest"));
    this.#reconnect = reconnectButton(state.id);
    this.#seating = h(
      "div",
      "stack",
      this.#form,
      trust,
      this.#reconnect,
      this.#seats,
      this.#status,
      chairs,
      this.#findSeat,
    );
  }

  /** A private link moves a seat to another device only on a server. */
  get #hasLinks() {
    return !nearby.roleAt(this.#state.id);
  }

  /** The whole screen, for the time before the first deal. */
  page() {
    const head = h("header", {}, h("h2", {}, t("lobby.title")), this.#game);
    return h("div", "lobby felt", h("div", "panel", head, this.#seating, invitation(this.#state.id), this.#ownLink));
  }

  /** The same between two games. */
  open() {
    const { view } = this.#state;
    if (view?.phase !== "over") return;
    const body = [this.#game, this.#seating, invitation(this.#state.id), this.#ownLink];
    this.#dialogs.push(openDialog(t(isHost(view) ? "lobby.seats.host" : "lobby.seats"), body, { look: "seats" }));
  }

  /** Between games the host changes this table's game. At any other time, it is a new table. */
  chooseGame = userAction(async () => {
    const { view } = this.#state;
    if (!view || view.phase === "playing" || !isHost(view)) return openSetup();
    if (view.with_friends) this.#rulesForm = openFriendsGame(view, this.#changes);
    else this.#dialogs.push(await openSoloGame(view, this.#changes, this.#uses.signal));
  });

  /** Go on with those who have come. */
  async start() {
    const { view } = this.#state;
    const label = view && startLabel(view);
    if (!view || !label) return;
    if (!(await this.#mayRemove(view, [...view.seats.keys()], label))) return;
    // The result, behind the list of seats, tells whom the deal still waits for.
    this.#closeDialogs();
    this.#changes.start(view);
  }

  #closeDialogs() {
    for (const dialog of this.#dialogs.splice(0)) dialog.close();
  }

  invite() {
    const seated = this.#state.view?.seat !== null;
    this.#dialogs.push(openDialog(t("invite"), [invitation(this.#state.id), seated && this.#hasLinks && ownLink()]));
  }

  /**
   * @param {TableView} view
   * @param {TableView | null} before
   */
  draw(view, before) {
    const dealt = view.game !== before?.game;
    const satDown = (view.seat === null) !== (before?.seat === null);
    if (dealt || satDown) this.#closeDialogs();
    this.#followRulesForm(view, dealt);
    if (view.phase === "playing") return;
    const open = view.seats.filter((seat) => seat.open).length;
    const awaited = view.phase === "lobby" ? "lobby.waiting" : "end.open";
    fill(this.#rules, describeTable(view));
    this.#changeRules.hidden = !isHost(view);
    this.#addChair.hidden = !isHost(view) || !host.options.players.includes(view.seats.length + 1);
    this.#start.hidden = !startLabel(view);
    fillIfChanged(this.#start, startLabel(view));
    fillIfChanged(this.#status, open > 0 ? t(awaited, { count: open }) : view.seat === null && t("news.full"));
    fillIfChanged(this.#seats, ...view.seats.map((_, seat) => this.#row(view, seat)));
    this.#reconnect.hidden = nearby.roleAt(this.#state.id) !== "host" || !view.seats.some(({ away }) => away);
    this.#ownLink.hidden = view.seat === null || !this.#hasLinks;
    this.#findSeat.hidden = view.seat !== null || !this.#hasLinks;
    this.#form.hidden = view.seat !== null || open === 0;
  }

  /**
   * @param {TableView} view
   * @param {boolean} dealt
   */
  #followRulesForm(view, dealt) {
    if (!this.#rulesForm?.dialog.open) return;
    const { dialog, picker } = this.#rulesForm;
    const { players, teams } = rulesForPlayers(picker.rules, view.seats.length);
    if (players !== picker.rules.players) picker.setVariant({ players, teams });
    if (!dealt && isHost(view)) return;
    dialog.close();
    toast(t(dealt ? "change.dealt" : "error.not-host"));
  }

  /** @param {number} [seat] the first free one, unless it is given */
  async addBot(seat = this.#state.view?.seats.findIndex(({ open }) => open)) {
    const { view } = this.#state;
    if (!view || seat === undefined || seat < 0) return;
    const choose = async (/** @type {string} */ kind) => {
      dialog.close();
      const now = this.#state.view?.seats.length === view.seats.length ? this.#state.view : view;
      const warnings = [
        now.seats[seat].left && t("lobby.add-bot.left", { name: nameOf(now, seat) }),
        dealsAtOnce(now, seat) && t("lobby.add-bot.deals"),
      ].filter(Boolean);
      if (warnings.length && !(await ask(t("lobby.add-bot.ask"), warnings.join(" "), t("lobby.add-bot")))) return;
      this.#changes.setSeat(view, seat, kind);
    };
    const buttons = [...host.levels, ...(await freshHostInfo()).guests].map((kind) =>
      assign(
        button(levelFace(kind), () => choose(kind)),
        { class: "option" },
      ),
    );
    const dialog = openDialog(t("lobby.add-bot"), [h("div", "faces", ...buttons)]);
    this.#dialogs.push(dialog);
  }

  /** @param {number} seat */
  async #free(seat) {
    const { view } = this.#state;
    if (!view) return;
    const text = t("lobby.remove.text", { name: nameOf(view, seat) });
    if (view.seats[seat].kind === "human" && !(await ask(t("lobby.remove.ask"), text, t("lobby.remove")))) return;
    this.#changes.setSeat(view, seat, "human");
  }

  /**
   * @param {number} seat
   * @param {MouseEvent} click
   */
  async #removeChair(seat, click) {
    const { view } = this.#state;
    // After the first half of a double click, another chair may have moved under the pointer.
    if (!view || click.detail > 1) return;
    if (await this.#mayRemove(view, [seat], t("lobby.remove"))) this.#changes.removeChair(view, seat);
  }

  /**
   * Ask first, if any of these chairs still waits for someone who has left.
   * @param {TableView} view
   * @param {number[]} seats
   * @param {string} yes
   */
  async #mayRemove(view, seats, yes) {
    const names = seats.filter((seat) => view.seats[seat].left).map((seat) => nameOf(view, seat));
    const text = t("lobby.remove-chair.text", { names: listOf(names) });
    return names.length === 0 || ask(t("lobby.remove-chair.ask"), text, yes);
  }

  /**
   * @param {TableView} view
   * @param {number} seat
   */
  #row(view, seat) {
    const { open, kind, away, left } = view.seats[seat];
    const hosting = isHost(view) && seat !== view.seat;
    const spare = open && host.options.players.includes(view.seats.length - 1);
    const name = open ? t("lobby.open") : nameOf(view, seat);
    const notes = [
      seat === view.seat && t("lobby.you"),
      !open && seat === view.host && t("lobby.host"),
      kind !== "human" && levelName(kind),
      left && t("lobby.left", { name: nameOf(view, seat) }),
      !open && away && t("role.away"),
      view.next_rules.teams && t("lobby.team", { number: (seat % 2) + 1 }),
    ];
    return h(
      "li",
      { class: open ? "open" : "", "data-seat": seat },
      open ? vacantPortrait() : portraitOf(view, seat),
      h("div", {}, h(open ? "span" : "bdi", "name", name), h("small", {}, notes.filter(Boolean).join(" · "))),
      hosting && open && button(t("lobby.add-bot.here"), () => this.addBot(seat)),
      hosting && spare && iconButton("minus", t("lobby.remove-chair"), (click) => this.#removeChair(seat, click)),
      hosting && !open && iconButton("close", t("lobby.free", { name }), () => this.#free(seat)),
      view.seat === null && open && view.next_rules.teams && button(t("lobby.sit-here"), () => this.#sit(seat)),
    );
  }
}
