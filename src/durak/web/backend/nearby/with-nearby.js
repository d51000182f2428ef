// Adds to a backend the tables that this phone hosts for others, and those that it has joined on another.

import { Refusal } from "../../core/refusal.js";
import { backendOver } from "../routes.js";
import { saveGames } from "./collecting.js";
import { addTable, isVisited, knownTable, listingOf, listings, updateTable, VISITED } from "./known-tables.js";
import {
  closeForgotten,
  closeLinks,
  hasGuests,
  lacksGuest,
  linkedTables,
  links,
  visitTo,
  watchLinks,
} from "./links.js";

/** @import { NewTable, TableView } from "../../core/protocol.js" */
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
 * For the host, who should know before he closes the table whether that costs a guest his game.
 * @param {TableView} view
 */
function whoMissed({ table_id: table, game_id: game, seat: own, seats }) {
  const { ended, missed = [] } = knownTable(table) ?? {};
  const guests = seats.flatMap(({ kind, name, away, played_as: playedAs }, seat) =>
    kind === "human" && playedAs !== null && seat !== own ? [{ who: `${seat} ${name}`, away }] : [],
  );
  const more = game && game !== ended && lacksGuest(table, guests.length) ? guests.map(({ who }) => who) : [];
  const isBack = (/** @type {string} */ one) => guests.some(({ who, away }) => who === one && !away);
  return { ended: game ?? ended, missed: [...new Set([...missed, ...more])].filter((one) => !isBack(one)) };
}

/**
 * @param {Backend} own
 * @param {Backend} device
 * @returns {Backend}
 */
export function withNearby(own, device) {
  const tabs = new BroadcastChannel("durak nearby");
  const tellTabs = () => tabs.postMessage(linkedTables());
  const askTabs = () => tabs.postMessage("who is linked?");
  tabs.addEventListener("message", ({ data }) => Array.isArray(data) || tellTabs());
  watchLinks(tellTabs);
  addEventListener("storage", closeForgotten);
  addEventListener("beforeunload", (event) => hasGuests() && event.preventDefault());
  /** @type {Promise<void> | undefined} For the game that was last seen to end on a host's phone. */
  let collecting;
  const collected = () => Promise.resolve(collecting).then(() => saveGames());

  /**
   * A table is played in the tab that has its channels. In another, a guest would be asked to reconnect, and
   * a host would let bots play for guests who are there.
   * @param {Backend["connect"]} connect
   * @returns {Backend["connect"]}
   */
  const inLinkedTab = (connect) => (table, claim, listener, leaving) => {
    const displaced = new AbortController();
    const { signal } = displaced;
    leaving.addEventListener("abort", () => displaced.abort());
    if (leaving.aborted) displaced.abort();
    const giveWay = (/** @type {MessageEvent} */ { data }) => {
      if (!Array.isArray(data) || !data.includes(table) || linkedTables().includes(table)) return;
      displaced.abort();
      listener.ended({ code: "other-tab" });
    };
    tabs.addEventListener("message", giveWay, { signal });
    watchLinks(askTabs, signal);
    askTabs();
    return connect(table, claim, listener, signal);
  };

  const connectAsGuest = inLinkedTab((table, claim, listener, leaving) => {
    /** @type {TableView | undefined} */
    let last;
    /** @type {TableListener["message"]} */
    const message = (news) => {
      if (news.type !== "view") return listener.message(news);
      // One who has only watched is sent no game, so he has none to replay.
      const view = { ...news, table_id: table, rated: false, game_id: news.played_as === null ? null : news.game_id };
      updateTable(table, { listing: listingOf(view) });
      if (view.game_id && view.game_id !== last?.game_id) collecting = visitTo(table)?.collect();
      last = view;
      listener.message(view);
    };
    /** @type {TableListener["ended"]} */
    const ended = (ending) => {
      // He has no link, so Home is his way back to a game that a bot plays for him.
      if (ending.code !== "left" || !last?.can_resign) updateTable(table, { listing: null });
      listener.ended(ending);
    };
    const connection = hostsPhone(table).connect(table, claim, { ...listener, message, ended }, leaving);
    watchLinks(() => visitTo(table) && connection.check(), leaving);
    return connection;
  });

  const connectAsHost = inLinkedTab((table, claim, listener, leaving) => {
    let isPlaying = false;
    /** @type {TableListener["message"]} */
    const message = (news) => {
      if (news.type === "view") {
        // He has left the lobby and come Back. The table has passed to a guest, who can't run it.
        if (news.seat === null) return listener.ended({ code: "table-closed" });
        isPlaying = news.phase === "playing";
        // The device lists it unless its only game is over, so this line is for that case alone.
        const listing = listingOf(news);
        updateTable(table, {
          listing: listing && { ...listing, phase: "over", turn: null, idle: true, series: false },
          ...whoMissed(news),
        });
      }
      listener.message(news);
    };
    /** @type {TableListener["ended"]} */
    const ended = (ending) => {
      // If he leaves in the middle of a game, his phone still lets the others finish it.
      if (!isPlaying) closeTable(table);
      listener.ended(ending);
    };
    return device.connect(table, claim, { ...listener, message, ended }, leaving);
  });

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
      // With a server it may be refused, and then nobody's game is to be broken off.
      const answer = await own.erasePlayer();
      if (links.visit) await giveUp(links.visit.table);
      closeLinks();
      return answer;
    },

    // These wait until a game that has just ended is here.
    history: (before) => collected().then(() => own.history(before)),
    standing: (game) => collected().then(() => own.standing(game)),
    game: (game) => collected().then(() => own.game(game)),
    frames: (...which) => collected().then(() => own.frames(...which)),
  };
}
