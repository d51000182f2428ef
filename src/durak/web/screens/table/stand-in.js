// A table without a clock waits for one who is away, until another player lets a bot play for him.

import { isAwaited } from "../../board/bout.js";
import { nameOf } from "../../board/characters.js";
import { assign } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { button } from "../../core/widgets.js";

/** @import { TableView } from "../../core/types.js" */
/** @import { Feature } from "./features.js" */
/** @import { TableScreen } from "./screen.js" */

/**
 * The seat of someone who is away, and without whom the game can't go on.
 * @param {TableView} view
 */
export function waitedFor(view) {
  if (!view.waits || view.phase !== "playing" || view.countdown) return null;
  const seat = view.seats.findIndex((one, seat) => one.away && !one.stand_in && !one.resigned && isAwaited(view, seat));
  return seat < 0 ? null : seat;
}

/**
 * @param {TableScreen} table
 * @returns {Feature}
 */
export function standIn(table) {
  /** @type {number | null} */
  let absent = null;
  const ask = () => absent !== null && table.commands.send({ type: "stand_in", seat: absent });
  const node = button(t("table.stand-in"), ask, "stand-in");
  node.hidden = true;
  table.board.actions.append(node);
  return {
    shown(view) {
      absent = view.seat === null ? null : waitedFor(view);
      const label = absent !== null && t("table.stand-in.for", { name: nameOf(view, absent) });
      assign(node, { hidden: !label, "aria-label": label, title: label });
    },
  };
}
