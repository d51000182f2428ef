// Finding a stranger to play: the choice of a game, and then the wait.

import { backend } from "../../backend/index.js";
import { ratingFigure } from "../../board/characters.js";
import { fill, fillIfChanged, h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { explain, Refusal, userAction } from "../../core/refusal.js";
import { navigate } from "../../core/router.js";
import { change, settings } from "../../core/settings.js";
import { choice, toast } from "../../core/widgets.js";
import { nameField } from "../../shared/choosing/setup.js";
import { WakeLock } from "../../shared/device/wake-lock.js";
import { framed } from "../../shared/menu/frame.js";
import { ratedTerms, takeWanted, watchQueue } from "../../shared/tables/pairing.js";
import { openTable, updateSavedSeat } from "../../shared/tables/saved-seats.js";
import { mayLeavePeople } from "../../shared/tables/unfinished.js";
import { playSound } from "../../sounds.js";
import { kindName, Waiting } from "./waiting.js";

/** @import { Offer } from "../../backend/types.js" */
/** @import { PairingTerms } from "../../core/protocol.js" */
/** @import { Visit } from "../../core/router.js" */

class FindScreen {
  node = h("div", "panel");
  #rating = h("p", "own-rating");
  #problem = h("p", { class: "failed", role: "alert" });
  #search = new AbortController();

  /**
   * @param {PairingTerms} pairing
   * @param {AbortSignal} signal
   */
  constructor({ presets, clock }, signal) {
    this.signal = signal;
    this.preset = presets.find((preset) => preset === settings.ratedGame) ?? presets[0];
    signal.addEventListener("abort", () => this.#search.abort());
    const counts = new Map(presets.map((preset) => [preset, h("small", {}, "\u00a0")]));
    const label = (/** @type {string} */ preset) => [h("b", {}, kindName(preset)), counts.get(preset)];
    const choose = (/** @type {string} */ preset) => {
      this.preset = preset;
      change({ ratedGame: preset });
    };
    this.form = h(
      "form",
      "stack",
      this.#rating,
      choice(t("find.game"), presets, this.preset, label, choose, "tiles"),
      h("div", "find-name", nameField(), h("p", "aside", t("find.name"))),
      ratedTerms(clock),
      this.#problem,
      h("button", { type: "submit", class: "button primary", "data-default-focus": true }, t("find.start")),
    );
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#askAndStart();
    });
    this.lookAgain = watchQueue(signal, (queue) => {
      for (const [preset, node] of counts) {
        const count = queue?.waiting[preset] ?? 0;
        fill(node, queue ? t(count ? "find.waiting" : "find.nobody", { count }) : "\u00a0");
      }
      if (!queue) return;
      const { rating } = queue;
      fillIfChanged(
        this.#rating,
        t(rating ? "find.rating" : "find.unrated"),
        rating && h("b", {}, ratingFigure(rating)),
      );
    });
    fill(this.node, this.form);
  }

  #askAndStart = userAction(async () => {
    // The search itself leads back to a rated game that is under way.
    const tables = (await backend.playerTables()).filter(({ rated }) => !rated);
    if ((await mayLeavePeople(tables)) && !this.signal.aborted) this.start();
  });

  start() {
    this.#search = new AbortController();
    const { signal } = this.#search;
    const waiting = new Waiting(this.preset, signal, () => this.#stop(), this.#playBot);
    fill(this.node, waiting.node);
    new WakeLock(signal).hold();
    backend.search(
      { name: settings.name, face: settings.face || null, preset: this.preset },
      {
        waiting: (news) => waiting.draw(news),
        found: () => waiting.found(),
        lost: (state) => waiting.lost(state),
        paired: (table, offer) => this.#sitDown(table, offer),
        ended: (ending) => this.#stop(explain(ending, "find")),
      },
      signal,
    );
  }

  /** @param {string} [why] */
  #stop(why) {
    this.#search.abort();
    fill(this.#problem, why);
    fill(this.node, this.form);
    this.lookAgain();
  }

  /** The search ends first, so that he can't be given two games. */
  #playBot = userAction((/** @type {string} */ level) => {
    this.#stop();
    return openTable({ rules: host.presets[this.preset], seats: ["human", level] });
  });

  /**
   * @param {string} table
   * @param {Offer | null} offer none if the game was under way already
   */
  async #sitDown(table, offer) {
    updateSavedSeat(table, { unfinished: true, ...(offer && { notes: [{ game: 1, ...offer, seen: [] }] }) });
    playSound("turn");
    await navigate(`/t/${table}`, { replace: !this.signal.aborted });
    if (!offer) toast(t("find.resumed"));
  }
}

/** @param {Visit} visit */
export default function findScreen({ signal }) {
  const wanted = takeWanted();
  if (!host.pairing) throw new Refusal({ code: "no-pairing" });
  const again = wanted !== null && host.pairing.presets.includes(wanted);
  if (again) change({ ratedGame: wanted });
  const screen = new FindScreen(host.pairing, signal);
  if (again) screen.start();
  return framed({ title: t("find"), signal }, "find felt", screen.node);
}
