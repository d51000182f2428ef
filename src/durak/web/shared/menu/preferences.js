import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { CHOICES, change, settings } from "../../core/settings.js";
import { choice, openDialog, toggle } from "../../core/widgets.js";

/** @type {Record<string, string>} Each in its own tongue, for one who can't read the other. */
const LANGUAGES = { en: "English", ru: "Русский" };

/** @param {string} language */
export const languageName = (language) => h("span", { lang: language }, LANGUAGES[language]);

/** @param {string} language */
function switchLanguage(language) {
  document.querySelector(".dialog.preferences")?.remove();
  change({ language });
  openPreferences()
    .querySelector(/** @type {"input"} */ ("input:checked"))
    ?.focus();
}

export function openPreferences() {
  const choices = /** @type {const} */ (["pace", "sort", "indices"]).map((name) =>
    choice(
      t(`settings.${name}`),
      CHOICES[name],
      settings[name],
      (value) => t(`settings.${name}.${value}`),
      (value) => change({ [name]: value }),
    ),
  );
  const toggles = /** @type {const} */ (["sound", "autoPass", "chat"]).map((name) =>
    toggle(t(`settings.${name}`), settings[name], (on) => change({ [name]: on })),
  );
  const keys = [
    ["← →", "card"],
    ["Enter", "play"],
    ["↑ ↓", "target"],
    ["T", "take"],
    ["D", "done"],
    ["F", "hurry"],
    ["H U M", "help"],
  ].flatMap(([key, name]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, t(`keys.${name}`))]);
  const body = [
    choice(t("settings.language"), CHOICES.language, settings.language, languageName, switchLanguage),
    ...choices,
    ...toggles,
    h("details", {}, h("summary", {}, t("keys")), h("dl", "keys", ...keys)),
  ];
  return openDialog(t("menu.settings"), body, { look: "preferences" });
}
