// Choosing a game's rules, and saying what they are.

import { fill, h } from "../core/dom.js";
import { conflictIn, host, optionNames, presetOf } from "../core/host.js";
import { t } from "../core/i18n.js";
import { choice } from "../core/widgets.js";

/** @import { Rules } from "../core/types.js" */

/**
 * The game's name and, unless that says it all, its options.
 * @param {Rules} rules
 */
export function describeRules(rules) {
  const preset = presetOf(rules);
  const changed = optionNames().filter(
    (name) => preset === "custom" && name !== "players" && name !== "deck" && rules[name] !== host.presets.duel[name],
  );
  const options = changed.map((name) =>
    name === "teams"
      ? t("option.teams")
      : `${t(`option.${name}`)}: ${t(`option.${name}.${rules[name]}`).toLowerCase()}`,
  );
  return [t(`game.${preset}`), t("cards", { count: rules.deck }), ...options];
}

/**
 * Seen from above: where the players sit, and who is on whose side.
 * @param {string} preset
 */
function seatPlan(preset) {
  const seats = Array.from({ length: host.presets[preset].players }, () => h("i"));
  return h("span", { class: `plan plan-${preset}`, "aria-hidden": "true" }, ...seats);
}

/**
 * An option's values in the host's order, but numbers from the least.
 * @param {keyof Rules} name
 * @returns {(string | number | boolean)[]}
 */
const valuesOf = (name) => [...host.options[name]].sort((a, b) => (typeof a === "number" ? a - Number(b) : 0));

/** @param {Rules} rules */
function mostPlayers({ deck }) {
  const tooMany = host.conflicts.filter((conflict) => conflict.deck === deck).map(({ players }) => players);
  return Math.max(...host.options.players.filter((players) => !tooMany.includes(players)));
}

/**
 * @param {Rules} rules
 * @param {HTMLButtonElement} go is disabled while the options don't go together
 * @param {(rules: Rules) => void} listener
 */
export function rulesPicker(rules, go, listener) {
  const problem = h("p", { class: "problem", role: "alert" });
  const onChoose = () => {
    const conflict = conflictIn(rules);
    fill(problem, conflict && t(`setup.conflict.${conflict}`, { deck: rules.deck, count: mostPlayers(rules) }));
    go.disabled = conflict !== null;
    listener(rules);
  };
  const options = h("div", "stack");
  const presets = choice(
    t("setup.game"),
    Object.keys(host.presets),
    presetOf(rules),
    (preset) => [seatPlan(preset), h("b", {}, t(`game.${preset}`)), h("small", {}, t(`game.${preset}.about`))],
    (preset) => {
      rules = host.presets[preset];
      drawOptions();
      onChoose();
    },
    "tiles",
  );
  /** @param {keyof Rules} name */
  const option = (name) => {
    const about = h("p", { class: "option-about", "aria-live": "polite" });
    const explain = () =>
      fill(about, t(name === "players" ? "option.players.about" : `option.${name}.${rules[name]}.about`));
    const picker = choice(
      t(`option.${name}`),
      valuesOf(name),
      rules[name],
      (value) => (typeof value === "number" ? String(value) : t(`option.${name}.${value}`)),
      (value) => {
        rules = { ...rules, [name]: value };
        for (const input of presets.querySelectorAll("input")) input.checked = input.value === presetOf(rules);
        explain();
        onChoose();
      },
    );
    picker.append(explain());
    return picker;
  };
  const drawOptions = () => fill(options, ...optionNames().map(option));
  drawOptions();
  const custom = h("details", { open: presetOf(rules) === "custom" }, h("summary", {}, t("setup.options")), options);
  return { presets, custom, problem };
}
