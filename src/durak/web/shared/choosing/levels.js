// The bots' levels, as the page names and pictures them.

import { h, picture } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";

/** @param {string} engine its state, when that is not "ready" */
export const engineNotice = (engine) => t(engine === "warming" ? "engine.warming" : "engine.off");

/** @param {string} kind */
export const levelName = (kind) => (host.levels.includes(kind) ? t(`level.${kind}`) : kind);
/** @param {string} kind */
export const levelPicture = (kind) =>
  host.levels.includes(kind) ? picture(`avatar-${kind}`, `portrait level-${kind}`) : picture("logo", "portrait");
/** @param {string} kind */
export const levelFace = (kind) => [levelPicture(kind), h("span", {}, levelName(kind))];
