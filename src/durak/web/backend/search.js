// The search for an opponent. It lasts while its socket is open, and begins again when that is lost.

import { randomHex } from "../core/random.js";
import { playerKey } from "./player.js";
import { ANSWER_WITHIN, checkOnWaking, closeSocket, pauseAfter } from "./reconnecting.js";

/** @import { SearchMessage, SearchNews } from "../core/protocol.js" */
/** @import { Offer, SearchListener, SearchRequest, Socket } from "./types.js" */

const [REFUSED, REPLACED] = [4001, 4002]; // close codes after which the search is over
const PING_AFTER = 10_000;

export class Search {
  /** @type {Socket | null} */
  #socket = null;
  /** @type {Offer | null} Accepted, so that the cards may be dealt at any moment. */
  #offer = null;
  #failures = 0;
  #timer = 0;
  #listening = new AbortController();

  /**
   * @param {() => Socket} open
   * @param {SearchRequest} request
   * @param {SearchListener} listener
   * @param {AbortSignal} stopping
   */
  constructor(open, request, listener, stopping) {
    this.open = open;
    this.request = request;
    this.listener = listener;
    this.stopping = stopping;
    const { signal } = this.#listening;
    checkOnWaking(() => this.#check(), signal);
    // One who has accepted must hear how that ends, or he could lose a game that he never saw.
    stopping.addEventListener("abort", () => this.#offer || this.#end(), { signal });
    if (stopping.aborted) this.#end();
    else this.#connect();
  }

  #connect() {
    this.#disconnect();
    const socket = this.open();
    let refusal = { code: "internal" };
    this.#socket = socket;
    this.#after(2 * ANSWER_WITHIN, () => this.#lost("offline"));
    socket.onopen = () => this.#send({ type: "find", player: playerKey(), ...this.request });
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "error") refusal = message;
      else this.#receive(message);
    };
    socket.onclose = ({ code }) => {
      if (code !== REFUSED && code !== REPLACED) return this.#lost(refusal.code);
      this.#end();
      this.listener.ended(refusal);
    };
  }

  /** @param {SearchNews} message */
  #receive(message) {
    this.#failures = 0;
    this.#after(PING_AFTER, () => this.#check());
    if (message.type === "waiting") {
      this.#offer = null;
      if (this.stopping.aborted) this.#end();
      else this.listener.waiting(message);
    } else if (message.type === "found") {
      // Our randomness is drawn only once the commitment is known.
      this.#offer = { commitment: message.commitment, entropy: randomHex() };
      this.#send({ type: "accept", entropy: this.#offer.entropy });
      this.listener.found();
    } else if (message.type === "paired") {
      this.#end();
      this.listener.paired(message.table, message.resumed ? null : this.#offer);
    }
  }

  #check() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return this.#connect();
    this.#send({ type: "ping" });
    this.#after(ANSWER_WITHIN, () => this.#lost("offline"));
  }

  /** @param {SearchMessage} message */
  #send(message) {
    this.#socket?.send(JSON.stringify(message));
  }

  /** @param {string} code */
  #lost(code) {
    if (this.stopping.aborted) return this.#end();
    this.#offer = null;
    this.#disconnect();
    this.#after(pauseAfter(this.#failures++), () => this.#connect());
    this.listener.lost(code === "server-full" ? code : "offline");
  }

  #disconnect() {
    const socket = this.#socket;
    this.#socket = null;
    clearTimeout(this.#timer);
    if (socket) closeSocket(socket);
  }

  #end() {
    this.#listening.abort();
    this.#disconnect();
  }

  /**
   * @param {number} ms
   * @param {() => void} action replaces whatever was planned
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
