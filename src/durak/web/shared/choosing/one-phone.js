// Choosing a game for people who pass one phone round, and who sits where.

import { assign, fill, h } from "../../core/dom.js";
import { host, rulesFrom } from "../../core/host.js";
import { addMessages, t } from "../../core/i18n.js";
import { userAction } from "../../core/refusal.js";
import { change, settings } from "../../core/settings.js";
import { readStored, writeStored } from "../../core/storage.js";
import { button, choice, openDialog, toggle } from "../../core/widgets.js";
import messages from "../../messages/one-phone.js";
import { loadHostInfo } from "../host-info.js";
import { openTable } from "../tables/saved-seats.js";
import { customsFrom } from "./chosen-games.js";
import { levelFace } from "./levels.js";
import { RulesPicker } from "./rules-picker.js";
import { rulesFor, variantOf } from "./variants.js";

/** @import { Customs, Rules } from "../../core/protocol.js" */
/** @typedef {{name: string, kind: string}} Sitter */
/** @typedef {{rules: Rules, customs: Customs, seats: Sitter[], skips: boolean}} PhoneGame */

addMessages(messages);

const STORED_AS = "one-phone";

/** @param {Sitter} sitter */
const isPerson = ({ kind }) => kind === "human";

/** @returns {PhoneGame} */
function chosenGame() {
  const { rules, customs, seats, skips } = readStored(STORED_AS);
  const others = (Array.isArray(seats) ? seats.slice(1) : []).map((one) => ({
    name: String(one?.name ?? "").slice(0, host.limits.name_chars),
    kind: host.levels.includes(one?.kind) ? one.kind : "human",
  }));
  return {
    rules: rulesFrom(rules, rulesFor(variantOf(host.presets.duel), {}, "one-phone").rules),
    customs: customsFrom(customs, { epaulettes: "hung" }),
    seats: [{ name: settings.name, kind: "human" }, ...others],
    skips: skips === true,
  };
}

/**
 * A row for each seat, and one level for the bots among them.
 * @param {Sitter[]} known
 * @param {(Node | false)[]} notes
 */
function seatsForm(known, notes) {
  const seats = known.map((one) => ({ ...one }));
  let [players, level] = [0, seats.find((one) => !isPerson(one))?.kind ?? "normal"];
  const list = h("ol");
  const chooseLevel = (/** @type {string} */ chosen) => {
    level = chosen;
  };
  const levels = choice(t("one-phone.level"), host.levels, level, levelFace, chooseLevel, "faces");
  const read = () =>
    seats.slice(0, players).map((one) => (isPerson(one) ? { ...one } : { name: one.name, kind: level }));

  /** @type {(one: Sitter, seat: number) => HTMLElement} */
  function row(one, seat) {
    const who = seat ? t("player", { number: seat + 1 }) : t("setup.name");
    const input = h("input", {
      type: "text",
      maxlength: host.limits.name_chars,
      autocomplete: "off",
      autocapitalize: "words",
      value: isPerson(one) && one.name,
      placeholder: isPerson(one) ? who : t("one-phone.bot.sits"),
      disabled: !isPerson(one),
      "aria-label": who,
    });
    input.addEventListener("input", () => Object.assign(one, { name: input.value.trim() }));
    const swap = () => {
      one.kind = isPerson(one) ? level : "human";
      draw(players);
      list.children[seat].querySelector("button")?.focus();
    };
    const bot = assign(button(t("one-phone.bot"), swap), {
      "aria-label": t("one-phone.bot.seat", { number: seat + 1 }),
      "aria-pressed": String(!isPerson(one)),
      disabled: isPerson(one) && read().filter(isPerson).length === 2,
    });
    return h("li", "field-row", input, seat > 0 && players > 2 && bot);
  }

  /** @param {number} count */
  function draw(count) {
    players = count;
    while (seats.length < players) seats.push({ name: "", kind: "human" });
    if (read().filter(isPerson).length < 2) seats[1].kind = "human";
    fill(list, ...seats.slice(0, players).map(row));
    levels.hidden = read().every(isPerson);
  }

  const node = h("fieldset", "choice phone-seats", h("legend", {}, t("one-phone.who")), ...notes, list);
  return { nodes: [node, levels], read, draw };
}

/**
 * @param {PhoneGame} game
 * @param {(game: PhoneGame, dialog: HTMLDialogElement) => Promise<unknown>} [dealNext] at a table that has a score
 */
export function openPhoneGame(game, dealNext) {
  let { skips } = game;
  const partners = h("p", "option-about", t("one-phone.teams"));
  const seats = seatsForm(game.seats, [partners, Boolean(dealNext) && h("p", "option-about", t("one-phone.score"))]);
  const picker = new RulesPicker(game.rules, {
    customs: game.customs,
    friends: "one-phone",
    onChange({ players, teams }) {
      seats.draw(players);
      partners.hidden = !teams;
    },
  });
  const skipping = toggle(t("one-phone.skips"), skips, (checked) => {
    skips = checked;
  });
  const body = [
    picker.game,
    ...seats.nodes,
    h("div", "phone-skips", skipping, h("p", "option-about", t("one-phone.skips.about"))),
    picker.finer,
  ];
  const start = userAction(() => {
    const chosen = { rules: picker.rules, customs: picker.customs ?? game.customs, seats: seats.read(), skips };
    writeStored(STORED_AS, chosen);
    change({ name: chosen.seats[0].name });
    return dealNext ? dealNext(chosen, dialog) : dealOnOnePhone(chosen);
  });
  const dialog = openDialog(t("one-phone"), body, {
    actions: [button(t("setup.deal"), start, "primary")],
    look: "setup",
  });
  return dialog;
}

/** @param {PhoneGame} game */
export function dealOnOnePhone({ rules, customs, seats, skips }) {
  const [, ...others] = seats.filter(isPerson).map(({ name }) => name);
  return openTable({ rules, customs, seats: seats.map(({ kind }) => kind), one_phone: { others, skips } });
}

/** Opens the set-up, with last time's people and game. */
export const openOnePhone = userAction(async () => {
  await loadHostInfo();
  openPhoneGame(chosenGame());
});
