// Reading QR codes through the camera. Only a built site has the library, so only steps.js imports this.

import decodeQR from "qr/decode.js";
import { sleep } from "../../core/dom.js";

const BETWEEN_FRAMES_MS = 80;
const LONGEST_SIDE = 900; // pixels; more only takes longer

/**
 * It is on until the signal is aborted.
 * @param {AbortSignal} signal
 * @returns {Promise<MediaStream | "refused" | "missing">}
 */
export async function openCamera(signal) {
  try {
    const video = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } };
    const stream = await navigator.mediaDevices.getUserMedia({ video });
    const stop = () => {
      for (const track of stream.getTracks()) track.stop();
    };
    signal.addEventListener("abort", stop);
    if (signal.aborted) stop();
    return stream;
  } catch (error) {
    return error instanceof DOMException && error.name === "NotAllowedError" ? "refused" : "missing";
  }
}

/** The browser's own reads better, but only some have one, and Android's may lack its module with no network. */
function browsersDetector() {
  try {
    return new /** @type {any} */ (globalThis).BarcodeDetector({ formats: ["qr_code"] });
  } catch {
    return null;
  }
}

/**
 * The square in the middle, which is what the player sees.
 * @param {HTMLVideoElement} video
 * @param {HTMLCanvasElement} canvas
 */
function readFrame(video, canvas) {
  const { videoWidth: width, videoHeight: height } = video;
  const side = Math.min(width, height);
  const size = Math.min(side, LONGEST_SIDE);
  canvas.width = canvas.height = size;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  try {
    context?.drawImage(video, (width - side) / 2, (height - side) / 2, side, side, 0, 0, size, size);
    return context && decodeQR(context.getImageData(0, 0, size, size));
  } catch {
    return null; // The library throws for a frame without a code.
  }
}

/**
 * @param {HTMLVideoElement} video
 * @param {(text: string) => void} onRead called when another code comes into view
 * @param {AbortSignal} signal
 */
export async function scan(video, onRead, signal) {
  const [detector, canvas] = [browsersDetector(), document.createElement("canvas")];
  let last = "";
  while (!signal.aborted) {
    // A phone pauses it when the page has been out of sight.
    if (video.paused) video.play().catch(() => {});
    const [detected] = (await detector?.detect(video).catch(() => null)) ?? [];
    const text = detected?.rawValue || readFrame(video, canvas) || last;
    if (text !== last && !signal.aborted) onRead(text);
    last = text;
    await sleep(BETWEEN_FRAMES_MS);
  }
}
