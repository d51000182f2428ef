import { watchFocus } from "./core/focus.js";
import { refresh, startRouter } from "./core/router.js";
import { onChange, settings } from "./core/settings.js";
import { loadHostInfo } from "./shared/host-info.js";
import { sendUnsentMarks } from "./shared/puzzle-marks.js";
import { setMuted } from "./sounds.js";

/** @import { Route } from "./core/router.js" */

function applySettings() {
  document.documentElement.lang = settings.language;
  setMuted(!settings.sound);
}

watchFocus();
applySettings();
onChange((changed) => {
  applySettings();
  if (changed.language) refresh();
});

/**
 * A screen that waits to learn what the host offers.
 * @param {Route[1]} load
 * @returns {Route[1]}
 */
const withHostInfo = (load) => async () => (await Promise.all([load(), loadHostInfo()]))[0];

// Whatever needs the answer asks again, and shows the failure then.
loadHostInfo().catch(() => {});

sendUnsentMarks();
addEventListener("online", sendUnsentMarks);

async function loadHome() {
  const home = await import("./screens/home/screen.js");
  // Fetched while the player looks around, so that the first tap deals at once.
  import("./screens/table/screen.js").catch(() => {});
  return home;
}

startRouter([
  [/^\/$/, loadHome],
  [/^\/t\/([\w-]+)\/?$/, withHostInfo(() => import("./screens/table/screen.js"))],
  [/^\/link\/?$/, () => import("./screens/link/screen.js")],
  [/^\/history\/?$/, withHostInfo(() => import("./screens/history/screen.js"))],
  [/^\/games\/([\w-]+)(\/review)?\/?$/, withHostInfo(() => import("./screens/replay/screen.js"))],
  [/^\/puzzles\/?$/, withHostInfo(() => import("./screens/puzzles/list.js"))],
  [/^\/puzzles\/(\d{1,9}|daily)\/?$/, withHostInfo(() => import("./screens/puzzles/puzzle.js"))],
  [/^\/editor\/?$/, withHostInfo(() => import("./screens/editor/screen.js"))],
]);
