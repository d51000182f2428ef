// What can be done with a stored game.

import { backend } from "../../backend/index.js";
import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { userAction } from "../../core/refusal.js";
import { settings } from "../../core/settings.js";
import { saveFile } from "../device/saving-files.js";
import { openTable } from "../tables/saved-seats.js";

/** @import { PastGame } from "../../backend/types.js" */
/** @import { Entry } from "../menu/menu.js" */

/**
 * @param {Pick<PastGame, "game_id" | "seat" | "watched"> & {result?: string}} game
 * @param {{review?: boolean, move?: number, open?: boolean}} [options]
 */
export function addressOf(
  { game_id: id, seat, result, watched = result === "watched" },
  { review = false, move, open = false } = {},
) {
  const query = [`seat=${seat}`, move !== undefined && `move=${move}`, open && "open=1", watched && "watched=1"];
  return `/games/${id}${review ? "/review" : ""}?${query.filter(Boolean).join("&")}`;
}

/** Sit down in a game after so many of its moves. Bots keep their seats, and take those of other people. */
export const playFrom = userAction((/** @type {PastGame} */ game, /** @type {number} */ moves) => {
  const level = (/** @type {string} */ kind) =>
    [kind, settings.level].find((one) => host.levels.includes(one)) ?? "normal";
  const seats = game.seats.map(({ kind }, seat) => (seat === game.seat ? "human" : level(kind)));
  return openTable({ seats, from: { game: game.game_id, moves } });
});

/**
 * @param {PastGame} game
 * @returns {Entry[]}
 */
export function gameEntries(game) {
  const save = userAction(async () => saveFile(await backend.record(game.game_id), t("save.record")));
  return [
    !game.outcome && { icon: "play", label: "game.continue", run: () => playFrom(game, game.moves) },
    { icon: "again", label: "game.same-deal", run: () => playFrom(game, 0) },
    { icon: "download", label: "game.download", run: save },
  ].filter((entry) => !!entry);
}
