// The way to a game against a stranger, where the server offers that.

import { fill, h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { navigate } from "../../core/router.js";
import { readStored, writeStored } from "../../core/storage.js";
import { button } from "../../core/widgets.js";
import { loadHostInfo } from "../../shared/host-info.js";
import { watchQueue } from "../../shared/tables/pairing.js";

/** @param {AbortSignal} signal */
export function findButton(signal) {
  const about = h("small", {}, t("find.about"));
  const node = h(
    "div",
    "stack",
    button([t("find"), about], () => navigate("/find"), "find-game"),
  );
  // As it was the last time, so that no button moves when the host answers.
  node.hidden = !readStored("home").pairing;
  const follow = () => {
    if (node.hidden !== !host.pairing) writeStored("home", { pairing: Boolean(host.pairing) });
    node.hidden = !host.pairing;
    if (node.hidden) return;
    watchQueue(signal, (queue) => {
      const count = Object.values(queue?.waiting ?? {}).reduce((sum, some) => sum + some, 0);
      fill(about, count ? t("find.about.waiting", { count }) : t("find.about"));
    });
  };
  loadHostInfo().then(follow, () => {});
  return node;
}
