import { refresh, startRouter } from "./core/router.js";
import { onChange, settings } from "./core/settings.js";
import { setMuted } from "./sounds.js";

function applySettings() {
  document.documentElement.lang = settings.language;
  setMuted(!settings.sound);
}

applySettings();
onChange((changed) => {
  applySettings();
  if (changed.language) refresh();
});

startRouter([
  [/^\/$/, () => import("./screens/home.js")],
  [/^\/t\/([\w-]+)\/?$/, () => import("./table/screen.js")],
  [/^\/history\/?$/, () => import("./study/history.js")],
  [/^\/games\/([\w-]+)(\/review)?\/?$/, () => import("./study/replay.js")],
  [/^\/puzzles\/?$/, () => import("./study/puzzles.js")],
  [/^\/puzzles\/(\d{1,9}|daily)\/?$/, () => import("./study/puzzle.js")],
  [/^\/editor\/?$/, () => import("./study/editor.js")],
]);
