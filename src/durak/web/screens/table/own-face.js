// The face that the player has picked goes with him to a table where he already sits.

import { onChange, settings } from "../../core/settings.js";
import { isShared } from "./views.js";

/** @import { TableView } from "../../core/protocol.js" */
/** @import { Commands } from "./commands.js" */

/** @param {{send: Commands["send"], signal: AbortSignal}} uses */
export function ownFace({ send, signal }) {
  /** @type {TableView | undefined} */
  let latest;
  const wear = () => {
    const seat = latest?.seats[latest.seat ?? -1];
    if (seat && (seat.face ?? "") !== settings.face)
      send({ type: "set_face", face: settings.face || null }, () => true);
  };
  onChange((changed) => "face" in changed && wear(), signal);

  /** @param {TableView} view */
  return (view) => {
    const arrives = !latest;
    latest = view;
    // He may have picked it since he was here. A browser that has none, or another name, leaves the seat's alone.
    const isHis = !isShared(view) || view.seats[view.seat ?? -1]?.name === settings.name;
    if (arrives && settings.face && isHis) wear();
  };
}
