// Chat and quick reactions. Muted, nothing shows, sounds or counts as unread.

import { assign, fill, h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { change, settings } from "../../core/settings.js";
import { button, iconButton, openDialog, toggle } from "../../core/widgets.js";
import { playSound } from "../../sounds.js";

/** @import { TableScreen } from "./screen.js" */
/** @typedef {{seat: number, name: string, text: string}} ChatLine */

/** @type {Record<string, string>} */
const EMOJI = {
  hello: "👋",
  good: "👍",
  wow: "😮",
  laugh: "😄",
  think: "🤔",
  oops: "🙈",
  hurry: "⏳",
  thanks: "🤝",
};
const LINES_KEPT = 200;

export class Chat {
  #lines = h("div", { class: "chat-lines", role: "log", tabindex: 0, "aria-label": t("chat") });
  #unread = 0;
  openButton = iconButton("chat", t("chat"), () => this.#open());
  reactButton = iconButton("smile", t("chat.react"), () => this.#pickReaction());

  /** @param {TableScreen} table */
  constructor(table) {
    this.table = table;
    this.#lines.dataset.empty = t("chat.empty");
  }

  /** @param {ChatLine[]} lines */
  restore(lines) {
    fill(this.#lines, ...lines.map((line) => this.#render(line)));
  }

  /** @param {ChatLine} line */
  receive(line) {
    this.#lines.append(this.#render(line));
    if (this.#lines.children.length > LINES_KEPT) this.#lines.firstElementChild?.remove();
    this.#lines.scrollTop = this.#lines.scrollHeight;
    if (this.#bubble(line.seat, line.text, "chat") && !this.#lines.isConnected) this.#count(this.#unread + 1);
  }

  /** @param {{seat: number, reaction: string}} message */
  react({ seat, reaction }) {
    if (host.reactions.includes(reaction))
      this.#bubble(seat, `${EMOJI[reaction]} ${t(`react.${reaction}`)}`, "reaction");
  }

  /**
   * @param {number} seat
   * @param {string} text
   * @param {string} look
   * @returns {boolean} whether it is news to the player
   */
  #bubble(seat, text, look) {
    const own = seat === this.table.view?.seat;
    if (own || settings.chat) this.table.board.say(seat, text, look);
    if (!own && settings.chat) playSound("chat");
    return !own && settings.chat;
  }

  /** @param {ChatLine} line */
  #render({ seat, name, text }) {
    const own = seat === this.table.view?.seat;
    return h("p", own ? "own" : "", h("bdi", "author", name || t("player", { number: seat + 1 })), h("bdi", {}, text));
  }

  /** @param {number} count */
  #count(count) {
    this.#unread = count;
    assign(this.openButton, {
      "data-count": count || null,
      "aria-label": count ? t("chat.unread", { count }) : t("chat"),
    });
  }

  #open() {
    this.#count(0);
    const input = h("input", {
      type: "text",
      maxlength: host.limits.chat_chars,
      autocomplete: "off",
      enterkeyhint: "send",
      autofocus: true,
    });
    assign(input, { "aria-label": t("chat.message"), placeholder: t("chat.message") });
    const say = () => {
      const text = input.value.trim();
      if (text && this.table.send({ type: "chat", text })) input.value = "";
    };
    const form = h("form", "field-row", input, iconButton("send", t("chat.send"), say));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      say();
    });
    const mute = (/** @type {boolean} */ muted) => {
      change({ chat: !muted });
      this.#lines.classList.toggle("muted", muted);
    };
    this.#lines.classList.toggle("muted", !settings.chat);
    const seated = this.table.view?.seat !== null;
    openDialog(t("chat"), [toggle(t("chat.mute"), !settings.chat, mute), this.#lines, seated && form], {
      look: "chat",
    });
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }

  #pickReaction() {
    const buttons = host.reactions.map((reaction) =>
      button([h("span", { "aria-hidden": "true" }, EMOJI[reaction]), t(`react.${reaction}`)], () => {
        this.table.send({ type: "react", reaction });
        dialog.close();
      }),
    );
    const dialog = openDialog(t("chat.react"), [h("div", "reactions", ...buttons)], { look: "small" });
  }
}
