// Help at a table of bots: a hint, undo and the memory aid.

import { backend } from "../../backend/index.js";
import { positionOf } from "../../board/bout.js";
import { assign, fillIfChanged, h, setEnabled } from "../../core/dom.js";
import { addMessages, t } from "../../core/i18n.js";
import { userAction } from "../../core/refusal.js";
import { iconButton } from "../../core/widgets.js";
import messages from "../../messages/help.js";
import { withKey } from "../../shared/menu/shortcuts.js";
import { BoardNote } from "../../shared/study/board-note.js";
import { memoryLines, openMemory } from "../../shared/study/memory.js";
import { savedSeat } from "../../shared/tables/saved-seats.js";

/** @import { Board } from "../../board/board.js" */
/** @import { TableView } from "../../core/protocol.js" */
/** @import { Commands } from "./commands.js" */
/** @import { Latest } from "./state.js" */

addMessages(messages);

/**
 * @param {Latest} latest
 * @param {{board: Board, send: Commands["send"], signal: AbortSignal}} uses
 */
export function help(latest, { board, send, signal }) {
  /** @type {TableView | null} */
  let view = null;
  const note = new BoardNote(board, "hint");
  const lines = h("div", { class: "lines", tabindex: 0, role: "group", "aria-label": t("aid") });
  const everyCard = iconButton("cards", t("aid.all"), () => view?.aid && openMemory(view, view.aid));
  const memory = h("div", { class: "board-note aid", hidden: true }, lines, everyCard);
  board.notes.prepend(memory);

  const askHint = userAction(async () => {
    const asked = view;
    if (!asked?.legal.length || !latest.view || positionOf(asked) !== positionOf(latest.view)) return;
    const answer = await note.waitFor(backend.hint(latest.id, savedSeat(latest.id)?.token));
    if (answer && positionOf(asked) === positionOf(latest.view) && latest.view.legal.includes(answer.move))
      note.advise(answer, note.closeButton());
  });
  const takeBack = () => latest.view?.can_undo && send({ type: "undo", ply: latest.view.ply });
  const hint = withKey(iconButton("hint", t("hint"), askHint), "H", signal);
  const undo = withKey(iconButton("undo", t("undo"), takeBack), "U", signal);
  const aid = withKey(
    iconButton("memory", t("aid"), () => send({ type: "aid", on: !latest.view?.aid })),
    "M",
    signal,
  );
  const tools = [hint, undo, aid].map((tool) => assign(tool, { hidden: true }));
  board.tools.append(...tools);

  return {
    /** @param {TableView} next */
    shown(next) {
      if (!view || next.outcome || positionOf(next) !== positionOf(view)) note.show();
      view = next;
      for (const tool of tools) tool.hidden = !view.can_help || !view.playing.includes(view.seat ?? -1);
      setEnabled(hint, view.legal.length > 0);
      setEnabled(undo, view.can_undo);
      assign(aid, { "aria-pressed": String(Boolean(view.aid)) });
      memory.hidden = !view.aid || aid.hidden;
      if (view.aid) fillIfChanged(lines, ...memoryLines(view, view.aid));
    },
  };
}
