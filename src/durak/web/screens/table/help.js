// Help at a table of bots: a hint, undo and the memory aid. And the way from any game's end to its review.

import { backend } from "../../backend/index.js";
import { positionOf } from "../../board/bout.js";
import { assign, fillIfChanged, h, setEnabled } from "../../core/dom.js";
import { addMessages, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { userAction } from "../../core/refusal.js";
import { navigate } from "../../core/router.js";
import { button, iconButton } from "../../core/widgets.js";
import messages from "../../messages/help.js";
import { withKey } from "../../shared/menu/shortcuts.js";
import { BoardNote } from "../../shared/study/board-note.js";
import { memoryLines, openMemory } from "../../shared/study/memory.js";
import { addressOf } from "../../shared/study/past-games.js";
import { savedSeat } from "../../shared/tables/saved-seats.js";
import { rememberTable } from "../../shared/tables/table-watch.js";

/** @import { TableView } from "../../core/types.js" */
/** @import { Feature } from "./features.js" */
/** @import { TableScreen } from "./screen.js" */

addMessages(messages);

/**
 * @param {TableScreen} table
 * @returns {Feature}
 */
export function help(table) {
  const { board, signal } = table;
  /** @type {TableView | null} */
  let view = null;
  const note = new BoardNote(board, "hint");
  const lines = h("div", { class: "lines", tabindex: 0, role: "group", "aria-label": t("aid") });
  const everyCard = iconButton("cards", t("aid.all"), () => view?.aid && openMemory(view, view.aid));
  const memory = h("div", { class: "board-note aid", hidden: true }, lines, everyCard);
  board.notes.prepend(memory);

  const askHint = userAction(async () => {
    const asked = view;
    if (!asked?.legal.length || !table.view || positionOf(asked) !== positionOf(table.view)) return;
    const answer = await note.waitFor(backend.hint(table.id, savedSeat(table.id)?.token));
    if (answer && positionOf(asked) === positionOf(table.view) && table.view.legal.includes(answer.move))
      note.advise(answer, note.closeButton());
  });
  const takeBack = () => table.view?.can_undo && table.commands.send({ type: "undo", ply: table.view.ply });
  const hint = withKey(iconButton("hint", t("hint"), askHint), "H", signal);
  const undo = withKey(iconButton("undo", t("undo"), takeBack), "U", signal);
  const aid = withKey(
    iconButton("memory", t("aid"), () => table.commands.send({ type: "aid", on: !table.view?.aid })),
    "M",
    signal,
  );
  const tools = [hint, undo, aid].map((tool) => assign(tool, { hidden: true }));
  board.tools.append(...tools);

  return {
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
    endActions({ game_id: id, seat, with_friends: withFriends }) {
      if (!id) return [];
      const open = () => {
        if (withFriends) rememberTable({ table: table.id, game: id });
        navigate(addressOf({ game_id: id, seat: seat ?? 0 }, { review: seat !== null }));
      };
      return [button(seat === null ? [icon("play"), t("replay")] : [icon("review"), t("review")], open)];
    },
  };
}
