// The way from a game's end to its review.

import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { navigate } from "../../core/router.js";
import { button } from "../../core/widgets.js";
import { addressOf } from "../../shared/study/past-games.js";
import { rememberTable } from "../../shared/tables/table-watch.js";

/** @import { TableView } from "../../core/protocol.js" */

/** @param {TableView} view */
export function reviewButton({ table_id: table, game_id: id, played_as: seat, with_friends: withFriends }) {
  if (!id) return null;
  const open = () => {
    if (withFriends) rememberTable({ table, game: id });
    navigate(addressOf({ game_id: id, seat: seat ?? 0 }, { review: seat !== null }));
  };
  return button(seat === null ? [icon("play"), t("replay")] : [icon("review"), t("review")], open);
}
