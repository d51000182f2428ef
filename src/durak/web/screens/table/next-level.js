// After a good game against bots, the offer of the next level to one who is ready for it.

import { backend } from "../../backend/index.js";
import { h } from "../../core/dom.js";
import { Refusal } from "../../core/refusal.js";
import { nextLevelButton } from "../../shared/player/rating.js";

/** @import { Feature } from "./features.js" */

/** @returns {Feature} */
export function nextLevel() {
  return {
    endActions({ outcome, seat, helped, with_friends: withFriends }) {
      if (withFriends || helped || seat === null || outcome?.losers.includes(seat)) return [];
      const place = h("span", { hidden: true });
      backend.history().then(
        ({ rating }) => place.replaceWith(nextLevelButton(rating) ?? ""),
        (error) => error instanceof Refusal || Promise.reject(error),
      );
      return [place];
    },
  };
}
