import { cardFace, suitIcon } from "../../art/deck.js";
import { sortHand } from "../../board/notation.js";
import { assign, fill, h } from "../../core/dom.js";
import { addMessages, t } from "../../core/i18n.js";
import { CHOICES, change, settings } from "../../core/settings.js";
import { canVibrate, vibrate } from "../../core/vibration.js";
import { choice, openDialog, toggle } from "../../core/widgets.js";
import messages from "../../messages/appearance.js";
import { facePicker } from "../player/face-picker.js";

/** @import { Child } from "../../core/dom.js" */

addMessages(messages);

/** A hand that must beat the nine of spades, with hearts as trumps. */
const SAMPLE = { cards: ["7C", "QD", "10S", "KC", "JS", "AH"], dimmed: ["7C", "QD", "KC"], trump: "H" };

/** @type {Record<string, string>} Each in its own tongue, for one who can't read the other. */
const LANGUAGES = { en: "English", ru: "Русский" };

/** @param {string} language */
export const languageName = (language) => h("span", { lang: language }, LANGUAGES[language]);

/** @param {string} language */
function switchLanguage(language) {
  document.querySelector(".dialog.preferences")?.remove();
  change({ language });
  openPreferences()
    .querySelector(/** @type {"input"} */ (`input[value="${language}"]`))
    ?.focus();
}

function sampleCards() {
  return sortHand(SAMPLE.cards, SAMPLE.trump).map((card) => {
    const marks = { "data-state": SAMPLE.dimmed.includes(card) && "dimmed", "data-trump": card.endsWith(SAMPLE.trump) };
    return h("div", marks, cardFace(card));
  });
}

/** @param {string} suits "two" or "four" */
function suitColours(suits) {
  const signs = [..."CDSH"].map((suit) => h("span", `suit-${suit}`, suitIcon(suit)));
  return h("span", { "data-suits": suits, role: "img", "aria-label": t(`settings.suits.${suits}`) }, ...signs);
}

/**
 * @param {"deck" | "suits" | "indices" | "sort" | "table" | "pace"} name
 * @param {(value: string) => Child} [label]
 */
function choiceOf(name, label = (value) => t(`settings.${name}.${value}`)) {
  return choice(t(`settings.${name}`), CHOICES[name], settings[name], label, (value) => change({ [name]: value }));
}

/**
 * @param {"dim" | "sound" | "vibration" | "autoPass" | "chat"} name
 * @param {() => void} [show] what it has turned on
 */
function toggleOf(name, show) {
  return toggle(t(`settings.${name}`), settings[name], (on) => {
    change({ [name]: on });
    show?.();
  });
}

export function openPreferences() {
  const sample = h("div", { class: "sample felt", "aria-hidden": "true" }, ...sampleCards());
  const keys = [
    ["← →", "card"],
    ["Enter", "play"],
    ["↑ ↓", "target"],
    ["T", "take"],
    ["D", "done"],
    ["F", "hurry"],
    ["H U M", "help"],
  ].flatMap(([key, name]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, t(`keys.${name}`))]);
  const cards = h(
    "div",
    { class: "rows", onchange: () => fill(sample, ...sampleCards()) },
    choiceOf("table"),
    choiceOf("deck"),
    choiceOf("suits", suitColours),
    choiceOf("indices"),
    choiceOf("sort"),
    toggleOf("dim"),
  );
  const play = h(
    "div",
    "rows",
    h("div", "toggle", t("face"), facePicker(settings, (face) => change({ face })).node),
    choice(t("settings.language"), CHOICES.language, settings.language, languageName, switchLanguage),
    assign(choiceOf("pace"), { "data-wide": true }),
    toggleOf("sound"),
    canVibrate() && toggleOf("vibration", vibrate),
    toggleOf("autoPass"),
    toggleOf("chat"),
    h("details", {}, h("summary", {}, t("keys")), h("dl", "keys", ...keys)),
  );
  return openDialog(t("menu.settings"), [h("div", "sampled", sample, cards), play], { look: "preferences" });
}
