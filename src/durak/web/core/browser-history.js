// The browser's history: an entry for each screen visited, and one more for each dialog while it is
// open, so that Back closes the dialog.

import { openDialogs } from "./widgets.js";

/** @typedef {Record<string, unknown>} Place What a screen keeps, to come back as it was left. */

const WRITE_DELAY = 300; // ms; browsers limit how often an entry may be rewritten
const LONGEST_RETURN = 2000; // ms

/** @type {{visit: string, place: Place, address: string}} What the screen's entry and its dialogs' entries share. */
let current;
/** @type {Promise<unknown> | null} Our own going back, which the browser does only later. */
let returning = null;
let pendingWrite = 0;
let visits = 0;

const newVisit = () => `${performance.timeOrigin} ${++visits}`;

/** How many dialogs were open at the entry that the browser is at. */
const depth = () => Number(history.state?.dialogs ?? 0);

/**
 * @param {"pushState" | "replaceState"} [how]
 * @param {number} [dialogs]
 */
function write(how = "replaceState", dialogs = depth()) {
  clearTimeout(pendingWrite);
  const { address, ...state } = current;
  history[how]({ ...state, dialogs }, "", address);
}

function readEntry() {
  const { visit = newVisit(), place = {} } = history.state ?? {};
  current = { visit, place, address: location.href };
  write();
}

function closeDialogs(keep = 0) {
  for (const dialog of openDialogs().slice(keep).reverse()) dialog.close();
}

/** Add or leave entries until there is one for each open dialog. */
function matchDialogs() {
  if (returning) return;
  const open = openDialogs().length;
  if (open > depth()) write();
  while (open > depth()) write("pushState", depth() + 1);
  if (open === depth()) return;
  returning = new Promise((done) => {
    // A restored tab may lack the earlier entry, and then nothing answers.
    const timer = setTimeout(() => done(write("replaceState", open)), LONGEST_RETURN);
    addEventListener("popstate", () => done(clearTimeout(timer)), { once: true });
    history.go(open - depth());
  }).then(() => {
    returning = null;
    matchDialogs();
  });
}

/** @param {() => void} onArrive called when Back or Forward has led to another screen */
export function followHistory(onArrive) {
  addEventListener("popstate", () => {
    if (history.state?.visit === current.visit) {
      write();
      if (!returning) closeDialogs(depth());
    } else {
      readEntry();
      closeDialogs();
      onArrive();
    }
    matchDialogs();
  });
  new MutationObserver(matchDialogs).observe(document.body, { childList: true });
  readEntry();
  matchDialogs();
}

/**
 * Close the dialogs, and make an entry for another screen. As with any link, the same address gets no second one.
 * @param {string} address
 * @param {boolean} replace
 */
export async function enter(address, replace) {
  closeDialogs();
  matchDialogs();
  while (returning) await returning;
  const adds = !replace && address !== current.address;
  if (adds) write();
  current = { visit: newVisit(), place: {}, address };
  write(adds ? "pushState" : "replaceState", 0);
}

export const currentPlace = () => current.place;

/** @param {{address?: string, place?: Place}} changed */
export function amendEntry(changed) {
  Object.assign(current, changed);
  clearTimeout(pendingWrite);
  pendingWrite = setTimeout(() => write(), WRITE_DELAY);
}
