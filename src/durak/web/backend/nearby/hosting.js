// The host's side: its codes, and carrying each guest's frames to the worker, where offline/channel.py judges them.

import { randomHex } from "../../core/random.js";
import { Refusal } from "../../core/refusal.js";
import { device } from "../device.js";
import { readCode } from "./codes.js";
import { guestsAt, links, reportChange } from "./links.js";
import { Peer } from "./peer.js";

/** @import { Socket } from "../types.js" */

const CONNECTING_MS = 8000;
const MOST_OFFERS = 16;
const MOST_LOST = 8;
const LAST_GAMES_MS = 5000;
const [ERASED, FULL] = [1000, 1013]; // the worker's close codes for the table's end, and for one guest too many

/** @type {Map<string, {table: string, peer: Peer}>} By their ids, the oldest first. */
const offers = new Map();
/** @type {Set<string>} */
const usedOffers = new Set();

export const isOwnOffer = (/** @type {string} */ id) => offers.has(id) || usedOffers.has(id);

/**
 * A code that lets one guest in. It holds until this page is closed, or many newer ones have been made.
 * @param {string} table
 */
export async function makeOffer(table) {
  const [id, peer] = [randomHex().slice(0, 8), new Peer()];
  const code = await peer.code("host", id);
  offers.set(id, { table, peer });
  for (const old of [...offers.keys()].slice(0, -MOST_OFFERS)) dropOffer(old);
  return { id, code };
}

/** @param {string} id */
function dropOffer(id) {
  offers.get(id)?.peer.close();
  offers.delete(id);
}

/**
 * Whether a guest who has been cut off holds a code of this phone's already, so that one scan brings him back.
 * @param {string} table
 */
export const awaitsReply = (table) => guestsAt(table).some(({ isUp, spare }) => !isUp && offers.has(spare));

/**
 * Throws at once if the code is the wrong one.
 * @param {string} table
 * @param {string} text a guest's code
 * @returns {Promise<void>} when he is connected
 */
export function admit(table, text) {
  const reply = readCode(text);
  if (reply.from === "host") throw new Refusal({ code: isOwnOffer(reply.id) ? "code-own" : "code-of-host" });
  const offer = offers.get(reply.id);
  if (offer?.table !== table) throw new Refusal({ code: usedOffers.has(reply.id) ? "code-taken" : "code-old" });
  offers.delete(reply.id);
  usedOffers.add(reply.id);
  const { joined } = new Guest(table, offer.peer);
  return Promise.all([joined, offer.peer.take(reply)]).then(() => {});
}

export class Guest {
  /** The id of the offer that he keeps in case this channel is lost. */
  spare = "";
  /** The frame with his key. */
  #join = "";
  /** @type {Socket | null} */
  #worker = null;
  #peer;
  /** @type {(refusal?: Refusal) => void} */
  #settle = () => {};

  /**
   * @param {string} table
   * @param {Peer} peer
   */
  constructor(table, peer) {
    this.table = table;
    this.#peer = peer;
    /** @type {Promise<void>} */
    this.joined = new Promise((resolve, reject) => {
      this.#settle = (refusal) => (refusal ? reject(refusal) : resolve());
    });
    setTimeout(() => this.#settle(new Refusal({ code: "not-connected" })), CONNECTING_MS);
    this.joined.then(
      () => this.#stay(),
      () => peer.close(),
    );
    peer.onchange = () => this.#follow();
    peer.onframe = (frame) => (typeof frame === "string" ? this.#passOn(frame) : peer.close());
  }

  get isUp() {
    return this.#peer.isUp;
  }

  /** The table is closed, and he is told so. He may still fetch a game that has just ended. */
  close() {
    this.#peer.send("end 0 closed");
    this.#forget(LAST_GAMES_MS);
  }

  #forget(afterMs = 0) {
    links.guests.delete(this);
    dropOffer(this.spare);
    setTimeout(() => this.#peer.close(), afterMs);
    reportChange();
  }

  /** @param {string} frame */
  #passOn(frame) {
    this.#worker?.send(frame);
    if (this.#join || !frame.startsWith("join ")) return;
    this.#join = frame;
    // He is back, so his earlier channel is no longer waited for.
    for (const other of guestsAt(this.table)) if (other !== this && other.#join === frame) other.#forget();
  }

  async #stay() {
    links.guests.add(this);
    const lost = [...links.guests].filter(({ isUp }) => !isUp);
    for (const guest of lost.slice(0, -MOST_LOST)) guest.#forget();
    reportChange();
    const spare = await makeOffer(this.table).catch(() => null);
    if (!spare) return;
    this.spare = spare.id;
    this.#peer.send(`spare 0 ${spare.code}`);
  }

  /** While the connection is down he has no channel in the worker, so that the table knows him to be away. */
  #follow() {
    if (this.isUp) this.#worker ??= this.#openChannel();
    else if (this.#worker) {
      this.#worker.onmessage = this.#worker.onclose = null;
      this.#worker.close();
      this.#worker = null;
    }
    reportChange();
  }

  #openChannel() {
    const worker = device.openSocket(`${this.table}/guest`);
    worker.onmessage = ({ data }) => {
      this.#peer.send(data);
      this.#settle();
    };
    worker.onclose = ({ code }) => {
      this.#settle(new Refusal({ code: code === FULL ? "too-many-guests" : "not-connected" }));
      if (code === FULL) this.#peer.send("end 0 full");
      if (code === ERASED) this.close();
      this.#peer.close();
    };
    return worker;
  }
}
