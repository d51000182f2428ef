// What has happened between two views that the cards don't show.

import { nameOf } from "../../board/characters.js";
import { settings } from "../../core/settings.js";
import { mostTimeouts } from "../../shared/tables/pairing.js";
import { changesBetween } from "./next-game.js";
import { isHost, occupantOf, waitedFor } from "./views.js";

/** @import { Seat, TableView } from "../../core/protocol.js" */
/** @typedef {[topic: string, key: string, params?: Record<string, string | number>]} News */
/** @typedef {[topic: string, key: string | false | undefined, params?: News[2]]} MaybeNews none without a key */

const LONGEST_CHANGES = 56; // characters

/**
 * @param {Seat | undefined} was
 * @param {Seat} now
 * @param {TableView} view
 * @returns {MaybeNews[]}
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
 * @returns {MaybeNews[]}
 */
function othersNews(was, now, view, missed) {
  if (view.phase === "lobby" || now.kind !== "human") return [];
  if (view.phase === "over") {
    const sits =
      was?.open && !now.open && (was.left && occupantOf(was) === occupantOf(now) ? "news.back" : "news.sat-down");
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
 * A seat in the view before. Where a chair has been taken away, the later ones had higher numbers.
 * @param {TableView} before
 * @param {TableView} view
 * @param {number} seat
 * @returns {Seat | undefined}
 */
function seatBefore(before, view, seat) {
  if (seat === view.seat) return before.seat === null ? undefined : before.seats[before.seat];
  if (view.seats.length >= before.seats.length) return before.seats[seat];
  const { played_as: played } = view.seats[seat];
  return before.seats.find((one) => view.game === before.game && played !== null && one.played_as === played);
}

/**
 * All but the host are told what he has changed.
 * @param {TableView} before
 * @param {TableView} view
 * @returns {MaybeNews}
 */
function hostNews(before, view) {
  if (isHost(view)) return ["host", before.seat !== null && !isHost(before) && "series.host"];
  const changes = changesBetween(before, view).join(", ");
  // The lobby and the result list them all, but a notice has little room.
  return [
    "rules",
    changes && (changes.length > LONGEST_CHANGES ? "series.changed.much" : "series.changed"),
    { changes },
  ];
}

/**
 * @param {TableView | null} before
 * @param {TableView} view
 * @param {boolean} missed
 * @returns {MaybeNews[]}
 */
function unratedNews(before, view, missed) {
  const full = (/** @type {TableView} */ { seats }) => !seats.some(({ open }) => open);
  /** @type {(now: Seat, seat: number) => MaybeNews[]} */
  const aboutSeat = (now, seat) => {
    const was = before ? seatBefore(before, view, seat) : undefined;
    const news = seat === view.seat ? ownNews(was, now, view) : othersNews(was, now, view, missed);
    const params = { name: nameOf(view, seat), count: now.stand_in_moves ?? 0 };
    return news.map(([topic, key]) => [`${topic} ${seat}`, key, params]);
  };
  return [
    ["full", view.seat === null && full(view) && !(before && full(before)) && "news.full"],
    ...view.seats.flatMap(aboutSeat),
    ...(before ? [hostNews(before, view)] : []),
    ["engine", view.phase === "playing" && before?.warming_up && !view.warming_up && "engine.ready"],
  ];
}

/**
 * @param {TableView | null} before
 * @param {TableView} view
 * @returns {MaybeNews[]}
 */
function ratedNews(before, view) {
  if (view.outcome) return [];
  const [was, most] = [before?.game === view.game ? before : null, mostTimeouts()];
  /** @type {(now: Seat, seat: number) => MaybeNews} */
  const aboutClock = ({ timeouts: count = 0 }, seat) => {
    const ranOut = count > (was?.seats[seat].timeouts ?? 0);
    if (seat === view.seat) return [`clock ${seat}`, ranOut && "rated.timeout.you", { count: most - count }];
    return [`clock ${seat}`, ranOut && was !== null && "rated.timeout", { name: nameOf(view, seat), count, most }];
  };
  const begins = !was && view.seat !== null && view.game === 1 && view.moves < 2;
  return [["rated", begins && "rated.begins", { count: most }], ...view.seats.map(aboutClock)];
}

/**
 * @param {TableView | null} before
 * @param {TableView} view
 * @param {boolean} missed whether there may have been views in between
 */
export function newsBetween(before, view, missed) {
  const news = view.rated ? ratedNews(before, view) : unratedNews(before, view, missed);
  return /** @type {News[]} */ (news.filter(([, key]) => key));
}

/**
 * Whether earlier news on a topic is no longer worth reading.
 * @param {string} topic
 * @param {TableView | null} before
 * @param {TableView} view
 */
export function isOutdated(topic, before, view) {
  if (view.rated) return view.outcome !== null;
  const sitsDown = view.seat !== null && before?.seat === null;
  if (sitsDown || (before?.outcome && before.game !== view.game)) return true;
  // No bot plays on for anyone once the game is over.
  const botPlays = view.seats.map((_, seat) => `${seat === view.seat ? "resigned" : "absence"} ${seat}`);
  return view.outcome !== null && !before?.outcome && botPlays.includes(topic);
}

/**
 * The wait for whichever of the absent is waited for the shortest.
 * @param {TableView} view
 * @returns {{key: string, seat: number, ms: number} | null}
 */
export function waitOf(view) {
  const absent = waitedFor(view);
  if (absent !== null) return { key: "news.away.waiting", seat: absent, ms: Number.POSITIVE_INFINITY };
  const over = view.phase === "over";
  const [first] = view.seats
    .flatMap(({ wait_ms: ms, resigned }, seat) =>
      ms && (over || (view.playing.includes(seat) && !resigned)) ? [{ seat, ms }] : [],
    )
    .sort((a, b) => a.ms - b.ms);
  if (!first || (over && view.rated)) return null;
  return { key: view.rated ? "rated.away" : over ? "news.away.between" : "news.away", ...first };
}
