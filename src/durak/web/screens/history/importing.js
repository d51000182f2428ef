// Bringing in a record. The file goes to the server as bytes, which works out its encoding.

import { backend } from "../../backend/index.js";
import { nameOf, portraitOf } from "../../board/words.js";
import { h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { currentPath } from "../../core/paths.js";
import { Refusal, userAction } from "../../core/refusal.js";
import { navigate } from "../../core/router.js";
import { button, openDialog } from "../../core/widgets.js";
import { addressOf } from "../../shared/past-games.js";

/** @import { PastGame } from "../../backend/types.js" */

/** @type {Record<string, RegExp>} The server's reasons are in English, so their kind is told in the player's language. */
const FAULTS = {
  move: /can't be played|'s turn, not/,
  twice: /appears twice/,
  "cut-off": /cut off(?!,? or)/,
  foreign: /not a Durak record/,
};

/**
 * @param {File} file
 * @param {string} verdict
 * @param {string} [detail] in the server's English
 */
function refuse(file, verdict, detail) {
  const body = [
    h("p", "file-name", h("bdi", {}, file.name)),
    h("p", "failed", verdict),
    detail && h("p", { class: "note file-name", lang: "en" }, detail),
  ];
  openDialog(t("import.failed"), body, { look: "small" });
}

/**
 * @param {PastGame} game
 * @returns {Promise<number>} the seat whose result counts as the player's
 */
function whichSeat(game) {
  const people = game.seats.flatMap(({ kind }, seat) => (kind === "human" ? [seat] : []));
  if (people.length < 2) return Promise.resolve(people[0] ?? 0);
  const buttons = people.map((seat) =>
    button([portraitOf(game, seat), h("bdi", "name", nameOf(game, seat))], () => dialog.close(String(seat)), "person"),
  );
  const dialog = openDialog(t("import.who"), buttons, { look: "small" });
  return new Promise((answer) => dialog.addEventListener("close", () => answer(Number(dialog.returnValue))));
}

export const importRecord = userAction(async (/** @type {File} */ file) => {
  const most = host.limits.record_bytes;
  if (file.size > most) return refuse(file, t("import.too-large", { count: most / 1024 }));
  /** @type {PastGame} */
  let game;
  try {
    game = await backend.importRecord(file);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "bad-record") throw error;
    const [, line, reason] = /^(?:line (\d+): )?(.*)$/s.exec(error.message) ?? [];
    const fault = Object.keys(FAULTS).find((name) => FAULTS[name].test(reason)) ?? "other";
    return refuse(
      file,
      line ? t("import.line", { line, fault: t(`import.fault.${fault}`) }) : t("import.unreadable"),
      reason,
    );
  }
  const seat = await whichSeat(game);
  if (seat !== game.seat) {
    const first = game;
    game = await backend.importRecord(file, seat);
    await backend.removeFromHistory(first.game_id);
  }
  if (currentPath().startsWith("/history")) await navigate(addressOf(game));
});
