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
  const warning = h("div", { class: "storage-warning", role: "alert" });
  /** @type {DeviceStatus} */
  let status;
  /** @type {DeviceStatus["storage"]} It is said once, until saving has worked again. */
  let told = null;

  function draw() {
    const { runtime, downloaded, storage } = status;
    bar.hidden = runtime !== "starting";
    bar.ariaLabel = t("device.loading");
    label.hidden = bar.hidden || downloaded === null;
    if (downloaded !== null && downloaded < 1) {
      bar.value = downloaded;
      fill(label, t("device.downloading", { percent: Math.floor(100 * downloaded) }));
    } else {
      bar.removeAttribute("value");
      fill(label, t("device.loading"));
    }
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
  document.body.append(h("aside", "device-status", bar, label, warning));
}
