// Choosing a game: against the computer, or at a table for friends.

import { h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { userAction } from "../../core/refusal.js";
import { CHOICES, change, onChange, settings } from "../../core/settings.js";
import { button, choice, openDialog } from "../../core/widgets.js";
import { freshHostInfo, loadHostInfo } from "../host-info.js";
import { facePicker } from "../player/face-picker.js";
import { openTable } from "../tables/saved-seats.js";
import {
  chosenFriendsGame,
  chosenSoloGame,
  chosenSoloTable,
  rememberFriendsGame,
  rememberSoloGame,
} from "./chosen-games.js";
import { LevelPicker } from "./level-picker.js";
import { RulesPicker } from "./rules-picker.js";

/** @import { FriendsGame, SoloGame } from "./chosen-games.js" */

export function nameField() {
  const input = h("input", {
    type: "text",
    maxlength: host.limits.name_chars,
    autocomplete: "nickname",
    value: settings.name,
  });
  const picker = facePicker(settings, (face) => change({ face }));
  input.addEventListener("input", () => {
    change({ name: input.value.trim() });
    picker.draw();
  });
  // Settings may be opened over the field.
  const gone = new AbortController();
  onChange(() => (input.isConnected ? picker.draw() : gone.abort()), gone.signal);
  return h("div", "name-field", picker.node, h("label", "field", h("span", {}, t("setup.name")), input));
}

/** Deal the remembered game against the remembered bots. */
export async function dealAsChosen() {
  await loadHostInfo();
  const { level, levels } = chosenSoloGame();
  // A user's own bot is there only while the server is started with it.
  if (![level, ...levels].every((kind) => host.levels.includes(kind))) await freshHostInfo();
  await openTable(chosenSoloTable());
}

/**
 * The form for a game against the computer.
 * @param {SoloGame} game
 * @returns {{body: HTMLElement[], read: () => SoloGame}}
 */
export function soloForm(game) {
  const levels = new LevelPicker(game);
  const picker = new RulesPicker(game.rules, { customs: game.customs, onChange: (rules) => levels.setRules(rules) });
  return {
    body: [picker.game, levels.node, picker.finer],
    read: () => ({ rules: picker.rules, customs: picker.customs ?? game.customs, ...levels.chosen }),
  };
}

/**
 * The form for a game with friends.
 * @param {FriendsGame} game
 * @param {{seated?: boolean}} [options] at a table, chairs are added and removed in the list of seats
 * @returns {{body: HTMLElement[], read: () => FriendsGame, picker: RulesPicker}}
 */
export function friendsForm({ rules, customs, clock }, { seated = false } = {}) {
  const picker = new RulesPicker(rules, { customs, friends: true, seated });
  const seconds = (/** @type {number} */ count) => t(count ? "setup.clock.seconds" : "setup.clock.none", { count });
  // A table that a program has made may have a clock of its own.
  const lengths = [...new Set([...CHOICES.clock, clock])].sort((a, b) => a - b);
  const clocks = choice(t("setup.clock"), lengths, clock, seconds, (chosen) => {
    clock = chosen;
  });
  return {
    body: [picker.game, clocks, picker.finer],
    read: () => ({ rules: picker.rules, customs: picker.customs ?? customs, clock }),
    picker,
  };
}

async function setUpSolo() {
  await freshHostInfo();
  const { body, read } = soloForm(chosenSoloGame());
  const deal = userAction(() => {
    rememberSoloGame(read());
    return dealAsChosen();
  });
  openDialog(t("setup.new"), body, { actions: [button(t("setup.deal"), deal, "primary")], look: "setup" });
}

function setUpFriends() {
  const { body, read } = friendsForm(chosenFriendsGame());
  const create = userAction(() => {
    const game = read();
    rememberFriendsGame(game);
    return openTable({ ...game, clock: game.clock || null, waits: true });
  });
  const actions = [button(t("setup.create"), create, "primary")];
  openDialog(t("menu.friends"), [nameField(), ...body], { actions, look: "setup" });
}

export const openSetup = userAction(async (/** @type {{friends?: boolean}} */ { friends = false } = {}) => {
  await loadHostInfo();
  await (friends ? setUpFriends() : setUpSolo());
});
