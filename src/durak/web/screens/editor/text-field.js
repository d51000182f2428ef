// The position as one line of text: to copy, or to paste another over.

import { copyFrom, fill, h, setEnabled } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { button, toast } from "../../core/widgets.js";

/** @import { Child } from "../../core/dom.js" */

export class TextField {
  #input = h("input", { type: "text", autocomplete: "off", autocapitalize: "none", spellcheck: "false" });
  #problem = h("p", { class: "failed", role: "alert" });
  #copyButton = button(t("editor.text.copy"), () => this.#copy());

  /** @param {(text: string) => void} onText */
  constructor(onText) {
    const input = this.#input;
    input.placeholder = t("editor.text.paste");
    input.addEventListener("focus", () => input.select());
    input.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text").trim() ?? "";
      if (!/^durak\d/i.test(pasted)) return;
      // A whole line takes the old one's place, wherever the cursor is.
      event.preventDefault();
      input.value = pasted;
      onText(pasted);
    });
    input.addEventListener("input", (event) => {
      // Some phones' keyboards paste as if they typed.
      const { inputType, data } = /** @type {InputEvent} */ (event);
      if (inputType === "insertFromPaste" || (data?.includes("/") && data.length > 1)) onText(input.value);
    });
    const onsubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      onText(input.value);
    };
    const field = h("label", "field", h("span", {}, t("editor.text")), input);
    const row = h("form", { class: "field-row", onsubmit }, field, this.#copyButton);
    this.node = h("div", "position-text", row, this.#problem);
  }

  /**
   * @param {string} text
   * @param {...Child} problem why it can't be read
   */
  show(text, ...problem) {
    this.#input.value = text;
    setEnabled(this.#copyButton, text !== "");
    fill(this.#problem, ...problem);
    if (problem.length > 0) this.node.scrollIntoView({ block: "nearest" });
  }

  async #copy() {
    if (!this.#input.value) return;
    toast(t((await copyFrom(this.#input)) ? "editor.text.copied" : "editor.text.copy-yourself"));
  }
}
