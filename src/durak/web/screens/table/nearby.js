// A table between phones: how others are let in, and the way back for one whose channel is lost.

import { nearby } from "../../backend/index.js";
import { assign, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { button } from "../../core/widgets.js";
import { phonesPicture } from "../../shared/nearby/pictures.js";
import { addGuest, joinNearby } from "../../shared/nearby/start.js";

/** @import { Board } from "../../board/board.js" */
/** @import { TableView } from "../../core/protocol.js" */

/**
 * It stands where a server's table has its link.
 * @param {string} table
 */
export function nearbyInvitation(table) {
  const role = nearby.roleAt(table);
  return h(
    "div",
    "nearby-card",
    phonesPicture("together"),
    h("p", {}, t(role === "host" ? "nearby.network" : "nearby.ask-host")),
    role === "host" && button([icon("plus"), t("nearby.add")], () => addGuest(table, false), "primary"),
    role === "host" && h("p", "trust", t("nearby.trust.host")),
  );
}

/**
 * For a guest, a panel over the table while he has no channel.
 * @param {string} table
 * @param {AbortSignal} signal
 */
export function hostLostPanel(table, signal) {
  if (nearby.roleAt(table) !== "guest") return null;
  const node = h(
    "section",
    "panel nearby-card host-lost",
    phonesPicture("apart"),
    h("p", { role: "status" }, t("nearby.lost")),
    button(t("nearby.reconnect"), () => joinNearby({ table }), "primary"),
    h("p", "trust", t("nearby.lost.game")),
  );
  const draw = () => assign(node, { hidden: signal.aborted || nearby.isLinkedAt(table) });
  nearby.watch(draw, signal);
  signal.addEventListener("abort", draw);
  return draw();
}

/** @param {string} table one that this phone hosts */
export const reconnectButton = (table, look = "") => button(t("nearby.reconnect"), () => addGuest(table, true), look);

/**
 * For the host, a button on the board while a guest is away and has no channel.
 * @param {string} table
 * @param {{board: Pick<Board, "actions">, signal: AbortSignal}} uses
 */
export function guestLostButton(table, { board, signal }) {
  if (nearby.roleAt(table) !== "host") return null;
  /** @type {TableView["seats"]} */
  let guests = [];
  const node = reconnectButton(table, "primary guest-lost");
  const draw = () =>
    assign(node, { hidden: !guests.some(({ away }) => away) || !nearby.lacksGuest(table, guests.length) });
  nearby.watch(draw, signal);
  board.actions.append(draw());
  return {
    /** @param {{live: TableView}} view */
    shown({ live }) {
      // The seat of one who has been cut off for long is shown as open, but is his until someone takes it.
      guests = live.seats.filter(
        ({ kind, open, left }, seat) => kind === "human" && (!open || left) && seat !== live.seat,
      );
      draw();
    },
  };
}
