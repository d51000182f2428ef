// The five animals as a ladder, with a mark for each that is beaten in each kind of game, and the feats.

import { h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { addMessages, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { Refusal, userAction } from "../../core/refusal.js";
import { openDialog } from "../../core/widgets.js";
import characterMessages from "../../messages/characters.js";
import messages from "../../messages/rating.js";
import { chosenSoloGame, rememberSoloGame } from "../choosing/chosen-games.js";
import { levelName, levelPicture } from "../choosing/levels.js";
import { dealAsChosen } from "../choosing/setup.js";
import { gameName, variantOf } from "../choosing/variants.js";
import { loadHostInfo } from "../host-info.js";
import { lastStanding, loadStanding } from "./standing.js";

/** @import { ClimbedRung, GameEffect, Rules, Rung, Standing } from "../../core/protocol.js" */

addMessages(messages);
addMessages(characterMessages);

/**
 * The rules to play a rung by: the player's own if they are of its kind, or else the usual ones.
 * @param {Rung["kind"]} kind also a preset's name
 * @param {Rules} chosen
 */
export function rulesForRung(kind, chosen) {
  const [usual, own] = [host.presets[kind], variantOf(chosen)];
  const fits =
    kind === "table"
      ? own.players > 2 && !own.teams && chosen.throwers !== "none"
      : own.players === 2 && own.kind === variantOf(usual).kind;
  // With a larger deck, or with no throwing in, Master is not at its full strength.
  return fits && chosen.deck <= usual.deck ? chosen : usual;
}

const playRung = userAction((/** @type {Rung} */ { kind, level }) => {
  const game = chosenSoloGame();
  rememberSoloGame({ ...game, rules: rulesForRung(kind, game.rules), level, levels: [] });
  return dealAsChosen();
});

/** @param {string} kind */
const kindName = (kind) => (kind === "table" ? t("ladder.table") : gameName(host.presets[kind]));

/** @type {(one: Rung, other?: Rung | null) => boolean} */
const isSame = (one, other) => one.kind === other?.kind && one.level === other.level;

/**
 * @param {ClimbedRung} rung
 * @param {Standing} standing
 */
function rungButton(rung, { next, game }) {
  const { kind, level, wins } = rung;
  const state = wins ? "beaten" : isSame(rung, next) ? "next" : "open";
  const names = { name: t(`character.${level}`), level: levelName(level), kind: kindName(kind) };
  const label = `${t("rung.play", names)} ${t(`rung.${state}`, { count: wins })}`;
  const marks = { "data-state": state, "data-new": isSame(rung, game?.rung) };
  return h(
    "button",
    { type: "button", class: "rung", "aria-label": label, title: label, ...marks, onclick: () => playRung(rung) },
    icon(wins ? "check" : "play"),
  );
}

/** @param {Standing} standing */
function ladder(standing) {
  const animal = (/** @type {string} */ level) =>
    h("div", {}, levelPicture(level), h("b", {}, t(`character.${level}`)), h("small", {}, levelName(level)));
  const row = (/** @type {string} */ kind) => {
    const rungs = standing.ladder.filter((rung) => rung.kind === kind).map((rung) => rungButton(rung, standing));
    return [h("h3", {}, kindName(kind)), h("div", "rungs", ...rungs)];
  };
  return h(
    "section",
    "ladder",
    h("div", { class: "animals", "aria-hidden": "true" }, ...host.levels.map(animal)),
    ...[...new Set(standing.ladder.map(({ kind }) => kind))].flatMap(row),
    h("p", "aside", t("ladder.about")),
  );
}

/** @param {Standing} standing */
function feats({ feats, game }) {
  const row = (/** @type {[string, number]} */ [feat, count]) =>
    h(
      "li",
      { "data-state": count ? "beaten" : "open", "data-new": game?.feats.some((one) => one === feat) },
      h("span", "feat-mark", count > 0 && icon("check")),
      h("span", {}, h("b", {}, t(`feat.${feat}`)), h("small", {}, t(`feat.${feat}.about`))),
      h("span", count ? "times" : "visually-hidden", t(count ? "feat.times" : "feat.not-yet", { count })),
    );
  return h("section", "feats", h("h3", {}, t("feats")), h("ul", {}, ...Object.entries(feats).map(row)));
}

/** @param {unknown} error */
const lastIfRefused = (error) => (error instanceof Refusal && lastStanding()) || Promise.reject(error);

/** What the `game` has just won stands out. */
export const openLadder = userAction(async (/** @type {GameEffect | null} */ game = null) => {
  const [latest] = await Promise.all([loadStanding().catch(lastIfRefused), loadHostInfo()]);
  const standing = { ...latest, game };
  const dialog = openDialog(t("ladder"), [ladder(standing), feats(standing)], { look: "ladder-and-feats" });
  dialog.querySelector("[data-new]")?.scrollIntoView({ block: "nearest" });
});
