// The ways on from a game's end, besides another game at its table.

import { backend } from "../../backend/index.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { Refusal } from "../../core/refusal.js";
import { navigate } from "../../core/router.js";
import { button } from "../../core/widgets.js";
import { nextLevelButton } from "../../shared/player/rating.js";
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

/**
 * After a good game against bots, the offer of the next level to one who is ready for it.
 * @param {TableView} view
 */
export function nextLevelOffer({ outcome, seat, helped, with_friends: withFriends }) {
  if (withFriends || helped || seat === null || outcome?.losers.includes(seat)) return null;
  const place = h("span", { hidden: true });
  backend.history().then(
    ({ rating }) => place.replaceWith(nextLevelButton(rating) ?? ""),
    (error) => error instanceof Refusal || Promise.reject(error),
  );
  return place;
}
