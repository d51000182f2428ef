// A bot's rare word on the game. It follows from what lies open on the table and from the table's
// id, so everyone sees the same, and it tells nothing of a hand or of what the bot thinks.

import { characterOf } from "../../board/characters.js";
import { addMessages, t } from "../../core/i18n.js";
import { settings } from "../../core/settings.js";
import messages from "../../messages/sayings.js";
import { sha256 } from "./sha256.js";

/** @import { Board } from "../../board/board.js" */
/** @import { TableView } from "../../core/protocol.js" */

/**
 * @typedef {Pick<TableView, "table_id" | "game" | "seats" | "steps" | "stock" | "outcome">} OpenFacts
 * @typedef {{moment: string, seat: number, about: "takes" | "holds" | "gives" | "escapes" | "durak"}} Saying
 */

addMessages(messages);

/** Sizes of the stock. The bout that passes one may be spoken of, so there is a limit with no count to keep. */
const STOCK_MARKS = [14, 4];
const LONG_BOUT = 3; // attacks

/**
 * A number below `count`, the same for all at the table.
 * @param {OpenFacts} facts
 * @param {string} purpose
 * @param {number} count
 */
const lot = ({ table_id: table, game }, purpose, count) =>
  Number.parseInt(sha256(`${table} ${game} ${purpose}`).slice(0, 8), 16) % count;

/**
 * What a bot says if the last move has ended a bout. A game has three such moments, and most pass in silence.
 * @param {OpenFacts} facts
 * @returns {Saying | undefined}
 */
function sayingAt(facts) {
  const { seats, steps, stock, outcome } = facts;
  const end = steps.at(-1)?.end;
  const isBot = (/** @type {number} */ seat) => characterOf(seats[seat]) !== null;
  if (!end) return;
  if (outcome) {
    const bots = [...seats.keys()].filter(isBot);
    const seat = outcome.losers.find(isBot) ?? bots[lot(facts, "who", bots.length)];
    if (seat === undefined || outcome.losers.length === 0 || lot(facts, "end", 2)) return;
    return { moment: "end", seat, about: outcome.losers.includes(seat) ? "durak" : "escapes" };
  }
  const before = end.drawn.reduce((sum, [, count]) => sum + count, stock);
  const mark = STOCK_MARKS.find((size) => before > size && size >= stock);
  if (!mark || end.table.length < LONG_BOUT) return;
  const moment = `stock ${mark}`;
  if (isBot(end.defender)) return { moment, seat: end.defender, about: end.taken ? "takes" : "holds" };
  const leader = steps[steps.slice(0, -1).findLastIndex((step) => step.end) + 1].seat;
  if (end.taken && isBot(leader)) return { moment, seat: leader, about: "gives" };
}

/** @param {{board: Pick<Board, "say">}} uses */
export function sayings({ board }) {
  /** @type {TableView | undefined} */
  let last;
  /** After an undo, a moment may come again. */
  const said = new Set();
  return {
    /** @param {TableView} view */
    shown(view) {
      // What the page finds as it loads has been spoken of already.
      const isNews = view.game === last?.game && view.moves > last.moves;
      last = view;
      const saying = isNews && settings.chat && sayingAt(view);
      if (!saying || said.has(`${view.game} ${saying.moment}`)) return;
      said.add(`${view.game} ${saying.moment}`);
      board.say(saying.seat, t(`says.${characterOf(view.seats[saying.seat])}.${saying.about}`), "reaction");
    },
  };
}
