// Takes notes on each deal as it is played, and tells the player what the check found.

import { cardChip } from "../../board/notation.js";
import { h } from "../../core/dom.js";
import { addMessages, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { randomHex } from "../../core/random.js";
import { openDialog } from "../../core/widgets.js";
import messages from "../../messages/deal-check.js";
import { savedSeat, updateSavedSeat } from "../../shared/saved-seats.js";
import { cardsDealt, checkDeal } from "./fairness.js";

/** @import { TableView } from "../../core/types.js" */
/** @import { DealNotes } from "../../shared/saved-seats.js" */

addMessages(messages);

export class DealChecker {
  /** @type {DealNotes[]} A spectator's, who has no saved seat to keep them with. */
  #spectatorNotes = [];
  /** @type {TableView | null} */
  #before = null;

  /** @param {string} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {TableView} view */
  watch(view) {
    const before = this.#before;
    this.#before = view;
    if (!view.fairness) return;
    const known = this.#notesOn(view.game);
    const notes = known ?? { game: view.game, commitment: view.fairness.commitment, entropy: null, seen: [] };
    const fresh = cardsDealt(before, view).filter(({ at }) => !notes.seen.some((seen) => seen.at === at));
    // Once the game is over, the host may give a seat to someone else.
    const kinds = notes.kinds ?? (view.phase === "playing" ? view.seats.map((seat) => seat.kind) : undefined);
    if (!known || fresh.length || kinds !== notes.kinds)
      this.#keep({ ...notes, kinds, seen: [...notes.seen, ...fresh] });
  }

  /**
   * Note the promise for the next deal, and only then draw our randomness for it.
   * @param {TableView} view
   */
  entropyForRematch({ game, next_commitment: commitment }) {
    const known = this.#notesOn(game + 1);
    if (known?.entropy && known.commitment === commitment) return known.entropy;
    const entropy = randomHex();
    if (commitment) this.#keep({ game: game + 1, commitment, entropy, seen: [] });
    return entropy;
  }

  /**
   * @param {TableView} view
   * @returns {[string, boolean][]} nothing while the game runs, or if its deal was not shuffled
   */
  checks(view) {
    const notes = this.#notesOn(view.game);
    return notes && view.fairness && view.outcome ? checkDeal(view, notes) : [];
  }

  /**
   * The verdict, as a button that opens the full account.
   * @param {TableView} view
   */
  verdictButton(view) {
    const checks = this.checks(view);
    if (!checks.length) return null;
    const fair = checks.every(([, passed]) => passed);
    const props = {
      type: "button",
      class: `deal-check ${fair ? "passed" : "failed"}`,
      onclick: () => this.explain(view),
    };
    return h("button", props, icon(fair ? "fair" : "warning"), t(fair ? "fair.passed" : "fair.failed"));
  }

  /** @param {TableView} view */
  explain(view) {
    const checks = this.checks(view).map(([name, passed]) =>
      h(
        "li",
        passed ? "passed" : "failed",
        icon(passed ? "check" : "warning"),
        t(`fair.${name}.${passed ? "yes" : "no"}`),
      ),
    );
    const { fairness } = view;
    const notes = this.#notesOn(view.game);
    /** @type {[string, (Node | string)[]][]} */
    const figures = [
      ["commitment", [notes?.commitment ?? ""]],
      ["entropy", [notes?.entropy ?? ""]],
      ["secret", [fairness?.secret ?? ""]],
      ["deck", fairness?.deck?.map((card) => cardChip(card)) ?? []],
    ];
    const rows = figures
      .filter(([, [first]]) => first)
      .map(([name, value]) => [h("dt", {}, t(`fair.${name}`)), h("dd", {}, ...value)]);
    openDialog(t("fair.title"), [
      checks.length ? h("ul", "checks", ...checks) : h("p", "note", t("fair.waiting")),
      ...["how", "proves", "limits"].flatMap((part) => [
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
