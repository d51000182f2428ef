// Adds to a backend the tables that this phone hosts for others, and those that it has joined on another.

import { Refusal } from "../../core/refusal.js";
import { backendOver } from "../routes.js";
import { addTable, isVisited, knownTable, listingOf, listings, updateTable, VISITED } from "./known-tables.js";
import { closeForgotten, closeLinks, guestsAt, hasGuests, links, visitTo, watchLinks } from "./links.js";

/** @import { NewTable } from "../../core/protocol.js" */
/** @import { Backend, Socket, TableListener } from "../types.js" */

const BROKEN = 1006;

function brokenSocket() {
  /** @type {Socket} */
  const socket = { readyState: WebSocket.CLOSED, onopen: null, onmessage: null, onclose: null, send() {}, close() {} };
  setTimeout(() => socket.onclose?.({ code: BROKEN }));
  return socket;
}

/**
 * The host's phone, over whichever channel leads there at the time.
 * @param {string} table
 */
const hostsPhone = (table) =>
  backendOver({
    request: (path, init) => visitTo(table)?.request(path, init) ?? Promise.reject(new Refusal({ code: "host-away" })),
    openSocket: () => visitTo(table)?.openSocket() ?? brokenSocket(),
  });

const hostsId = (/** @type {string} */ table) => table.slice(VISITED.length);

/** @param {string} table */
function closeTable(table) {
  updateTable(table, { listing: null });
  closeLinks((other) => other === table);
}

/**
 * A guest may give up a table whose host he will never meet again. His channel stays, for the game still to end.
 * @param {string} table
 */
async function giveUp(table) {
  await hostsPhone(table)
    .unlistTable(hostsId(table))
    .catch(() => {});
  updateTable(table, { listing: null });
  return {};
}

/**
 * @param {Backend} own
 * @param {Backend} device
 * @returns {Backend}
 */
export function withNearby(own, device) {
  // Only the tab with the channels knows that the guests are there. Another would let bots play for them.
  const tabs = new BroadcastChannel("durak guests");
  const tellTabs = () => tabs.postMessage([...links.guests].flatMap(({ isUp, table }) => (isUp ? [table] : [])));
  tabs.addEventListener("message", ({ data }) => data === "who serves?" && tellTabs());
  watchLinks(tellTabs);
  addEventListener("storage", closeForgotten);
  addEventListener("beforeunload", (event) => hasGuests() && event.preventDefault());
  /** @type {string | null} The last game that was seen to end on a host's phone. */
  let ended = null;
  const collected = async (/** @type {string | undefined} */ game) => game === ended && links.visit?.collect();

  /** @type {Backend["connect"]} */
  function connectAsGuest(table, claim, listener, leaving) {
    /** @type {TableListener["message"]} */
    const message = (news) => {
      if (news.type !== "view") return listener.message(news);
      const view = { ...news, table_id: table, rated: false };
      updateTable(table, { listing: listingOf(view) });
      if (view.game_id && view.game_id !== ended) links.visit?.collect();
      ended = view.game_id ?? ended;
      listener.message(view);
    };
    /** @type {TableListener["ended"]} */
    const onEnded = (ending) => {
      updateTable(table, { listing: null });
      listener.ended(ending);
    };
    const connection = hostsPhone(table).connect(table, claim, { ...listener, message, ended: onEnded }, leaving);
    watchLinks(() => visitTo(table) && connection.check(), leaving);
    return connection;
  }

  /** @type {Backend["connect"]} */
  function connectAsHost(table, claim, listener, leaving) {
    const displaced = new AbortController();
    leaving.addEventListener("abort", () => displaced.abort());
    if (leaving.aborted) displaced.abort();
    const giveWay = (/** @type {MessageEvent} */ { data }) => {
      if (!Array.isArray(data) || !data.includes(table) || guestsAt(table).some(({ isUp }) => isUp)) return;
      displaced.abort();
      listener.ended({ code: "other-tab" });
    };
    tabs.addEventListener("message", giveWay, { signal: displaced.signal });
    tabs.postMessage("who serves?");
    let isPlaying = false;
    /** @type {TableListener["message"]} */
    const message = (news) => {
      if (news.type === "view") {
        isPlaying = news.phase === "playing";
        // The device lists it unless its only game is over, so this line is for that case alone.
        const listing = listingOf(news);
        updateTable(table, {
          listing: listing && { ...listing, phase: "over", turn: null, idle: true, series: false },
        });
      }
      listener.message(news);
    };
    /** @type {TableListener["ended"]} */
    const onEnded = (ending) => {
      // If he leaves in the middle of a game, his phone still lets the others finish it.
      if (!isPlaying) closeTable(table);
      listener.ended(ending);
    };
    return device.connect(table, claim, { ...listener, message, ended: onEnded }, displaced.signal);
  }

  return {
    ...own,

    /** @param {NewTable & {nearby?: boolean}} wish */
    async createTable({ nearby, ...request }) {
      if (!nearby) return own.createTable(request);
      const set = await device.createTable(request);
      addTable({ id: set.table });
      return set;
    },
    sit: (table, request) =>
      isVisited(table) ? hostsPhone(table).sit(hostsId(table), request) : own.sit(table, request),
    connect: (table, ...rest) =>
      (isVisited(table) ? connectAsGuest : knownTable(table) ? connectAsHost : own.connect)(table, ...rest),
    async unlistTable(table) {
      if (isVisited(table)) return giveUp(table);
      const answer = await own.unlistTable(table);
      closeTable(table);
      return answer;
    },

    async playerTables({ onLate, ...options } = {}) {
      /** @param {Awaited<ReturnType<Backend["playerTables"]>>} tables */
      const joined = (tables) =>
        [...tables, ...listings().filter((one) => !tables.some(({ table_id: id }) => id === one.table_id))].sort(
          (a, b) => (b.time ?? "").localeCompare(a.time ?? ""),
        );
      return joined(await own.playerTables({ ...options, onLate: (late) => onLate?.(joined(late)) }));
    },
    async erasePlayer() {
      if (links.visit) await giveUp(links.visit.table);
      closeLinks();
      return own.erasePlayer();
    },

    // What is asked about a game that has just ended waits until the game is here.
    standing: (game) => collected(game).then(() => own.standing(game)),
    game: (game) => collected(game).then(() => own.game(game)),
    frames: (game, ...rest) => collected(game).then(() => own.frames(game, ...rest)),
  };
}
