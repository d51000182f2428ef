// The wait for an opponent: how long it has been, who else waits, and the offer of a bot.

import { cardBack } from "../../art/deck.js";
import { assign, fill, fillIfChanged, h, setEnabled } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { button } from "../../core/widgets.js";
import { levelName, levelPicture } from "../../shared/choosing/levels.js";
import { variantOf } from "../../shared/choosing/variants.js";

/** @import { Waiting as News } from "../../core/protocol.js" */

/** @param {string} preset */
export const kindName = (preset) => t(`kind.${variantOf(host.presets[preset]).kind}`);

export class Waiting {
  #title = h("h2", { tabindex: -1, "data-default-focus": true }, t("find.searching"));
  #status = h("p", { class: "company", role: "status" });
  #offer = h("div", { class: "bot-offer", role: "status" });
  #level = "";
  /** Once someone is found, the cards may already be dealt, and it is too late to turn back. */
  #found = false;

  /**
   * @param {string} preset
   * @param {AbortSignal} signal
   * @param {() => void} cancel
   * @param {(level: string) => void} playBot
   */
  constructor(preset, signal, cancel, playBot) {
    this.preset = preset;
    // The second half of a double click was aimed at the button that began the search.
    this.cancel = button(t("find.cancel"), (click) => this.#found || click.detail > 1 || cancel());
    this.playBot = button(t("find.bot.play"), () => this.#found || playBot(this.#level), "primary");
    const [began, timer] = [Date.now(), h("span", { role: "timer" }, "0:00")];
    const ticker = setInterval(() => {
      const seconds = Math.round((Date.now() - began) / 1000);
      fill(timer, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    }, 1000);
    signal.addEventListener("abort", () => clearInterval(ticker));
    this.node = h(
      "div",
      "stack searching",
      h("div", { class: "shuffling", "aria-hidden": "true" }, ...[1, 2, 3].map(() => h("div", {}, cardBack()))),
      h("header", {}, this.#title, h("p", "aside", `${kindName(preset)} · `, timer)),
      this.#status,
      this.cancel,
      this.#offer,
    );
  }

  /** @param {News} news */
  draw({ waiting, bot, pause }) {
    const count = waiting[this.preset] - 1;
    const elsewhere = Object.entries(waiting)
      .filter(([preset, some]) => preset !== this.preset && some > 0)
      .map(([preset, some]) => t("find.elsewhere", { game: kindName(preset), count: some }));
    const company = [t(count > 0 ? "find.others" : "find.alone", { count }), ...elsewhere].join(" ");
    this.#show(false, pause ? t("find.paused", { count: Math.ceil(pause / 60) }) : company);
    // An offer stands, though a new connection begins its wait afresh.
    if (!bot || bot === this.#level) return;
    this.#level = bot;
    const name = h("p", {}, h("b", {}, levelName(bot)), " ", h("span", "tag", t("find.bot")));
    const about = h("div", {}, name, h("p", "aside", t("find.bot.about")));
    fill(
      this.#offer,
      h("p", {}, t(pause ? "find.bot.meanwhile" : "find.bot.offer")),
      h("div", "bot", levelPicture(bot), about),
      this.playBot,
    );
  }

  found() {
    this.#show(true, t("find.dealing"));
  }

  /** @param {string} state */
  lost(state) {
    this.#show(false, t(state === "server-full" ? "find.full" : "find.reconnecting"));
    assign(this.#status, { "data-trouble": true });
  }

  /**
   * @param {boolean} found
   * @param {string} status
   */
  #show(found, status) {
    this.#found = found;
    fillIfChanged(this.#title, t(found ? "find.found" : "find.searching"));
    fillIfChanged(assign(this.#status, { "data-trouble": false }), status);
    for (const node of [this.cancel, this.playBot]) setEnabled(node, !found);
  }
}
