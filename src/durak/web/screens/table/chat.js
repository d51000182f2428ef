// Chat and quick reactions. Muted, nothing shows, sounds or counts as unread.

import { nameOf } from "../../board/characters.js";
import { assign, fill, h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { randomHex } from "../../core/random.js";
import { explain, Refusal } from "../../core/refusal.js";
import { change, settings } from "../../core/settings.js";
import { iconButton, openDialog, toggle } from "../../core/widgets.js";
import { playSound } from "../../sounds.js";
import { isShared } from "./views.js";

/** @import { TableConnection } from "../../backend/types.js" */
/** @import { ChatLine, Reacted, TableView } from "../../core/protocol.js" */
/** @import { Board } from "../../board/board.js" */
/** @import { Commands } from "./commands.js" */
/** @import { Latest } from "./state.js" */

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
  /** @type {ChatLine | undefined} */
  #last;
  // The field outlasts its dialog, so a line that was not sent is still there when it opens again.
  #input = h("input", {
    type: "text",
    maxlength: host.limits.chat_chars,
    autocomplete: "off",
    enterkeyhint: "send",
    autofocus: true,
    placeholder: t("chat.message"),
    "aria-label": t("chat.message"),
  });
  #problem = h("p", { class: "failed chat-problem", role: "alert" });
  #form = h(
    "form",
    "field-row",
    this.#input,
    iconButton("send", t("chat.send"), () => this.#say()),
  );
  /** @type {{text: string, request: string} | null} Not yet seen to arrive. The server says a request only once. */
  #pending = null;
  openButton = iconButton("chat", t("chat"), () => this.#open());
  reactButton = iconButton("smile", t("chat.react"), () => this.#showReactions(Boolean(this.reactions.hidden)));
  /** It has a place of its own beside the board, and stays until it is put away, so that no card moves in a race. */
  reactions = h(
    "div",
    { class: "reactions", role: "group", "aria-label": t("chat.react") },
    ...host.reactions.map((reaction) => this.#reactionButton(reaction)),
  );
  #latest;
  #uses;

  /**
   * @param {Latest} latest
   * @param {{board: Pick<Board, "say">, send: Commands["send"], connection: Pick<TableConnection, "send">}} uses
   */
  constructor(latest, uses) {
    this.#latest = latest;
    this.#uses = uses;
    this.#showReactions(false);
    this.reactions.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      this.#showReactions(false);
      this.reactButton.focus();
    });
    this.#lines.dataset.empty = t("chat.empty");
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      // A tap on Send would otherwise put a phone's keyboard away.
      this.#input.focus();
      this.#say();
    });
  }

  /** @param {TableView} view */
  draw(view) {
    this.#form.hidden = view.seat === null;
    this.reactButton.hidden = view.seat === null || !isShared(view);
    if (this.reactButton.hidden) this.#showReactions(false);
  }

  /**
   * @param {ChatLine[]} lines
   * @param {boolean} reconnected then those after the last one heard are news
   */
  restore(lines, reconnected) {
    const heard = lines.findLastIndex((line) => JSON.stringify(line) === JSON.stringify(this.#last));
    const missed = lines.slice(heard + 1).filter(({ seat }) => seat !== this.#latest.view?.seat);
    if (reconnected && settings.chat && !this.#lines.isConnected) this.#count(this.#unread + missed.length);
    this.#last = lines.at(-1);
    fill(this.#lines, ...lines.map((line) => this.#render(line)));
    for (const line of lines) this.#arrived(line);
  }

  /** @param {ChatLine} line */
  receive(line) {
    this.#last = line;
    this.#arrived(line);
    this.#lines.append(this.#render(line));
    if (this.#lines.children.length > LINES_KEPT) this.#lines.firstElementChild?.remove();
    this.#lines.scrollTop = this.#lines.scrollHeight;
    if (this.#bubble(line.seat, line.text, "chat") && !this.#lines.isConnected) this.#count(this.#unread + 1);
  }

  /** @param {Reacted} message */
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
    const [{ view }, { board }] = [this.#latest, this.#uses];
    const own = seat === view?.seat;
    // The board shows those who played, so a newcomer's words come with his name.
    const newcomer = view?.phase === "over" && view.seats[seat].played_as !== seat;
    if (own || settings.chat) board.say(seat, newcomer ? `${nameOf(view, seat)}: ${text}` : text, look);
    if (!own && settings.chat) playSound("chat");
    return !own && settings.chat;
  }

  /** @param {ChatLine} line */
  #render({ seat, name, text }) {
    const { view } = this.#latest;
    // Someone else may have had this seat before.
    const own = seat === view?.seat && name === view.seats[seat].name;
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

  async #say() {
    const text = this.#input.value.trim();
    if (!text) return;
    const line = this.#pending?.text === text ? this.#pending : { text, request: randomHex() };
    this.#pending = line;
    fill(this.#problem);
    try {
      if (await this.#uses.connection.send({ type: "chat", ...line })) this.#arrived(line);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (this.#pending === line) fill(this.#problem, explain(error, "chat"));
    }
  }

  /** @param {{request?: string}} line */
  #arrived({ request }) {
    if (!this.#pending || request !== this.#pending.request) return;
    // The player may have begun his next line already.
    const [typed, { text }] = [this.#input.value.trimStart(), this.#pending];
    if (typed.startsWith(text)) this.#input.value = typed.slice(text.length).trimStart();
    this.#pending = null;
    fill(this.#problem);
  }

  #open() {
    this.#count(0);
    const mute = (/** @type {boolean} */ muted) => {
      change({ chat: !muted });
      this.#lines.classList.toggle("muted", muted);
    };
    this.#lines.classList.toggle("muted", !settings.chat);
    openDialog(t("chat"), [toggle(t("chat.mute"), !settings.chat, mute), this.#lines, this.#problem, this.#form], {
      look: "chat",
    });
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }

  /** @param {boolean} shown */
  #showReactions(shown) {
    this.reactions.hidden = !shown;
    assign(this.reactButton, { "aria-pressed": String(shown) });
  }

  /** @param {Reacted["reaction"]} reaction */
  #reactionButton(reaction) {
    const label = t(`react.${reaction}`);
    // The strip opens under the finger, where the second half of a double click would land.
    const onclick = (/** @type {MouseEvent} */ { detail }) =>
      detail > 1 || this.#uses.send({ type: "react", reaction });
    return h(
      "button",
      { type: "button", class: "icon-button", "aria-label": label, title: label, onclick },
      EMOJI[reaction],
    );
  }
}
