// A table without a clock waits for one who is away, until another player lets a bot play for him.

import { nameOf } from "../../board/characters.js";
import { assign } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { button } from "../../core/widgets.js";
import { waitedFor } from "./views.js";

/** @import { Board } from "../../board/board.js" */
/** @import { TableView } from "../../core/protocol.js" */
/** @import { Commands } from "./commands.js" */

/** @param {{board: Pick<Board, "actions">, send: Commands["send"]}} uses */
export function standIn({ board, send }) {
  /** @type {number | null} */
  let absent = null;
  const ask = () => absent !== null && send({ type: "stand_in", seat: absent });
  const node = button(t("table.stand-in"), ask, "stand-in");
  node.hidden = true;
  board.actions.append(node);
  return {
    /** @param {TableView} view */
    shown(view) {
      absent = view.seat === null ? null : waitedFor(view);
      const label = absent !== null && t("table.stand-in.for", { name: nameOf(view, absent) });
      assign(node, { hidden: !label, "aria-label": label, title: label });
    },
  };
}
