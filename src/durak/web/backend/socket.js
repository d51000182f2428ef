// A table's socket, which reconnects by itself. A move names its ply, so sending it again is always safe.

import { urlOf } from "../core/paths.js";
import { playerKey } from "./player.js";

/** @import { TableListener, TableMessage } from "./types.js" */

const FINAL_CODES = [4001, 4002]; // close codes after which the seat is not ours to take back unasked
const PING_EVERY = 15_000;
const ANSWER_WITHIN = 6000;
const LONGEST_PAUSE = 4000;

export class TableSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {{type: string, ply: number, move: string} | null} Sent, and not yet acknowledged. */
  #move = null;
  #online = false;
  #failures = 0;
  #timer = 0;
  #listening = new AbortController();

  /**
   * @param {string} table
   * @param {string | undefined} token none for a spectator
   * @param {TableListener} listener
   * @param {AbortSignal} leaving
   */
  constructor(table, token, listener, leaving) {
    this.url = urlOf(`/api/tables/${table}/socket`).replace("http", "ws");
    this.token = token;
    this.listener = listener;
    const { signal } = this.#listening;
    // After sleep or a change of network, a socket may look open and be dead.
    const checkConnection = () => document.hidden || (this.#online ? this.send({ type: "ping" }) : this.#connect());
    addEventListener("online", checkConnection, { signal });
    document.addEventListener("visibilitychange", checkConnection, { signal });
    leaving.addEventListener("abort", () => this.#end());
    this.#connect();
  }

  /**
   * @param {TableMessage} message
   * @returns {boolean} whether there was a connection to send it on
   */
  send(message) {
    if (!this.#online || this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    // Not every message has an answer, so silence first gets a ping.
    if (message.type === "ping") this.#after(ANSWER_WITHIN, () => this.#lost());
    else this.#after(ANSWER_WITHIN / 3, () => this.send({ type: "ping" }));
    return true;
  }

  /**
   * Make a move now, or as soon as the connection is back.
   * @param {number} ply
   * @param {string} move
   */
  play(ply, move) {
    this.#move = { type: "move", ply, move };
    this.send(this.#move);
  }

  #connect() {
    this.#disconnect();
    const socket = new WebSocket(this.url);
    let lastError = "left";
    this.#socket = socket;
    this.#after(2 * ANSWER_WITHIN, () => this.#lost());
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token: this.token, player: playerKey() }));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#after(PING_EVERY, () => this.send({ type: "ping" }) || this.#lost());
      if (message.type === "error") lastError = message.code;
      if (message.type === "error" || (message.type === "view" && message.ply !== this.#move?.ply)) this.#move = null;
      if (message.type === "view" && !this.#online) {
        this.#online = true;
        this.#failures = 0;
        this.listener.status(true);
        if (this.#move) this.send(this.#move);
      }
      this.listener.message(message);
    };
    socket.onclose = ({ code }) => {
      if (!FINAL_CODES.includes(code)) return this.#lost();
      this.#end();
      this.listener.ended(code === 4002 ? "left" : lastError);
    };
  }

  #lost() {
    this.#disconnect();
    this.listener.status(false);
    const pause = Math.min(LONGEST_PAUSE, 200 * 1.6 ** this.#failures++);
    this.#after(pause * (0.75 + Math.random() / 2), () => this.#connect());
  }

  #disconnect() {
    const socket = this.#socket;
    this.#online = false;
    this.#socket = null;
    clearTimeout(this.#timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.onopen = () => socket.close();
    if (socket.readyState === WebSocket.OPEN) socket.close();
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
