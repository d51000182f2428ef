import { cardBack, cardFace } from "../../art/deck.js";
import { fill, h } from "../../core/dom.js";
import { presetOf } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { userAction } from "../../core/refusal.js";
import { navigate } from "../../core/router.js";
import { change, chosenRules, settings } from "../../core/settings.js";
import { button } from "../../core/widgets.js";
import { loadHostInfo } from "../../shared/host-info.js";
import { levelName } from "../../shared/levels.js";
import { ENTRIES, entryList, STUDY_ENTRIES } from "../../shared/menu.js";
import { languageName } from "../../shared/preferences.js";
import { unfinishedTable } from "../../shared/saved-seats.js";
import { dealAsChosen } from "../../shared/setup.js";

export default function homeScreen() {
  const russian = settings.indices === "russian";
  const cards = [cardBack(), ...["JC", "QD", "KS", "AH"].map((card) => cardFace(card, { russian }))];
  const other = settings.language === "ru" ? "en" : "ru";
  const table = unfinishedTable();
  // The space keeps the line's height until the host has said what its games are called.
  const choice = h("small", {}, "\u00a0");
  loadHostInfo().then(
    () => fill(choice, `${t(`game.${presetOf(chosenRules())}`)} · ${levelName(settings.level)}`),
    () => fill(choice),
  );
  return h(
    "main",
    "screen home felt",
    button([icon("globe"), languageName(other)], () => change({ language: other }), "quiet language"),
    h(
      "header",
      {},
      h("div", "card-fan", ...cards.map((card) => h("div", {}, card))),
      h("h1", {}, t("title")),
      h("p", {}, t("home.motto")),
    ),
    h(
      "nav",
      "stack",
      table && button(t("home.continue"), () => navigate(`/t/${table}`), "primary large"),
      button(
        [t(table ? "setup.new" : "home.play"), choice],
        userAction(dealAsChosen),
        table ? "large" : "primary large",
      ),
      entryList(ENTRIES),
      h("div", "studies", entryList(STUDY_ENTRIES)),
    ),
  );
}
