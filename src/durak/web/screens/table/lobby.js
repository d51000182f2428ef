// Gathering round a table: who sits where, sitting down, and the host's changes of seats.

import { nameOf, portraitOf } from "../../board/words.js";
import { assign, fill, fillIfChanged, h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { addMessages, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { userAction } from "../../core/refusal.js";
import { ask, button, iconButton, openDialog } from "../../core/widgets.js";
import messages from "../../messages/friends.js";
import { freshHostInfo } from "../../shared/host-info.js";
import { levelFace, levelName } from "../../shared/levels.js";
import { explainOtherDevice, openPrivateLink } from "../../shared/private-link.js";
import { describeRules } from "../../shared/rules-picker.js";
import { sitDown } from "../../shared/saved-seats.js";
import { nameField } from "../../shared/setup.js";
import { invitation } from "./invitation.js";
import { vacantPortrait } from "./outcome.js";

/** @import { TableView } from "../../core/types.js" */
/** @import { TableScreen } from "./screen.js" */

addMessages(messages);

/**
 * Whether the cards are dealt as soon as this seat is filled.
 * @param {TableView} view
 * @param {number} filled
 */
const dealsAtOnce = ({ seats, phase }, filled) =>
  seats.every(
    ({ open, kind, ready }, seat) => seat === filled || (!open && (phase === "lobby" || kind !== "human" || ready)),
  );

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
  #form = h("form", "field-row");
  #ownLink = ownLink();
  #findSeat = otherDevice(t("lobby.seated-elsewhere"), t("table.own-seat"), explainOtherDevice);
  /** @type {HTMLDialogElement[]} Those that make no sense once the cards are dealt. */
  #dialogs = [];
  // The seat itself comes with the next view, as it does to the player's other tabs.
  #sit = userAction(async (/** @type {number | undefined} */ seat) => {
    const { view, id, connection } = this.table;
    if (!view) return;
    await sitDown(id, { game: view.game + 1, commitment: view.next_commitment }, seat);
    connection.check();
  });

  /** @param {TableScreen} table */
  constructor(table) {
    this.table = table;
    fill(this.#form, nameField(), h("button", { type: "submit", class: "button primary" }, t("lobby.sit")));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#sit(undefined);
    });
    this.seating = h("div", "stack", this.#form, this.#seats, this.#status, this.#findSeat);
  }

  /** The whole screen, for the time before the first deal. */
  page() {
    const head = h("header", {}, h("h2", {}, t("lobby.title")), this.#rules);
    return h("div", "lobby felt", h("div", "panel", head, this.seating, invitation(this.table.id), this.#ownLink));
  }

  /** The same between two games. */
  open() {
    if (this.table.view?.phase !== "over") return;
    const body = [this.seating, invitation(this.table.id), this.#ownLink];
    this.#dialogs.push(openDialog(t("lobby.seats"), body, { look: "seats" }));
  }

  invite() {
    const seated = this.table.view?.seat !== null;
    this.#dialogs.push(openDialog(t("invite"), [invitation(this.table.id), seated && ownLink()]));
  }

  /**
   * @param {TableView} view
   * @param {TableView | null} before
   */
  draw(view, before) {
    const dealt = view.game !== before?.game;
    if (dealt || view.seat !== before.seat) for (const dialog of this.#dialogs.splice(0)) dialog.close();
    if (view.phase === "playing") return;
    const open = view.seats.filter((seat) => seat.open).length;
    const clock = view.clock ? [t("setup.clock.each", { count: view.clock.seconds })] : [];
    const awaited = view.phase === "lobby" ? "lobby.waiting" : "end.open";
    fill(this.#rules, [...describeRules(view.rules), ...clock].join(" · "));
    fillIfChanged(this.#status, open > 0 ? t(awaited, { count: open }) : view.seat === null && t("news.full"));
    fillIfChanged(this.#seats, ...view.seats.map((_, seat) => this.#row(view, seat)));
    this.#ownLink.hidden = view.seat === null;
    this.#findSeat.hidden = view.seat !== null;
    this.#form.hidden = view.seat !== null || open === 0;
  }

  /** @param {number} [seat] the first free one, unless it is given */
  async addBot(seat = this.table.view?.seats.findIndex(({ open }) => open)) {
    const { view } = this.table;
    if (!view || seat === undefined || seat < 0) return;
    const choose = async (/** @type {string} */ kind) => {
      dialog.close();
      const now = this.table.view ?? view;
      const warnings = [
        now.seats[seat].left && t("lobby.add-bot.left", { name: nameOf(now, seat) }),
        dealsAtOnce(now, seat) && t("lobby.add-bot.deals"),
      ].filter(Boolean);
      if (warnings.length && !(await ask(t("lobby.add-bot.ask"), warnings.join(" "), t("lobby.add-bot")))) return;
      this.table.commands.setSeat(view, seat, kind);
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
    const { view } = this.table;
    if (!view) return;
    const text = t("lobby.remove.text", { name: nameOf(view, seat) });
    if (view.seats[seat].kind === "human" && !(await ask(t("lobby.remove.ask"), text, t("lobby.remove")))) return;
    this.table.commands.setSeat(view, seat, "human");
  }

  /**
   * @param {TableView} view
   * @param {number} seat
   */
  #row(view, seat) {
    const { open, kind, away, left } = view.seats[seat];
    const hosting = view.seat !== null && view.host === view.seat && seat !== view.seat;
    const name = open ? t("lobby.open") : nameOf(view, seat);
    const notes = [
      seat === view.seat && t("lobby.you"),
      !open && seat === view.host && t("lobby.host"),
      kind !== "human" && levelName(kind),
      left && t("lobby.left", { name: nameOf(view, seat) }),
      !open && away && t("role.away"),
      view.rules.teams && t("lobby.team", { number: (seat % 2) + 1 }),
    ];
    return h(
      "li",
      { class: open ? "open" : "", "data-seat": seat },
      open ? vacantPortrait() : portraitOf(view, seat),
      h("div", {}, h("bdi", "name", name), h("small", {}, notes.filter(Boolean).join(" · "))),
      hosting && open && button(t("lobby.add-bot"), () => this.addBot(seat)),
      hosting && !open && iconButton("close", t("lobby.free", { name }), () => this.#free(seat)),
      view.seat === null && open && view.rules.teams && button(t("lobby.sit-here"), () => this.#sit(seat)),
    );
  }
}
