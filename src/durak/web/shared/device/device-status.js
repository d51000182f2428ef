// Tells how the game is loading on this device, and when the device can't save it.

import { watchDevice } from "../../backend/index.js";
import { fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { onChange } from "../../core/settings.js";
import { iconButton } from "../../core/widgets.js";

/** @import { DeviceStatus } from "../../backend/types.js" */

export function showDeviceStatus() {
  const bar = h("progress", { hidden: true });
  const label = h("p", { hidden: true, "aria-hidden": "true" });
  const engineLine = h("p", { role: "status" });
  const warning = h("div", { class: "storage-warning", role: "alert" });
  /** @type {DeviceStatus} */
  let status;
  /** @type {DeviceStatus["storage"]} It is said once, until saving has worked again. */
  let told = null;

  function draw() {
    const { runtime, downloaded, engine, storage } = status;
    const isStarting = runtime === "starting";
    const share = isStarting ? downloaded : engine;
    bar.hidden = !isStarting && typeof engine !== "number";
    bar.ariaLabel = t(isStarting ? "device.loading" : "device.engine.loading");
    label.hidden = !isStarting || downloaded === null;
    if (typeof share === "number" && share < 1) {
      bar.value = share;
      fill(label, t("device.downloading", { percent: Math.floor(100 * share) }));
    } else {
      bar.removeAttribute("value");
      fill(label, t("device.loading"));
    }
    // A screen reader says it again whenever it is written.
    const line = engine === null ? "" : t(engine === "failed" ? "error.device.no-engine" : "device.engine.loading");
    if (engineLine.textContent !== line) engineLine.textContent = line;
    if (storage === told) return;
    told = storage;
    const close = iconButton("close", t("close"), () => fill(warning));
    fill(warning, ...(storage ? [h("p", {}, t(`device.storage.${storage}`)), close] : []));
  }

  watchDevice((now) => {
    status = now;
    draw();
  });
  onChange(draw);
  document.body.append(h("aside", "device-status", bar, label, engineLine, warning));
}
