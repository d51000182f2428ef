// One WebRTC connection with one data channel. It is given no STUN or TURN server, so it asks nobody else.

import { sleep } from "../../core/dom.js";
import { Refusal } from "../../core/refusal.js";
import { descriptionOf, detailsOf, LONGEST_FRAME, writeCode } from "./codes.js";

/** @import { Code } from "./codes.js" */

const GATHERING_MS = 3000;
const LAST_WORDS_MS = 1000;
const MOST_UNSENT = 2_000_000; // bytes, for a phone that doesn't read

export class Peer {
  /** Called when it has come up, gone down or closed. */
  onchange = () => {};
  /** @type {(frame: unknown) => void} */
  onframe = () => {};
  #connection;
  #channel;
  #listening = new AbortController();

  constructor() {
    // Some browsers' privacy settings take it away.
    if (!globalThis.RTCPeerConnection) throw new Refusal({ code: "no-webrtc" });
    this.#connection = new RTCPeerConnection({ iceServers: [] });
    this.#channel = this.#connection.createDataChannel("durak", { negotiated: true, id: 0 });
    const options = { signal: this.#listening.signal };
    this.#connection.addEventListener("connectionstatechange", () => this.onchange(), options);
    this.#channel.addEventListener("open", () => this.onchange(), options);
    this.#channel.addEventListener("message", ({ data }) => this.onframe(data), options);
    this.#channel.addEventListener("close", () => this.close(), options);
  }

  /** One that has gone down may come up again by itself, unless it is closed. */
  get isUp() {
    return this.#channel.readyState === "open" && this.#connection.connectionState === "connected";
  }

  get isClosed() {
    return this.#listening.signal.aborted;
  }

  /**
   * This phone's code.
   * @param {Code["from"]} from
   * @param {string} id
   */
  async code(from, id) {
    const connection = this.#connection;
    const gathered = new Promise((done) => {
      connection.onicegatheringstatechange = () => connection.iceGatheringState === "complete" && done(null);
    });
    await connection.setLocalDescription();
    await Promise.race([gathered, sleep(GATHERING_MS)]);
    const details = detailsOf(connection.localDescription?.sdp ?? "");
    if (details.places.length > 0) return writeCode({ from, id, ...details });
    this.close();
    throw new Refusal({ code: "no-network" });
  }

  /** @param {Code} code the other phone's */
  async take(code) {
    await this.#connection.setRemoteDescription(descriptionOf(code)).catch((error) => {
      console.warn(error);
      this.close();
      throw new Refusal({ code: "no-webrtc" });
    });
  }

  /** @param {string} frame */
  send(frame) {
    if (this.#channel.readyState !== "open") return;
    const tooMuch = this.#channel.bufferedAmount > MOST_UNSENT || frame.length > LONGEST_FRAME;
    if (tooMuch) this.close();
    else this.#channel.send(frame);
  }

  /** What has been sent still arrives. */
  close() {
    if (this.isClosed) return;
    this.#listening.abort();
    setTimeout(() => this.#connection.close(), this.isUp ? LAST_WORDS_MS : 0);
    this.#channel.close();
    this.onchange();
  }
}
