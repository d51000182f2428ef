// Choosing a game: against the computer, or at a table for friends.

import { fill, h } from "../core/dom.js";
import { host } from "../core/host.js";
import { t } from "../core/i18n.js";
import { userAction } from "../core/refusal.js";
import { CHOICES, change, chosenRules, settings } from "../core/settings.js";
import { button, choice, openDialog } from "../core/widgets.js";
import { freshHostInfo, loadHostInfo } from "./host-info.js";
import { engineNotice, levelFace } from "./levels.js";
import { rulesPicker } from "./rules-picker.js";
import { openTable } from "./saved-seats.js";

export function nameField() {
  const input = h("input", {
    type: "text",
    maxlength: host.limits.name_chars,
    autocomplete: "nickname",
    value: settings.name,
  });
  input.addEventListener("input", () => change({ name: input.value.trim() }));
  return h("label", "field", h("span", {}, t("setup.name")), input);
}

/** Deal the remembered game against the remembered level. */
export async function dealAsChosen() {
  await loadHostInfo();
  const rules = chosenRules();
  // A user's own bot is there only while the server is started with it.
  const offered = host.levels.includes(settings.level) || (await freshHostInfo()).guests.includes(settings.level);
  await openTable({ rules, seats: ["human", ...Array(rules.players - 1).fill(offered ? settings.level : "normal")] });
}

/** @param {(level: string) => void} onChoose */
async function levelPicker(onChoose) {
  const { guests, searching, engine } = await freshHostInfo();
  const levels = [...host.levels, ...guests];
  const about = h("p", { class: "about", "aria-live": "polite" });
  const choose = (/** @type {string} */ level) => {
    const unready = searching.includes(level) && engine !== "ready";
    fill(
      about,
      t(`level.${host.levels.includes(level) ? level : "guest"}.about`),
      unready && h("em", {}, engineNotice(engine)),
    );
    onChoose(level);
  };
  const chosen = levels.includes(settings.level) ? settings.level : "normal";
  choose(chosen);
  return h("div", {}, choice(t("setup.level"), levels, chosen, levelFace, choose, "faces"), about);
}

/** @param {{friends?: boolean}} [options] */
async function setup({ friends = false } = {}) {
  await loadHostInfo();
  let rules = chosenRules();
  let { level, clock } = settings;
  const start = userAction(() => {
    change({ rules, level, clock });
    return friends ? openTable({ rules, clock: clock || null }) : dealAsChosen();
  });
  const go = button(t(friends ? "setup.create" : "setup.deal"), start, "primary");
  const { presets, custom, problem } = rulesPicker(rules, go, (chosen) => {
    rules = chosen;
  });
  const seconds = (/** @type {number} */ count) => t(count ? "setup.clock.seconds" : "setup.clock.none", { count });
  const body = friends
    ? [
        nameField(),
        presets,
        choice(t("setup.clock"), CHOICES.clock, clock, seconds, (chosen) => {
          clock = chosen;
        }),
      ]
    : [
        presets,
        await levelPicker((chosen) => {
          level = chosen;
        }),
      ];
  openDialog(t(friends ? "menu.friends" : "setup.new"), [...body, custom], { actions: [problem, go], look: "setup" });
}

export const openSetup = userAction(setup);
