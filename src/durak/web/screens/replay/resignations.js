// Who resigned from a stored game, and when.

import { isYou, nameOf } from "../../board/characters.js";
import { t } from "../../core/i18n.js";

/** @import { PastGame } from "../../backend/types.js" */
/** @import { View } from "../../core/types.js" */

/** @type {(game: Pick<View, "seat" | "seats">, seat: number, key: string) => string} */
const about = (game, seat, key) => t(isYou(game, seat) ? `${key}.you` : key, { name: nameOf(game, seat) });

/**
 * The resignations that came right after this frame's move, in words. A forfeit is stored as one.
 * @param {View} view
 */
export function resignationsAt(view) {
  if (view.forfeit) return [about(view, view.forfeit.seat, `replay.forfeit.${view.forfeit.cause}`)];
  return view.seats.flatMap(({ resigned_after: after }, seat) => {
    if (after === view.moves) return [about(view, seat, "replay.resigns-to-bot")];
    return view.outcome?.resigned === seat ? [about(view, seat, "replay.resigns")] : [];
  });
}

/**
 * Those that an old record doesn't place, in words.
 * @param {PastGame} game
 */
export function unrecordedResignations(game) {
  return (game.unrecorded_resignations ?? []).map((seat) => about(game, seat, "replay.resigned-sometime"));
}
