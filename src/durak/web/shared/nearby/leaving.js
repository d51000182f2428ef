// What leaving a table between phones costs. There is no link to come back by, and the host takes the table with him.

import { nearby } from "../../backend/index.js";
import { addMessages, t } from "../../core/i18n.js";
import messages from "../../messages/nearby.js";

addMessages(messages);

/**
 * The question to ask first, its detail and the word for yes. Nothing where a server's table has the right words.
 * @param {{table_id: string, phase: string}} table
 * @param {"leave" | "unlist"} how from the table's menu, or from Home
 * @returns {[string, string, string] | null}
 */
export function nearbyLeaving({ table_id: table, phase }, how) {
  const [role, isPlaying] = [nearby.roleAt(table), phase === "playing"];
  if (role === "host" && (how === "unlist" || !isPlaying)) {
    const costs = [
      "nearby.close.text",
      isPlaying && "nearby.close.unfinished",
      nearby.owesGame(table) && "nearby.close.missed",
    ];
    return [t("nearby.close.ask"), costs.flatMap((key) => (key ? t(key) : [])).join(" "), t("nearby.close")];
  }
  return role && isPlaying ? [t("nearby.leave.ask"), t(`nearby.leave.${role}`), t("nearby.leave")] : null;
}
