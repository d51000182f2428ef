// The guest's side: his reply to a host's code, and requests and sockets over the channel. The host is not trusted.

import { randomHex } from "../../core/random.js";
import { Refusal } from "../../core/refusal.js";
import { LONGEST_FRAME, readCode } from "./codes.js";
import { noteEntropy, owedAt, receiveGames, saveGames } from "./collecting.js";
import { isOwnOffer } from "./hosting.js";
import { addTable, knownTable, updateTable, VISITED } from "./known-tables.js";
import { links, reportChange } from "./links.js";
import { Peer } from "./peer.js";

/** @import { Socket } from "../types.js" */
/** @import { Code } from "./codes.js" */

const [BROKEN, REFUSED] = [1006, 4001]; // close codes
const ANSWER_MS = 8000;
const LOOK_FOR_GAMES_MS = 5000;
const MOST_A_SECOND = { frames: 1000, chars: 4_000_000 };
const LONGEST_CODE = 500;
const FRAME = /^(table|spare|answer|say|close|end) (\d{1,9}) (.*)$/s;

/** @type {Set<string>} The ids of the codes that have let this tab in. */
const usedOffers = new Set();

/**
 * Throws if it is not a host's code that could let this guest in.
 * @param {string} text
 */
export function readOffer(text) {
  const offer = readCode(text);
  if (offer.from === "guest") throw new Refusal({ code: "code-of-guest" });
  if (isOwnOffer(offer.id)) throw new Refusal({ code: "code-own" });
  if (usedOffers.has(offer.id)) throw new Refusal({ code: "code-used" });
  return offer;
}

/**
 * @param {Code} offer
 * @param {AbortSignal} signal gives up, unless he is connected by then
 * @returns {Promise<{code: string, joined: Promise<string>}>} the code to show, and the table once the host has scanned it
 */
export async function makeReply(offer, signal) {
  const peer = new Peer();
  await peer.take(offer);
  const code = await peer.code("guest", offer.id);
  const visit = new Visit(peer);
  const giveUp = () => visit.table || peer.close();
  signal.addEventListener("abort", giveUp);
  if (signal.aborted) giveUp();
  visit.joined.then(
    () => usedOffers.add(offer.id),
    () => {},
  );
  return { code, joined: visit.joined };
}

export class Visit {
  /** As this phone calls it. It is empty until the host has said. */
  table = "";
  #peer;
  #lastNumber = 0;
  /** @type {Map<string, Socket>} */
  #sockets = new Map();
  /** @type {Map<string, (answer: string | null) => void>} */
  #requests = new Map();
  #received = { since: 0, frames: 0, chars: 0 };
  /** @type {(refusal?: Refusal) => void} */
  #settle = () => {};
  #timer = 0;

  /** @param {Peer} peer */
  constructor(peer) {
    this.#peer = peer;
    /** @type {Promise<string>} */
    this.joined = new Promise((resolve, reject) => {
      this.#settle = (refusal) => (refusal ? reject(refusal) : resolve(this.table));
    });
    peer.onchange = () => this.#follow();
    peer.onframe = (frame) => {
      try {
        this.#receive(frame);
      } catch (error) {
        console.warn(error);
        this.close();
      }
    };
  }

  get isUp() {
    return this.#peer.isUp;
  }

  close() {
    this.#peer.close();
  }

  /**
   * No header goes with it, so neither does the player's key.
   * @param {string} path
   * @param {RequestInit} init
   */
  request(path, { method, body = "" }) {
    if (body) noteEntropy(this.table, JSON.parse(String(body)).entropy);
    return this.#ask("ask", `${method} ${path} ${body}`);
  }

