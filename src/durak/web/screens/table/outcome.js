// The end of a game in words and pictures: who is the durak, and the tally.

import { nameOf, portraitOf, verdictOf, whoIs } from "../../board/words.js";
import { h, picture } from "../../core/dom.js";
import { listOf, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { levelName } from "../../shared/levels.js";

/** @import { Outcome, TableView, View } from "../../core/types.js" */

/**
 * @param {View} view
 * @param {Outcome} outcome
 * @returns {{art: string, title: string, lines: (string | false)[]}}
 */
function describeOutcome(view, { losers, reason, epaulettes, resigned }) {
  if (losers.length === 0) return { art: "draw", title: t("end.draw"), lines: [t(`end.draw.${reason}`)] };
  const { seat: own, seats, rules } = view;
  const won = own !== null && !losers.includes(own);
  const names = (/** @type {number[]} */ some) => listOf(some.map((seat) => nameOf(view, seat)));
  const gaveUp = [...seats.keys()].filter((seat) => seat === resigned || seats[seat].resigned);
  const others = gaveUp.filter((seat) => seat !== own);
  // The title of one who has lost speaks only of him and his team.
  const unnamed = losers.filter(
    (seat) => own !== null && !won && !gaveUp.includes(seat) && (rules.teams ? seat % 2 !== own % 2 : seat !== own),
  );
  const lostByResigning = won && String(others) === String(losers);
  return {
    art: epaulettes.length ? "epaulettes" : won ? "victory" : "durak",
    title: won ? t(rules.players === 2 || rules.teams ? "end.won" : "end.escaped") : verdictOf(view),
    lines: [
      won && !lostByResigning && `${verdictOf(view)}.`,
      others.length < gaveUp.length && t("end.resigned.you"),
      others.length > 0 &&
        t(lostByResigning ? "end.resigned.lost" : "end.resigned", { names: names(others), count: others.length }),
      unnamed.length > 0 && t("end.also", { names: names(unnamed), count: unnamed.length }),
      epaulettes.length > 0 &&
        t(epaulettes.includes(own ?? -1) ? "end.epaulettes.you" : "end.epaulettes", { name: names(epaulettes) }),
    ],
  };
}

/**
 * The picture and the verdict.
 * @param {View} view
 * @param {Outcome} outcome
 */
export function outcomeNodes(view, outcome) {
  const { art, title, lines } = describeOutcome(view, outcome);
  const detail = lines.filter(Boolean).join(" ");
  // The heading takes the focus, not a button: a key pressed for the last card must not start the next game.
  const heading = h("h2", { tabindex: -1, "data-default-focus": true }, title);
  return [picture(art, "result-picture"), h("div", "stack verdict", heading, detail && h("p", {}, detail))];
}

export const vacantPortrait = () => h("span", "portrait vacant", icon("plus"));

/**
 * How often each has been the durak at this table, whether or not he still sits here, and who is ready for more.
 * @param {TableView} view
 */
export function tallyOf(view) {
  const { games, draws, durak, former } = view.tally;
  /** @type {(props: {}, portrait: Node, name: string, count?: number) => Node} */
  const entry = (props, portrait, name, count) =>
    h("li", props, portrait, h("bdi", "name", name), count !== undefined && h("b", {}, String(count)));
  const seated = view.seats.map(({ ready, kind, open }, seat) =>
    open
      ? entry({ class: "open" }, vacantPortrait(), t("end.free"))
      : entry({ "data-ready": ready && kind === "human" }, portraitOf(view, seat), whoIs(view, seat), durak[seat]),
  );
  const left = view.seats.flatMap((seat, index) =>
    seat.left && durak[index] ? [{ ...seat, durak: durak[index] }] : [],
  );
  const gone = [...left, ...former.toReversed()].map((one) => {
    const name = one.kind === "human" ? one.name || t("end.unnamed") : levelName(one.kind);
    const portrait = portraitOf({ seat: null, seats: [one, ...view.seats] }, 0);
    return entry({ class: "former", title: t("end.former") }, portrait, name, one.durak);
  });
  const caption = t("end.tally", { count: games }) + (draws ? `, ${t("end.draws", { count: draws })}` : "");
  return [h("p", {}, caption), h("ul", {}, ...seated, ...gone)];
}
