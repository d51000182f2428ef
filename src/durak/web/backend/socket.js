// A table's socket, which reconnects by itself. A ping follows each message: the server answers in
// order, so its pong says that the message has been dealt with.

import { Refusal } from "../core/refusal.js";
import { playerKey } from "./player.js";
import { ANSWER_WITHIN, checkOnWaking, closeSocket, pauseAfter } from "./reconnecting.js";

/** @import { Claim, ConnectionState, Ending, News, Socket, StillDue, TableListener } from "./types.js" */
/** @import { TableMessage } from "../core/protocol.js" */

/**
 * @typedef {object} Request
 * @property {TableMessage} message
 * @property {StillDue} [stillDue]
 * @property {(done: boolean) => void} resolve
 * @property {(refusal: Refusal) => void} reject
 */

const [REFUSED, LEFT] = [4001, 4002]; // close codes after which the seat is not ours to take back unasked
const PING_EVERY = 15_000;
const SLOW_AFTER = 1500;

export class TableSocket {
  /** @type {Socket | null} */
  #socket = null;
  /** @type {(Request | null)[]} For each ping that awaits its pong, the request that it follows. */
  #sent = [];
  /** @type {Request[]} Waiting for the connection. */
  #held = [];
  #online = false;
  #failures = 0;
  #timer = 0;
  /** @type {ConnectionState | null} */
  #state = null;
  #listening = new AbortController();

  /**
   * @param {() => Socket} open
   * @param {Claim} claim
   * @param {TableListener} listener
   * @param {AbortSignal} leaving
   */
  constructor(open, { token, held = false }, listener, leaving) {
    this.open = open;
    this.token = token;
    this.seated = held;
    this.listener = listener;
    checkOnWaking(() => this.check(), this.#listening.signal);
    leaving.addEventListener("abort", () => this.#end());
    if (leaving.aborted) this.#end();
    else this.#connect();
  }

  /**
   * @param {TableMessage} message
   * @param {StillDue} [stillDue]
   * @returns {Promise<boolean>}
   */
  send(message, stillDue) {
    return new Promise((resolve, reject) => {
      const request = { message, stillDue, resolve, reject };
      if (this.#listening.signal.aborted) resolve(false);
      else if (this.#online) this.#transmit(request);
      else this.#hold(request);
    });
  }

  check() {
    if (this.#online) this.#transmit(null);
    else if (!this.#listening.signal.aborted) this.#connect();
  }

  /** @param {Request | null} request */
  #transmit(request) {
    // A socket that is closing will say so in a moment, and then the request is held.
    if (this.#socket?.readyState === WebSocket.OPEN) {
      if (request) this.#socket.send(JSON.stringify(request.message));
      this.#socket.send(JSON.stringify({ type: "ping" }));
    }
    if (this.#sent.push(request) === 1) this.#watch();
  }

  /** @param {Request} request */
  #hold(request) {
    if (request.stillDue) this.#held.push(request);
    else request.reject(new Refusal({ code: "unsent" }));
  }

  /** Plan for silence from the server. */
  #watch() {
    if (this.#sent.length === 0) return this.#after(PING_EVERY, () => (this.#online ? this.check() : this.#lost()));
    this.#after(SLOW_AFTER, () => {
      this.#after(ANSWER_WITHIN - SLOW_AFTER, () => this.#lost());
      this.#report("slow");
    });
  }

  #connect() {
    this.#disconnect();
    const socket = this.open();
    /** @type {Ending | undefined} Why the server is about to close it. */
    let refusal;
    this.#socket = socket;
    this.#after(2 * ANSWER_WITHIN, () => this.#lost());
    const hello = { type: "hello", token: this.token, player: playerKey(), seated: this.seated };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      refusal = message.type === "error" ? message : undefined;
      this.#receive(message);
    };
    socket.onclose = ({ code }) => {
      if (code !== REFUSED && code !== LEFT) return this.#lost(refusal);
      this.#end();
      this.listener.ended(code === LEFT ? { code: "left" } : (refusal ?? { code: "internal" }));
    };
  }

  /** @param {News} message */
  #receive(message) {
    const [oldest] = this.#sent;
    if (message.type === "pong") this.#sent.shift()?.resolve(true);
    else if (message.type === "error" && oldest?.message.type === message.about) oldest?.reject(new Refusal(message));
    if (message.type === "view") this.seated = message.seat !== null;
    if (message.type === "view" && !this.#online) {
      this.#online = true;
      this.#failures = 0;
      for (const request of this.#held.splice(0)) {
        if (request.stillDue?.(message)) this.#transmit(request);
        else request.resolve(false);
      }
    }
    this.#watch();
    if (this.#online) this.#report("online");
    this.listener.message(message);
  }

  /** @param {{code: string}} [cause] */
  #lost(cause) {
    this.#disconnect();
    this.#after(pauseAfter(this.#failures++), () => this.#connect());
    this.#report(cause?.code === "server-full" ? "server-full" : "offline");
  }

  /** @param {ConnectionState} state */
  #report(state) {
    if (state === this.#state) return;
    this.#state = state;
    this.listener.status(state);
  }

  #disconnect() {
    const socket = this.#socket;
    this.#online = false;
    this.#socket = null;
    clearTimeout(this.#timer);
    if (!socket) return;
    closeSocket(socket);
    for (const request of this.#sent.splice(0)) if (request) this.#hold(request);
  }

  #end() {
    this.#listening.abort();
    for (const request of [...this.#sent.splice(0), ...this.#held.splice(0)]) request?.resolve(false);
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
