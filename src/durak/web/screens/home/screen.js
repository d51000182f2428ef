import { cardBack, cardFace } from "../../art/deck.js";
import { offlineState, updateIfWaiting } from "../../backend/index.js";
import { fill, h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { hosting } from "../../core/paths.js";
import { userAction } from "../../core/refusal.js";
import { setAddress } from "../../core/router.js";
import { change, settings } from "../../core/settings.js";
import { button } from "../../core/widgets.js";
import { chosenSoloGame } from "../../shared/choosing/chosen-games.js";
import { botsFor, nameLevels } from "../../shared/choosing/level-picker.js";
import { dealAsChosen, openSetup } from "../../shared/choosing/setup.js";
import { gameName } from "../../shared/choosing/variants.js";
import { isInstalled, openInstall } from "../../shared/device/install.js";
import { loadHostInfo } from "../../shared/host-info.js";
import { ENTRIES, entryList, installEntry, STUDY_ENTRIES } from "../../shared/menu/menu.js";
import { languageName } from "../../shared/menu/preferences.js";
import { openPrivateLink } from "../../shared/player/private-link.js";
import { findButton } from "./find-button.js";
import { unfinishedGames } from "./games.js";
import { standingLines } from "./standing.js";

/** @import { Visit } from "../../core/router.js" */

const SLOW_DEAL = 400; // ms

/** @param {Visit} visit */
export default function homeScreen({ query, signal }) {
  updateIfWaiting(signal);
  // A static site that names this server leads here for a game with friends.
  if (query.has("friends") && hosting !== "device") {
    setAddress("/", signal);
    openSetup({ friends: true });
  }
  const cards = [cardBack(), ...["JC", "QD", "KS", "AH"].map(cardFace)];
  const other = settings.language === "ru" ? "en" : "ru";
  // The space keeps the line's height until the host has said what its games are called.
  const choice = h("small", {}, hosting === "device" ? t("device.loading") : "\u00a0");
  const nameChoice = () => {
    if (!host) return;
    const game = chosenSoloGame();
    fill(choice, `${gameName(game.rules)} · ${nameLevels(botsFor(game, game.rules.players))}`);
  };
  loadHostInfo().then(nameChoice, () => fill(choice));
  const label = h("span");
  const deal = () => {
    const waits = setTimeout(() => hosting === "device" && fill(choice, t("device.deals-soon")), SLOW_DEAL);
    return dealAsChosen().finally(() => {
      clearTimeout(waits);
      if (host) nameChoice();
      else fill(choice);
    });
  };
  const play = button([label, choice], userAction(deal), "large");
  const games = unfinishedGames(signal, (any) => {
    fill(label, t(any ? "setup.new" : "home.play"));
    play.classList.toggle("primary", !any);
    nameChoice();
  });
  const emblem = h(
    "div",
    "emblem",
    h("div", "card-fan", ...cards.map((card) => h("div", {}, card))),
    h("h1", {}, t("title")),
  );
  const entries = hosting === "both" && offlineState() === "missing" ? [...ENTRIES, installEntry()] : ENTRIES;
  const corner =
    hosting === "device"
      ? button([icon("phone"), t(isInstalled() ? "install.about" : "install")], openInstall, "quiet make-link")
      : button([icon("key"), t("link.short")], () => openPrivateLink(), "quiet make-link");
  return h(
    "main",
    "screen home felt",
    h("div", "home-top", h("header", {}, emblem), games),
    h(
      "nav",
      "stack",
      play,
      findButton(signal),
      standingLines(signal),
      entryList(entries),
      h("div", "studies", entryList(STUDY_ENTRIES)),
    ),
    corner,
    button([icon("globe"), languageName(other)], () => change({ language: other }), "quiet language"),
  );
}
