// Reading QR codes through the camera. Only a built site has the library, so only the steps of pairing import this.

import { prepareZXingModule, purgeZXingModule, readBarcodes } from "zxing-wasm/reader";
import { sleep } from "../../core/dom.js";
import { fileUrl } from "../../core/paths.js";

const BETWEEN_FRAMES_MS = 80;
const LONGEST_SIDE = 900; // pixels; more only takes longer
/** Left to itself, the library would fetch its WebAssembly from another site. */
const FROM_THIS_SITE = { locateFile: fileUrl };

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

/** Whether the reader has loaded. If not, the next call tries again. */
export async function loadReader() {
  try {
    await prepareZXingModule({ overrides: FROM_THIS_SITE, fireImmediately: true });
    return true;
  } catch {
    purgeZXingModule();
    return false;
  }
}

/**
 * The square in the middle, which is what the player sees.
 * @param {HTMLVideoElement} video
 * @param {HTMLCanvasElement} canvas
 */
async function readFrame(video, canvas) {
  const { videoWidth: width, videoHeight: height } = video;
  const side = Math.min(width, height);
  const size = Math.min(side, LONGEST_SIDE);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context || size === 0) return "";
  canvas.width = canvas.height = size;
  context.drawImage(video, (width - side) / 2, (height - side) / 2, side, side, 0, 0, size, size);
  const picture = context.getImageData(0, 0, size, size);
  const [found] = await readBarcodes(picture, { formats: ["QRCode"], maxNumberOfSymbols: 1 });
  return found?.text;
}

/**
 * It needs `loadReader`.
 * @param {HTMLVideoElement} video
 * @param {(text: string) => void} onRead called when another code comes into view
 * @param {AbortSignal} signal
 */
export async function scan(video, onRead, signal) {
  const canvas = document.createElement("canvas");
  let last = "";
  while (!signal.aborted) {
    // A phone pauses it when the page has been out of sight.
    if (video.paused) video.play().catch(() => {});
    const text = (await readFrame(video, canvas)) || last;
    if (text !== last && !signal.aborted) onRead(text);
    last = text;
    await sleep(BETWEEN_FRAMES_MS);
  }
}
