// What the table's socket and the search's do alike when a connection is lost.

/** @import { Socket } from "./types.js" */

export const ANSWER_WITHIN = 6000;
const LONGEST_PAUSE = 4000;

/**
 * After sleep or a change of network, a socket may look open and be dead.
 * @param {() => void} check
 * @param {AbortSignal} signal
 */
export function checkOnWaking(check, signal) {
  const ifShown = () => document.hidden || check();
  addEventListener("online", ifShown, { signal });
  document.addEventListener("visibilitychange", ifShown, { signal });
}

/**
 * In ms. It varies, so that pages which lost the server together don't return together.
 * @param {number} failures in a row, before this one
 */
export const pauseAfter = (failures) => Math.min(LONGEST_PAUSE, 200 * 1.6 ** failures) * (0.75 + Math.random() / 2);

/**
 * Stop listening to a socket, and close it as soon as it is open.
 * @param {Socket} socket
 */
export function closeSocket(socket) {
  socket.onmessage = socket.onclose = null;
  socket.onopen = () => socket.close();
  if (socket.readyState === WebSocket.OPEN) socket.close();
}
