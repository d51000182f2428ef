// Rewrites what earlier versions left in local storage. The settings import this first, so nothing else sees it.

import { readStored, writeStored } from "./storage.js";

/** The first release remembered one game, for the computer and for friends alike. */
function splitChosenGame() {
  const { rules, soloGame, friendsGame } = readStored("settings");
  if (!rules) return;
  const { pace, ...others } = Object(rules);
  // Friends get their own usual pace, unless the player had chosen an unusual one.
  const usual = others.players > 2 || others.transfer !== "no" ? "several" : "one";
  writeStored("settings", {
    rules: undefined,
    soloGame: soloGame ?? { rules },
    friendsGame: friendsGame ?? { rules: pace === usual ? others : rules },
  });
}

/** The first release kept the lessons of one table only. */
function keepLessonsByTable() {
  const { table, given, tables } = readStored("lessons");
  if (typeof table !== "string") return;
  writeStored("lessons", { table: undefined, given: undefined, tables: tables ?? { [table]: { given } } });
}

splitChosenGame();
keepLessonsByTable();
