// Takes notes on each deal as it is played, and tells the player what the check found.

import { hostsTable, nearby } from "../../backend/index.js";
import { cardChip, sortHand } from "../../board/notation.js";
import { h } from "../../core/dom.js";
import { addMessages, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { randomHex } from "../../core/random.js";
import { openDialog } from "../../core/widgets.js";
import messages from "../../messages/deal-check.js";
import { savedSeat, updateSavedSeat } from "../../shared/tables/saved-seats.js";
import { cardsDealt, checkDeal, shuffleAgain } from "./fairness.js";
import { asPlayed } from "./views.js";

/** @import { TableView } from "../../core/protocol.js" */
/** @import { DealNotes } from "../../shared/tables/saved-seats.js" */
/** @import { Finding } from "./fairness.js" */

addMessages(messages);

const LOOKS = {
  yes: { look: "passed", sign: "check" },
  no: { look: "failed", sign: "warning" },
  unused: { look: "partial", sign: "shield" },
};

export class DealChecker {
  /** @type {DealNotes[]} A spectator's, who has no saved seat to keep them with. */
  #spectatorNotes = [];

  /** @param {string} table */
  constructor(table) {
    this.table = table;
  }

  /**
   * @param {TableView | null} before
   * @param {TableView} view
   * @param {boolean} missed whether there may have been views in between
   */
  watch(before, view, missed) {
    if (view.phase !== "playing") this.#watchNextDeal(view, missed ? null : before);
    if (!view.fairness) return;
    const known = this.#notesOn(view.game);
    const notes = known ?? { game: view.game, commitment: view.fairness.commitment, entropy: null, seen: [] };
    const fresh = cardsDealt(before && asPlayed(before), asPlayed(view)).filter(
      ({ at }) => !notes.seen.some((seen) => seen.at === at),
    );
    if (notes.kinds && fresh.length === 0) return;
    // While a deal waited for friends and we weren't looking, another of our devices may have replaced our number.
    const unwatched = !notes.kinds && notes.entropy !== null && missed && view.with_friends;
    const kinds = notes.kinds ?? view.players?.map(({ kind }) => kind);
    // A server that could pick the custom once it knew the decks would have two to choose from.
    const announced = !missed && before?.game === view.game - 1 ? before.customs.redeal : view.fairness.redeal;
    const redeal = notes.redeal ?? announced;
    const seen = [...notes.seen, ...fresh];
    this.#keep({ ...notes, kinds, redeal, unconfirmed: notes.unconfirmed || unwatched, seen });
  }

  /**
   * Follow whether the number that the server holds for our seat is the one that we sent.
   * @param {TableView} view
   * @param {TableView | null} before the view just before it, if we saw that
   */
  #watchNextDeal(view, before) {
    const notes = this.#notesOn(view.game + 1);
    if (!notes?.entropy || notes.kinds || view.seat === null) return;
    const held = view.next_entropy === notes.entropy;
    const replaced = !before || before.next_entropy === notes.entropy;
    if (held || replaced) this.#keep({ ...notes, unconfirmed: !held });
  }

  /**
   * Note the promise for the next deal, and only then draw our randomness for it.
   * @param {TableView} view
   */
  entropyForRematch({ game, next_commitment: commitment }) {
    const known = this.#notesOn(game + 1);
    if (known?.entropy && known.commitment === commitment) return known.entropy;
    const entropy = randomHex();
    if (commitment) this.#keep({ game: game + 1, commitment, entropy, unconfirmed: true, seen: [] });
    return entropy;
  }

  /**
   * The server has accepted our randomness for this game, and from now on answers for it.
   * @param {number} game
   */
  noteReceived(game) {
    const notes = this.#notesOn(game);
    if (notes) this.#keep({ ...notes, unconfirmed: false });
  }

  /**
   * @param {TableView} view
   * @returns {[string, Finding][]} nothing while the game runs, or if its deal was not shuffled
   */
  checks(view) {
    const notes = this.#notesOn(view.game);
    return notes && view.fairness && view.outcome ? checkDeal(view, notes) : [];
  }

  /**
   * The verdict, once there is one, on a button that opens the full account.
   * @param {TableView} view
   */
  button(view) {
    const found = this.checks(view).map(([, finding]) => finding);
    const worst = /** @type {const} */ (["no", "unused", "yes"]).find((finding) => found.includes(finding));
    // That a device has passed its own check is no news.
    if (!view.fairness || (hostsTable(this.table) && worst !== "no")) return null;
    const { look, sign } = worst ? LOOKS[worst] : { look: "title", sign: "fair" };
    const props = { type: "button", class: `deal-check ${look}`, onclick: () => this.#explain(view) };
    const label = worst === "yes" && view.fairness.redeals ? "fair.passed.redealt" : `fair.${look}`;
    return h("button", props, icon(worst === "yes" ? "fair" : sign), t(label));
  }

  /** @param {TableView} view */
  #explain(view) {
    const { fairness } = view;
    const own = hostsTable(this.table);
    const notes = this.#notesOn(view.game);
    const setAside = (notes && shuffleAgain(view, notes)?.setAside) ?? [];
    const checks = this.checks(view).map(([name, finding]) =>
      h("li", LOOKS[finding].look, icon(LOOKS[finding].sign), t(`fair.${name}.${finding}`, { count: setAside.length })),
    );
    const chips = (/** @type {string[]} */ cards) => cards.map((card) => cardChip(card));
    /** @type {[string, (Node | string)[]][]} */
    const figures = [
      ["commitment", [notes?.commitment ?? ""]],
      ["entropy", [notes?.entropy ?? ""]],
      ["secret", [fairness?.secret ?? ""]],
      ...setAside.map((hand) => /** @type {[string, Node[]]} */ (["set-aside", chips(sortHand(hand, view.trump))])),
      ["deck", chips(fairness?.deck ?? [])],
    ];
    const rows = figures
      .filter(([, [first]]) => first)
      .map(([name, value]) => [h("dt", {}, t(`fair.${name}`)), h("dd", {}, ...value)]);
    openDialog(t("fair.title"), [
      checks.length ? h("ul", "checks", ...checks) : h("p", "note", t("fair.waiting")),
      own && h("p", "aside", t("device.deal")),
      nearby.roleAt(this.table) === "guest" && h("p", "aside", t("nearby.deal")),
      ...(own ? [] : ["how", "proves", "limits"]).flatMap((part) => [
        h("h3", {}, t(`fair.${part}`)),
        h("p", {}, t(`fair.${part}.text`)),
      ]),
      h(
        "details",
        {},
        h("summary", {}, t("fair.figures")),
        h("dl", "figures", ...rows.flat()),
        h("p", {}, t("fair.verify")),
      ),
    ]);
  }

  get #all() {
    return (savedSeat(this.table)?.notes ?? this.#spectatorNotes).filter((notes) => Array.isArray(notes?.seen));
  }

  /** @param {number} game */
  #notesOn(game) {
    return this.#all.find((notes) => notes.game === game);
  }

  /** @param {DealNotes} notes */
  #keep(notes) {
    const all = [notes, ...this.#all.filter(({ game }) => Math.abs(game - notes.game) === 1)];
    if (savedSeat(this.table)) updateSavedSeat(this.table, { notes: all });
    else this.#spectatorNotes = all;
  }
}
