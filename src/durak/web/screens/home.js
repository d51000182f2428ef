import { cardBack, cardFace } from "../art/deck.js";
import { attempt } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { navigate } from "../core/router.js";
import { change, settings } from "../core/settings.js";
import { presetOf } from "../core/variants.js";
import { button } from "../core/widgets.js";
import { unfinishedTable } from "../table/tickets.js";
import { ENTRIES, entryList, STUDIES } from "./menu.js";
import { languageName } from "./preferences.js";
import { dealAsChosen, levelName } from "./setup.js";

export default function homeScreen() {
  // Fetched while the player looks around, so that the first tap deals at once.
  import("../table/screen.js").catch(() => {});

  const russian = settings.indices === "russian";
  const cards = [cardBack(), ...["JC", "QD", "KS", "AH"].map((card) => cardFace(card, { russian }))];
  const other = settings.language === "ru" ? "en" : "ru";
  const table = unfinishedTable();
  const choice = h("small", {}, `${t(`game.${presetOf(settings.rules)}`)} · ${levelName(settings.level)}`);
  return h(
    "main",
    "screen home",
    button([icon("globe"), languageName(other)], () => change({ language: other }), "quiet language"),
    h(
      "header",
      {},
      h("div", "showpiece", ...cards.map((card) => h("div", {}, card))),
      h("h1", {}, t("title")),
      h("p", {}, t("home.motto")),
    ),
    h(
      "nav",
      "stack",
      table && button(t("home.continue"), () => navigate(`/t/${table}`), "primary grand"),
      button([t(table ? "setup.new" : "home.play"), choice], attempt(dealAsChosen), table ? "grand" : "primary grand"),
      entryList(ENTRIES),
      h("div", "studies", entryList(STUDIES)),
    ),
  );
}
