// Games against strangers: the way to the search, and what a player must know before one.

import { backend } from "../../backend/index.js";
import { h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { addMessages, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { Refusal } from "../../core/refusal.js";
import { navigate } from "../../core/router.js";
import messages from "../../messages/pairing.js";

/** @import { Queue } from "../../core/protocol.js" */

addMessages(messages);

const LOOK_EVERY = 5000;

/** A rated table outlasts the server's offer of new ones. */
export const mostTimeouts = () => host.pairing?.timeouts ?? 3;

/** @type {string | null} Not in the address, since no link, reload or Back may start a rated game unasked. */
let wanted = null;

/**
 * Open the search, in place of the current screen, and start it at once.
 * @param {string | null} preset
 */
export function findAnother(preset) {
  wanted = preset;
  return navigate("/find", { replace: true });
}

/** The game that `findAnother` has asked for. It is told only once. */
export function takeWanted() {
  const preset = wanted;
  wanted = null;
  return preset;
}

/** @param {number} clock seconds for a move */
export function ratedTerms(clock) {
  const terms = [
    ["history", t("rated.terms.clock", { seconds: clock, count: mostTimeouts() })],
    ["leave", t("rated.terms.leaving", { seconds: Math.round(host.grace) })],
    ["smile", t("rated.terms.chat")],
  ];
  return h("ul", "terms", ...terms.map(([sign, text]) => h("li", {}, icon(sign), text)));
}

/**
 * Follow how many wait, while the page is in sight.
 * @param {AbortSignal} signal
 * @param {(queue: Queue | null) => void} draw gets nothing while the server doesn't tell
 * @returns {() => void} looks again now
 */
export function watchQueue(signal, draw) {
  let timer = 0;
  async function look() {
    if (document.hidden || signal.aborted) return;
    const queue = await backend.queue().catch((error) => (error instanceof Refusal ? null : Promise.reject(error)));
    draw(queue);
    clearTimeout(timer);
    timer = setTimeout(look, LOOK_EVERY);
  }
  document.addEventListener("visibilitychange", look, { signal });
  look();
  return look;
}
