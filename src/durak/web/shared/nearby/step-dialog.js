// The dialog of pairing, which shows one step at a time. Leaving a step turns its camera off.

import encodeQR from "qr";
import { assign, copyFrom, fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { explain, Refusal } from "../../core/refusal.js";
import { button, openDialog, toast } from "../../core/widgets.js";
import { WakeLock } from "../device/wake-lock.js";
import { loadReader, openCamera, scan } from "./camera.js";
import { phonesPicture } from "./pictures.js";

/** @import { Child } from "../../core/dom.js" */
/**
 * @typedef {object} Step
 * @property {string} name its words are the messages "nearby.NAME" and "nearby.NAME.text"
 * @property {Parameters<typeof phonesPicture>[0]} picture
 * @property {number} [number] of two
 * @property {Child[]} [actions]
 */

const ADVICE = ["network", "hotspot", "vpn", "camera"];

export const adviceList = () => h("ul", "advice", ...ADVICE.map((topic) => h("li", {}, t(`nearby.try.${topic}`))));

/** @type {(label: string, ...content: Child[]) => HTMLDetailsElement} */
export const folded = (label, ...content) => h("details", {}, h("summary", {}, label), ...content);

export class StepDialog {
  #step = new AbortController();
  #body = h("div", "pairing-step");
  #actions = h("div", "pairing-actions");

  /** @param {string} title */
  constructor(title) {
    const closed = new AbortController();
    this.dialog = openDialog(title, [this.#body], { actions: [this.#actions], look: "pairing" });
    this.dialog.addEventListener("close", () => {
      this.#step.abort();
      closed.abort();
    });
    this.closed = closed.signal;
    // A phone that is held out to someone is touched at its edges, which would close the dialog.
    this.dialog.addEventListener("click", (event) => event.target === this.dialog && event.stopPropagation(), true);
    new WakeLock(this.closed).hold();
  }

  /**
   * @param {Step} step
   * @param {Child} main the code, or the camera's picture
   * @param {...Child} more
   * @returns {AbortSignal} aborted when this step is left
   */
  draw({ name, picture, number, actions = [] }, main, ...more) {
    this.#step.abort();
    this.#step = new AbortController();
    if (!this.dialog.open) this.#step.abort();
    const count = number !== undefined && h("small", {}, t("nearby.step", { number }));
    const heading = h("h3", { tabindex: -1 }, count, t(`nearby.${name}`));
    const words = h("div", "more-words", h("p", {}, t(`nearby.${name}.text`)), ...more);
    fill(this.#body, h("header", {}, phonesPicture(picture), heading), main, words);
    assign(this.#body, { "data-step": name });
    fill(this.#actions, ...actions);
    heading.focus();
    return this.#step.signal;
  }

  /**
   * A browser tells its real address only to a page that has the camera, and a hotspot's phone has no other.
   * @template T
   * @param {() => Promise<T>} gather
   * @returns {Promise<T | null>} nothing if the dialog has been closed
   */
  async withCamera(gather) {
    const skip = button(t("nearby.camera.skip"), () => {});
    const skipped = new Promise((done) => skip.addEventListener("click", done));
    const signal = this.draw({ name: "camera", picture: "scan", actions: [skip] }, null);
    await Promise.race([openCamera(signal), skipped]);
    const result = signal.aborted ? null : await gather();
    return signal.aborted ? null : result;
  }

  /**
   * @param {Step} step
   * @param {string} text
   * @param {...Child} more
   */
  showCode(step, text, ...more) {
    // A screen is clean and bright, so larger squares help more than error correction does.
    const picture = encodeQR(text, "svg", { ecc: "low", border: 3 });
    const src = `data:image/svg+xml,${encodeURIComponent(picture)}`;
    const field = h("input", { type: "text", readonly: true, "aria-label": t("nearby.code"), value: text });
    const copy = async () => toast(t((await copyFrom(field)) ? "nearby.copied" : "nearby.copy-yourself"));
    const byHand = folded(t("nearby.copy.ask"), h("div", "field-row", field, button(t("nearby.copy"), copy)));
    return this.draw(step, h("img", { class: "qr", src, alt: t("nearby.code") }), byHand, ...more);
  }

  /**
   * @param {Step} step
   * @param {(text: string, signal: AbortSignal) => unknown} take refuses a wrong code, and the step then goes on
   * @param {Refusal} [wrong] why the last code was
   */
  async readCode(step, take, wrong) {
    const video = h("video", { playsinline: true, "aria-label": t("nearby.viewfinder") });
    const problem = h("p", { class: "problem", role: "alert" }, wrong && explain(wrong));
    const finder = h("div", "viewfinder", video, problem);
    const field = h("input", { type: "text", autocomplete: "off", autocapitalize: "none", spellcheck: "false" });
    const form = h(
      "form",
      "field-row",
      assign(field, { "aria-label": t("nearby.code") }),
      h("button", { type: "submit", class: "button" }, t("nearby.connect")),
    );
    const byHand = folded(t("nearby.paste.ask"), form);
    const signal = this.draw(step, finder, byHand);
    let isBusy = false;
    const tryCode = async (/** @type {string} */ text) => {
      if (isBusy) return;
      isBusy = true;
      try {
        await take(text, signal);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        fill(problem, explain(error)).scrollIntoView({ block: "nearest" });
        field.select();
      } finally {
        isBusy = false;
      }
    };
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      tryCode(field.value);
    });
    field.addEventListener("paste", () => setTimeout(() => tryCode(field.value)));

    const pasteInstead = (/** @type {string} */ cause) => {
      video.replaceWith(h("p", "note", t(`nearby.camera.${cause}`)));
      byHand.open = true;
    };
    const camera = await openCamera(signal);
    if (typeof camera === "string") return pasteInstead(camera);
    video.muted = true;
    video.srcObject = camera;
    // A laptop's camera faces the player, who can aim only as in a mirror.
    video.classList.toggle("mirrored", camera.getVideoTracks()[0]?.getSettings().facingMode !== "environment");
    if (await loadReader()) await scan(video, tryCode, signal);
    else pasteInstead("no-reader");
  }

  /**
   * @param {unknown} error
   * @param {() => unknown} again
   */
  fail(error, again) {
    if (!(error instanceof Refusal)) throw error;
    const actions = [button(t("nearby.again"), () => again(), "primary")];
    const cause = h("p", { class: "note", role: "alert" }, explain(error));
    const isNetwork = ["not-connected", "no-network"].includes(error.code);
    this.draw({ name: isNetwork ? "failed" : "refused", picture: "apart", actions }, cause, isNetwork && adviceList());
  }
}
