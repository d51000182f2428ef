// What has happened between two views that the cards don't show, in words.

import { nameOf } from "../../board/characters.js";
import { h } from "../../core/dom.js";
import { rich, t } from "../../core/i18n.js";
import { settings } from "../../core/settings.js";
import { engineNotice } from "../../shared/choosing/levels.js";
import { freshHostInfo } from "../../shared/host-info.js";
import { isHost } from "./changes.js";
import { changesBetween } from "./next-game.js";
import { findSeat } from "./played.js";
import { tellRatedNews } from "./rated.js";
import { waitedFor } from "./stand-in.js";

/** @import { Seat, TableView } from "../../core/types.js" */
/** @import { Countdown } from "./notices.js" */
/** @import { TableScreen } from "./screen.js" */
/** @typedef {[topic: string, key: string | false | undefined]} News without a key, there is none */

const LONGEST_CHANGES = 56; // characters

/**
 * @param {TableView} view
 * @param {number} seat
 */
const named = (view, seat) => h("bdi", {}, nameOf(view, seat));

/**
 * @param {Seat | undefined} was
 * @param {Seat} now
 * @param {TableView} view
 * @returns {News[]}
 */
function ownNews(was, now, view) {
  const chosen = settings.name.trim().split(/\s+/).join(" ");
  // One who has sat down for a game still to come; a linked device may open any game under way.
  const arrives = !was && (view.phase === "lobby" || view.played_as === null || view.moves === 0);
  return [
    ["name", arrives && view.with_friends && chosen !== "" && chosen !== now.name && "news.name"],
    ["absence", (now.stand_in_moves ?? 0) > (was?.stand_in_moves ?? 0) && "news.played-for-you"],
    ["clock", was && (now.timeouts ?? 0) > (was.timeouts ?? 0) && "news.timeout.you"],
    ["resigned", !view.outcome && now.resigned && !was?.resigned && "news.resigned.you"],
  ];
}

/**
 * @param {Seat | undefined} was
 * @param {Seat} now
 * @param {TableView} view
 * @param {boolean} missed
 * @returns {News[]}
 */
function othersNews(was, now, view, missed) {
  if (view.phase === "lobby" || now.kind !== "human") return [];
  if (view.phase === "over") {
    const sits = was?.open && !now.open && (was.left && was.name === now.name ? "news.back" : "news.sat-down");
    return [["absence", was && now.left && !was.left ? "news.left" : sits]];
  }
  if (now.resigned) return [["absence", !was?.resigned && "news.resigned"]];
  // Only one who says that he is leaving gets a stand-in without having been away first.
  const goes = was && !was.away && !missed ? "news.left.stand-in" : "news.stand-in";
  return [
    ["absence", now.stand_in ? !was?.stand_in && goes : was?.stand_in && !now.away && "news.back"],
    ["clock", was && (now.timeouts ?? 0) > (was.timeouts ?? 0) && "news.timeout"],
  ];
}

/**
 * For whichever of the absent is waited for the shortest.
 * @param {TableView} view
 * @returns {Countdown | null}
 */
function countdownOf(view) {
  const absent = waitedFor(view);
  if (absent !== null) {
    const line = () => rich("news.away.waiting", { name: named(view, absent) });
    return { topic: `waiting ${absent}`, ends: Number.POSITIVE_INFINITY, line };
  }
  const over = view.phase === "over";
  const [first] = view.seats
    .flatMap(({ wait_ms: ms, resigned }, seat) =>
      ms && (over || (view.playing.includes(seat) && !resigned)) ? [{ seat, ms }] : [],
    )
    .sort((a, b) => a.ms - b.ms);
  if (!first || (over && view.rated)) return null;
  const key = view.rated ? "rated.away" : over ? "news.away.between" : "news.away";
  return {
    topic: `${key} ${first.seat}`,
    ends: performance.now() + first.ms,
    line: (seconds) => rich(key, { name: named(view, first.seat), seconds }),
  };
}

/**
 * @param {TableScreen} table
 * @param {TableView | null} before
 * @param {TableView} view
 */
async function tellOfEngine(table, before, { phase, game, warming_up: warming }) {
  if (phase !== "playing") return;
  if (before?.warming_up && !warming) table.notices.tell("engine", [t("engine.ready")]);
  else if (warming && game !== before?.game) {
    const { engine } = await freshHostInfo();
    if (table.view?.warming_up) table.notices.tell("engine", [engineNotice(engine)]);
  }
}

/**
 * Tell all but the host what he has changed.
 * @param {TableScreen} table
 * @param {TableView} before
 * @param {TableView} view
 */
function tellOfChanges({ notices }, before, view) {
  if (isHost(view)) {
    if (before.seat !== null && !isHost(before)) notices.tell("host", [t("series.host")]);
    return;
  }
  const changes = changesBetween(before, view).join(", ");
  // The lobby and the result list them all, but a notice has little room.
  const key = changes.length > LONGEST_CHANGES ? "series.changed.much" : "series.changed";
  if (changes) notices.tell("rules", [t(key, { changes })]);
}

/**
 * A seat in the view before. Where a chair has been taken away, the later ones had higher numbers.
 * @param {TableView} before
 * @param {TableView} view
 * @param {number} seat
 * @returns {Seat | undefined}
 */
function seatBefore(before, view, seat) {
  if (seat === view.seat && before.seat !== null) return before.seats[before.seat];
  const shifted = view.seats.length < before.seats.length;
  return before.seats[shifted ? findSeat(before.seats, view.seats[seat], seat) : seat];
}

/**
 * @param {TableScreen} table
 * @param {TableView | null} before
 * @param {TableView} view
 * @param {boolean} missed whether there may have been views in between
 */
export function tellNews(table, before, view, missed) {
  const { notices } = table;
  notices.setCountdown(countdownOf(view));
  if (view.rated) return tellRatedNews(table, before, view);
  const sitsDown = view.seat !== null && before?.seat === null;
  if (sitsDown || (before?.outcome && before.game !== view.game)) notices.dropNews();
  const full = (/** @type {TableView} */ { seats }) => !seats.some(({ open }) => open);
  if (view.seat === null && full(view) && !(before && full(before))) notices.tell("full", [t("news.full")]);
  for (const [seat, now] of view.seats.entries()) {
    const was = before ? seatBefore(before, view, seat) : undefined;
    // No bot plays on for anyone once the game is over.
    if (view.outcome && !before?.outcome) notices.dropNews(`${seat === view.seat ? "resigned" : "absence"} ${seat}`);
    const news =
      seat === view.seat ? ownNews(sitsDown ? undefined : was, now, view) : othersNews(was, now, view, missed);
    for (const [topic, key] of news) {
      if (key) notices.tell(`${topic} ${seat}`, rich(key, { name: named(view, seat), count: now.stand_in_moves ?? 0 }));
    }
  }
  if (before) tellOfChanges(table, before, view);
  tellOfEngine(table, before, view);
}
