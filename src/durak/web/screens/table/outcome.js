// The end of a game in words and pictures: who is the durak, and with what.

import { nameOf, ratingFigure } from "../../board/characters.js";
import { verdictOf } from "../../board/words.js";
import { h, picture } from "../../core/dom.js";
import { listOf, t } from "../../core/i18n.js";
import { signedChange } from "../../shared/player/rating.js";
import { hungSixes, leftCards, wearing } from "./left-cards.js";

/** @import { Outcome } from "../../core/protocol.js" */
/** @import { View } from "../../core/types.js" */

/**
 * @param {View} view
 * @param {Outcome} outcome
 * @param {number} hung how many sixes were hung on the durak
 * @returns {{art: string, title: string, lines: (string | false)[]}}
 */
function describeOutcome(view, { losers, reason, epaulettes, resigned }, hung) {
  if (losers.length === 0) return { art: "draw", title: t("end.draw"), lines: [t(`end.draw.${reason}`)] };
  const { seat: own, seats, rules } = view;
  const won = own !== null && !losers.includes(own);
  if (view.forfeit) {
    const { seat, cause } = view.forfeit;
    const line = t(`rated.forfeit.${cause}${seat === own ? ".you" : ""}`, { name: nameOf(view, seat) });
    return { art: won ? "victory" : "durak", title: won ? t("end.won") : verdictOf(view), lines: [line] };
  }
  const names = (/** @type {number[]} */ some) => listOf(some.map((seat) => nameOf(view, seat)));
  const gaveUp = [...seats.keys()].filter((seat) => seat === resigned || seats[seat].resigned);
  const others = gaveUp.filter((seat) => seat !== own);
  // The title of one who has lost speaks only of him and his team.
  const unnamed = losers.filter(
    (seat) => own !== null && !won && !gaveUp.includes(seat) && (rules.teams ? seat % 2 !== own % 2 : seat !== own),
  );
  const lostByResigning = won && String(others) === String(losers);
  const decorated = `${hung ? "series.hung" : "end.epaulettes"}${epaulettes.includes(own ?? -1) ? ".you" : ""}`;
  return {
    art: epaulettes.length ? "epaulettes" : won ? "victory" : "durak",
    title: won ? t(rules.players === 2 || rules.teams ? "end.won" : "end.escaped") : verdictOf(view),
    lines: [
      won && !lostByResigning && `${verdictOf(view)}.`,
      others.length < gaveUp.length && t("end.resigned.you"),
      others.length > 0 &&
        t(lostByResigning ? "end.resigned.lost" : "end.resigned", { names: names(others), count: others.length }),
      unnamed.length > 0 && t("end.also", { names: names(unnamed), count: unnamed.length }),
      epaulettes.length > 0 && t(decorated, { name: names(epaulettes), count: hung }),
    ],
  };
}

/**
 * The picture, the verdict and the durak's cards.
 * @param {View} view
 * @param {Outcome} outcome
 */
export function outcomeNodes(view, outcome) {
  const sixes = hungSixes(view, outcome);
  const { art, title, lines } = describeOutcome(view, outcome, sixes.length);
  const detail = lines.filter(Boolean).join(" ");
  // The heading takes the focus, not a button: a key pressed for the last card must not start the next game.
  const heading = h("h2", { tabindex: -1, "data-default-focus": true }, title);
  return [
    sixes.length ? wearing(view, outcome.epaulettes[0], sixes) : picture(art, "result-picture"),
    h("div", "stack verdict", heading, detail && h("p", {}, detail)),
    leftCards(view, outcome),
  ];
}

/** @param {View} view */
export function ratingChange({ seat, seats }) {
  const rating = seat !== null && seats[seat].rating;
  if (!rating) return null;
  const { change } = rating;
  if (change === null) return h("p", "rating-change", t("rated.unrated"));
  return h("p", "rating-change", t("rated.rating"), " ", h("b", {}, ratingFigure(rating)), " ", signedChange(change));
}