  openSocket() {
    const number = String(++this.#lastNumber);
    /** @type {Socket} */
    const socket = {
      readyState: WebSocket.OPEN,
      onopen: null,
      onmessage: null,
      onclose: null,
      send: (text) => {
        // The host knows him by the channel. His key is for his server, and must not go with a hello.
        const { player: _player, token: _token, ...message } = JSON.parse(text);
        noteEntropy(this.table, message.entropy);
        this.#peer.send(`say ${number} ${JSON.stringify(message)}`);
      },
      close: () => this.#sockets.delete(number) && this.#peer.send(`close ${number} `),
    };
    this.#sockets.set(number, socket);
    this.#peer.send(`open ${number} `);
    queueMicrotask(() => socket.onopen?.({}));
    return socket;
  }

  /** Fetch his finished games. If that fails, the next time does. */
  async collect() {
    if (owedAt(this.table).length === 0) return;
    try {
      if (receiveGames(this.table, await (await this.#ask("games", "")).json())) saveGames();
    } catch (error) {
      console.warn(error);
    }
  }

  /**
   * @param {string} verb
   * @param {string} text
   */
  async #ask(verb, text) {
    const number = String(++this.#lastNumber);
    /** @type {string | null} */
    const answer = await new Promise((resolve) => {
      this.#requests.set(number, resolve);
      setTimeout(resolve, this.isUp ? ANSWER_MS : 0, null);
      this.#peer.send(`${verb} ${number} ${text}`);
    });
    this.#requests.delete(number);
    if (answer === null) throw new Refusal({ code: "host-away" });
    return new Response(answer.slice(4), { status: Number(answer.slice(0, 3)) });
  }

  /** @param {unknown} frame */
  #receive(frame) {
    const parts = typeof frame === "string" && this.#isWithinLimits(frame) && FRAME.exec(frame);
    if (!parts) throw new Error("the host has sent too much, or what is no frame");
    const [, verb, number, text] = parts;
    if (verb === "table") this.#join(text);
    else if (verb === "end") this.#end(text === "full" ? "too-many-guests" : "table-closed");
    else if (verb === "spare") updateTable(this.table, { spare: text.slice(0, LONGEST_CODE) });
    else if (verb === "answer") this.#requests.get(number)?.(text);
    else if (verb === "say") this.#sockets.get(number)?.onmessage?.({ data: text });
    else this.#closeSocket(number, Number(text));
  }

  /** @param {string} frame */
  #isWithinLimits({ length }) {
    const now = performance.now();
    if (now - this.#received.since > 1000) this.#received = { since: now, frames: 0, chars: 0 };
    this.#received.frames += 1;
    this.#received.chars += length;
    const { frames, chars } = this.#received;
    return length <= LONGEST_FRAME && frames <= MOST_A_SECOND.frames && chars <= MOST_A_SECOND.chars;
  }

  /**
   * The host names its table first, and again after each break in the connection.
   * @param {string} id
   */
  #join(id) {
    const table = VISITED + id;
    if (!/^[a-z0-9]{16}$/.test(id) || (this.table && this.table !== table)) throw new Error("it is not this table");
    const { key = randomHex(), ...known } = knownTable(table) ?? {};
    if (!this.table) {
      addTable({ ...known, id: table, key, spare: null });
      links.visit?.close();
      [links.visit, this.table] = [this, table];
      // He may be out of the game and on Home when it ends.
      this.#timer = setInterval(() => this.#sockets.size === 0 && this.isUp && this.collect(), LOOK_FOR_GAMES_MS);
    }
    this.#breakOff();
    this.#peer.send(`join 0 ${key}`);
    this.#settle();
    this.collect();
    reportChange();
  }

  /** @param {string} code */
  async #end(code) {
    this.#settle(new Refusal({ code }));
    updateTable(this.table, { listing: null, spare: null });
    for (const [number, socket] of this.#sockets) {
      socket.onmessage?.({ data: JSON.stringify({ type: "error", code, about: null }) });
      this.#closeSocket(number, REFUSED);
    }
    await this.collect();
    this.close();
  }

  #follow() {
    if (!this.isUp) this.#breakOff();
    if (this.#peer.isClosed) {
      clearInterval(this.#timer);
      this.#settle(new Refusal({ code: "not-connected" }));
    }
    reportChange();
  }

  #breakOff() {
    for (const answer of this.#requests.values()) answer(null);
    for (const number of [...this.#sockets.keys()]) this.#closeSocket(number, BROKEN);
  }

  /**
   * @param {string} number
   * @param {number} code
   */
  #closeSocket(number, code) {
    const socket = this.#sockets.get(number);
    socket?.close();
    socket?.onclose?.({ code });
  }
}
