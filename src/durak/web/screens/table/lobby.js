// Gathering round a table: the link, who sits where, and sitting down.

import { backend } from "../../backend/index.js";
import { nameOf, portraitOf } from "../../board/words.js";
import { assign, fill, h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { addMessages, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { userAction } from "../../core/refusal.js";
import { refresh } from "../../core/router.js";
import { button, iconButton, openDialog } from "../../core/widgets.js";
import messages from "../../messages/friends.js";
import { freshHostInfo } from "../../shared/host-info.js";
import { levelFace, levelName } from "../../shared/levels.js";
import { linkField } from "../../shared/link-field.js";
import { describeRules } from "../../shared/rules-picker.js";
import { sitDown } from "../../shared/saved-seats.js";
import { nameField } from "../../shared/setup.js";

/** @import { TableView } from "../../core/types.js" */
/** @import { TableScreen } from "./screen.js" */

addMessages(messages);

/**
 * The table's link and its QR code.
 * @param {string} table
 */
export function invitation(table) {
  const { field: link, copyButton } = linkField(t("invite.link"));
  const warning = h(
    "p",
    { class: "note", hidden: true },
    t("invite.local"),
    " ",
    h("code", {}, "durak serve --host 0.0.0.0"),
  );
  userAction(async () => {
    const { url, local_only: localOnly } = await backend.tableLink(table);
    link.value = url;
    warning.hidden = !localOnly;
  })();
  const code = h("img", { class: "qr", alt: t("invite.qr") });
  userAction(async () => {
    code.src = `data:image/svg+xml,${encodeURIComponent(await backend.tableQrSvg(table))}`;
  })();
  const words = h("div", "stack", h("p", {}, t("invite.text")), copyButton);
  return h("div", "invitation", code, words, link, warning);
}

export class Lobby {
  #seats = h("ol", "seating");
  #status = h("p", { class: "waiting", role: "status" });
  #rules = h("p", "summary");
  #form = h("form", "field-row");
  #sit = userAction(async (/** @type {number | undefined} */ seat) => {
    const { view, id } = this.table;
    if (!view) return;
    await sitDown(id, { game: view.game + 1, commitment: view.next_commitment }, seat);
    await refresh();
  });

  /** @param {TableScreen} table */
  constructor(table) {
    this.table = table;
    fill(this.#form, nameField(), h("button", { type: "submit", class: "button primary" }, t("lobby.sit")));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#sit(undefined);
    });
    this.seating = h("div", "stack", this.#form, this.#seats, this.#status);
  }

  /** The whole screen, for the time before the first deal. */
  page() {
    const head = h("header", {}, h("h2", {}, t("lobby.title")), this.#rules);
    const panel = h("div", "panel", head, this.seating, invitation(this.table.id));
    return h("div", "lobby felt", panel);
  }

  /** The same between two games. */
  open() {
    openDialog(t("lobby.seats"), [this.seating, invitation(this.table.id)], { look: "seats" });
  }

  /** @param {TableView} view */
  draw(view) {
    const open = view.seats.filter((seat) => seat.open).length;
    const clock = view.clock ? [t("setup.clock.each", { count: view.clock.seconds })] : [];
    fill(this.#rules, [...describeRules(view.rules), ...clock].join(" · "));
    fill(this.#status, open > 0 && t("lobby.waiting", { count: open }));
    fill(this.#seats, ...view.seats.map((_, seat) => this.#row(view, seat)));
    this.#form.hidden = view.seat !== null || open === 0;
  }

  /**
   * @param {TableView} view
   * @param {number} seat
   */
  #row(view, seat) {
    const { open, kind, away } = view.seats[seat];
    const hosting = view.seat !== null && view.host === view.seat && seat !== view.seat;
    const name = open ? t("lobby.open") : nameOf(view, seat);
    const notes = [
      seat === view.seat && t("lobby.you"),
      seat === view.host && t("lobby.host"),
      kind !== "human" && levelName(kind),
      !open && away && t("role.away"),
      view.rules.teams && t("lobby.team", { number: (seat % 2) + 1 }),
    ];
    const free = () => this.table.send({ type: "set_seat", seat, kind: "human" });
    return h(
      "li",
      { class: open ? "open" : "", "data-seat": seat },
      open ? h("span", "portrait vacant", icon("plus")) : portraitOf(view, seat),
      h("div", {}, h("bdi", "name", name), h("small", {}, notes.filter(Boolean).join(" · "))),
      hosting && open && button(t("lobby.add-bot"), () => this.#pickBot(seat)),
      hosting && !open && iconButton("close", t("lobby.free", { name }), free),
      view.seat === null && open && view.rules.teams && button(t("lobby.sit-here"), () => this.#sit(seat)),
    );
  }

  /** @param {number} seat */
  async #pickBot(seat) {
    const buttons = [...host.levels, ...(await freshHostInfo()).guests].map((kind) => {
      const choose = () => {
        this.table.send({ type: "set_seat", seat, kind });
        dialog.close();
      };
      return assign(button(levelFace(kind), choose), { class: "option" });
    });
    const dialog = openDialog(t("lobby.add-bot"), [h("div", "faces", ...buttons)]);
  }
}
