// The ways to play with friends. Which there are depends on where the page is hosted.

import { nearby } from "../../backend/index.js";
import { h } from "../../core/dom.js";
import { addMessages, rich, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { friendsServer, hosting, rootUrl } from "../../core/paths.js";
import { settings } from "../../core/settings.js";
import { button, openDialog } from "../../core/widgets.js";
import messages from "../../messages/ways.js";
import { openOnePhone } from "../choosing/one-phone.js";
import { openSetup } from "../choosing/setup.js";
import { openInstall } from "../device/install.js";
import { hostNearby, joinNearby } from "../nearby/start.js";

addMessages(messages);

/** @type {(sign: string, title: string, about: string) => Node[]} */
const label = (sign, title, about) => [icon(sign), h("span", {}, t(title), h("small", {}, about))];

function farAway() {
  if (!friendsServer) {
    const how = h("a", { href: `${rootUrl}server.html#${settings.language}`, target: "_blank" }, t("ways.far.how"));
    return h("p", "aside", ...rich("ways.far.none", { how }));
  }
  const about = t("ways.far.about", { server: new URL(friendsServer).host });
  const link = { class: "button way", href: `${friendsServer}?friends`, target: "_blank" };
  return h("a", link, ...label("globe", "ways.far", about));
}

export function openWays() {
  /** @type {(sign: string, title: string, about: string, run: () => unknown) => HTMLElement} */
  const way = (sign, title, about, run) => button(label(sign, title, t(about)), () => run(), "way");
  const host = nearby.canHost()
    ? way("wifi", "nearby.host", "ways.host.about", hostNearby)
    : way("wifi", "nearby.host", "ways.host.install", openInstall);
  const ways = [
    hosting !== "device" && way("link", "ways.link", "ways.link.about", () => openSetup({ friends: true })),
    ...(nearby.canJoin() ? [host, way("scan", "nearby.join", "ways.join.about", joinNearby)] : []),
    way("friends", "one-phone", "ways.one-phone.about", openOnePhone),
    hosting === "device" && farAway(),
  ];
  const dialog = openDialog(t("menu.friends"), ways, { look: "small ways" });
  dialog.addEventListener(
    "click",
    ({ target }) => /** @type {Element} */ (target).closest(".way") && dialog.close(),
    true,
  );
}
