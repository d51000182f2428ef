// Dealing the guided first game. The table gives its lessons.

import { userAction } from "../core/refusal.js";
import { writeStored } from "../core/storage.js";
import { openTable } from "./saved-seats.js";

/** Stacked so that, against the easy bot, every lesson comes up within a few bouts. */
const DEAL = `[Rules "duel"]
[Hand0 "7S 7D 10C QS KD 6H"]
[Hand1 "9S 8D 6C 7C 8C AD"]
[Stock "QD 6D 9D 10D 8S JS KS 10S JD 6S AS KC JC QH 9C KH JH QC 9H 7H 8H AH AC 10H"]`;

export const startGuidedGame = userAction(async () => {
  await openTable({ seats: ["human", "easy"], from: { record: DEAL } }, (table) =>
    writeStored("lessons", { table, given: [], shown: null }),
  );
});
