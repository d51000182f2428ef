// The end of a game: who is the durak, the tally, and what to do next.

import { nameOf, portraitOf, verdictOf, whoIs } from "../../board/words.js";
import { h, picture } from "../../core/dom.js";
import { listOf, t } from "../../core/i18n.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Outcome, TableView, View } from "../../core/types.js" */

/**
 * @param {View} view
 * @param {Outcome} outcome
 * @returns {{art: string, title: string, lines: (string | false)[]}}
 */
function describeOutcome(view, { losers, reason, epaulettes, resigned }) {
  if (losers.length === 0) return { art: "draw", title: t("end.draw"), lines: [t(`end.draw.${reason}`)] };
  const won = view.seat !== null && !losers.includes(view.seat);
  const decorated = listOf(epaulettes.map((seat) => nameOf(view, seat)));
  return {
    art: epaulettes.length ? "epaulettes" : won ? "victory" : "durak",
    title: won ? t(view.rules.players === 2 || view.rules.teams ? "end.won" : "end.escaped") : verdictOf(view),
    lines: [
      won && `${verdictOf(view)}.`,
      resigned !== null &&
        t(resigned === view.seat ? "end.resigned.you" : "end.resigned", { name: nameOf(view, resigned) }),
      epaulettes.length > 0 &&
        t(epaulettes.includes(view.seat ?? -1) ? "end.epaulettes.you" : "end.epaulettes", { name: decorated }),
    ],
  };
}

/**
 * How often each seat has been the durak at this table, and who is ready for more.
 * @param {TableView} view
 */
export function tallyOf(view) {
  const { games, draws, durak } = view.tally;
  const seats = view.seats.map(({ ready, kind }, seat) =>
    h(
      "li",
      { "data-ready": ready && kind === "human" },
      portraitOf(view, seat),
      h("bdi", "name", whoIs(view, seat)),
      h("b", {}, String(durak[seat])),
    ),
  );
  const caption = t("end.tally", { count: games }) + (draws ? `, ${t("end.draws", { count: draws })}` : "");
  return h("div", "tally", h("p", {}, caption), h("ul", {}, ...seats));
}

/**
 * @param {View} view
 * @param {Outcome} outcome
 * @param {...Child} more what follows the verdict
 */
export function outcomeNodes(view, outcome, ...more) {
  const { art, title, lines } = describeOutcome(view, outcome);
  const detail = lines.filter(Boolean).join(" ");
  return [picture(art, "result-picture"), h("div", "stack", h("h2", {}, title), detail && h("p", {}, detail), ...more)];
}
