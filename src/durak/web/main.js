import { backend, checkSite } from "./backend/index.js";
import { applyAppearance } from "./core/appearance.js";
import { watchFocus } from "./core/focus.js";
import { retryFailedFiles } from "./core/loading.js";
import { currentPath, fileUrl, hosting } from "./core/paths.js";
import { refresh, startRouter } from "./core/router.js";
import { onChange, settings } from "./core/settings.js";
import { showDeviceStatus } from "./shared/device/device-status.js";
import { watchInstallation } from "./shared/device/install.js";
import { loadHostInfo } from "./shared/host-info.js";
import { watchErasing } from "./shared/player/forgetting.js";
import { sendUnsentMarks } from "./shared/player/puzzle-marks.js";
import { keepDealingAhead } from "./shared/tables/dealing-ahead.js";
import { setMuted } from "./sounds.js";

/** @import { Route } from "./core/router.js" */

function applySettings() {
  document.documentElement.lang = settings.language;
  document.querySelector("[rel=manifest]")?.setAttribute("href", fileUrl(`app-${settings.language}.webmanifest`));
  setMuted(!settings.sound);
  applyAppearance();
}

watchFocus();
retryFailedFiles();
applySettings();
onChange((changed) => {
  applySettings();
  if (changed.language) refresh();
});

const firstPath = currentPath();

/**
 * A module that has failed to load fails for as long as the page lives. So load the page afresh,
 * unless it has just been loaded, or the host is away and the browser would show its own error.
 * @param {unknown} error
 * @returns {Promise<never>}
 */
async function startAfresh(error) {
  await (hosting === "device" ? checkSite() : backend.info());
  if (currentPath() === firstPath) throw error;
  location.reload();
  return new Promise(() => {});
}

/**
 * A screen that waits to learn what the host offers.
 * @param {Route[1]} load
 * @returns {Route[1]}
 */
const withHostInfo = (load) => async () => (await Promise.all([load().catch(startAfresh), loadHostInfo()]))[0];

// Whatever needs the answer asks again, and shows the failure then.
loadHostInfo().catch(() => {});

if (hosting !== "server") {
  showDeviceStatus();
  keepDealingAhead();
}
watchInstallation();
watchErasing();
sendUnsentMarks();
addEventListener("online", sendUnsentMarks);

async function loadHome() {
  const home = await import("./screens/home/screen.js").catch(startAfresh);
  // Fetched while the player looks around, so that the first tap deals at once.
  import("./screens/table/screen.js").catch(() => {});
  return home;
}

startRouter([
  [/^\/$/, loadHome],
  [/^\/t\/([\w-]+)\/?$/, withHostInfo(() => import("./screens/table/screen.js"))],
  [/^\/find\/?$/, withHostInfo(() => import("./screens/find/screen.js"))],
  [/^\/nearby\/?$/, () => import("./screens/nearby/screen.js").catch(startAfresh)],
  [/^\/link\/?$/, () => import("./screens/link/screen.js").catch(startAfresh)],
  [/^\/owner\/?$/, () => import("./screens/link/owner.js").catch(startAfresh)],
  [/^\/history\/?$/, withHostInfo(() => import("./screens/history/screen.js"))],
  [/^\/games\/([\w-]+)(\/review)?\/?$/, withHostInfo(() => import("./screens/replay/screen.js"))],
  [/^\/puzzles\/?$/, withHostInfo(() => import("./screens/puzzles/list.js"))],
  [/^\/puzzles\/(\d{1,9}|daily)\/?$/, withHostInfo(() => import("./screens/puzzles/puzzle.js"))],
  [/^\/puzzles\/mine\/?$/, withHostInfo(() => import("./screens/puzzles/own.js"))],
  [/^\/editor\/?$/, withHostInfo(() => import("./screens/editor/screen.js"))],
]);
