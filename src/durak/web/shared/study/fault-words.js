// What the host finds wrong with a record or a pasted position, in the player's language.

import { addMessages, hasMessage, t } from "../../core/i18n.js";
import messages, { russian } from "../../messages/faults.js";

/** @import { Fault } from "../../core/protocol.js" */

addMessages(messages);
addMessages({ en: {}, ru: russian });

/**
 * The English comes from the host, and also stands in for a fault that has no translation.
 * @param {Fault} fault
 */
export function faultWords({ code, params, text }) {
  if (!hasMessage(`fault.${code}`)) return text;
  const words = { ...params };
  // These two are codes themselves.
  for (const name of ["why", "field"]) {
    if (hasMessage(`fault.${name}.${params[name]}`)) words[name] = t(`fault.${name}.${params[name]}`);
  }
  return t(`fault.${code}`, words);
}

/**
 * @param {number | null} line
 * @param {string} fault
 */
export function onLine(line, fault) {
  return line ? t("fault.line", { line, fault }) : `${fault[0].toUpperCase()}${fault.slice(1)}.`;
}

/**
 * Renumber a fault's lines, for a game that has so many lines above it in its file.
 * @param {Fault} fault
 * @param {number} above
 */
export function moveDown(fault, above) {
  fault.line = (fault.line ?? 1) + above;
  if (typeof fault.params.earlier_line === "number") fault.params.earlier_line += above;
}
