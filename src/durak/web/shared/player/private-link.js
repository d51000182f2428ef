// The link that carries a player's seats, history and puzzles to another browser. screens/link/ opens it.

import { backend } from "../../backend/index.js";
import { fill, h } from "../../core/dom.js";
import { addMessages, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { Refusal, userAction } from "../../core/refusal.js";
import { navigate } from "../../core/router.js";
import { button, openDialog } from "../../core/widgets.js";
import messages from "../../messages/private-link.js";
import { networkSwitch } from "../tables/home-network.js";
import { linkField } from "../tables/link-field.js";
import { syncPuzzleMarks } from "./puzzle-marks.js";

/** @import { PrivateLink } from "../../core/protocol.js" */

addMessages(messages);

/** @type {PrivateLink | null} Shown again while it works, since each new link puts an old one out of use. */
let latest = null;

/** @param {...[string, string]} lines each an icon's name and a message's key */
export const points = (...lines) =>
  h("ul", "points", ...lines.map(([name, key]) => h("li", {}, icon(name), h("span", {}, t(key)))));

const terms = () => points(["warning", "link.private"], ["check", "link.once"], ["history", "link.keep"]);

/** @param {PrivateLink} link */
function linkCard({ url, qr, local_only: localOnly }) {
  const { field, copyButton } = linkField(t("link.field"));
  field.value = url;
  const code = h("img", { class: "qr", alt: t("link.qr"), src: `data:image/svg+xml,${encodeURIComponent(qr)}` });
  // A code that no phone can open would only mislead.
  const how = h("p", {}, t(localOnly ? "link.local" : "link.scan"));
  return h("div", "link-card", !localOnly && code, h("div", "stack", how, copyButton), field);
}

async function forgetIfUsed() {
  try {
    if (latest) await backend.checkPrivateLink(latest.code);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "no-link")) throw error;
    latest = null;
  }
}

/** The dialog that makes the link, once the player asks for it. */
export const openPrivateLink = userAction(async () => {
  await forgetIfUsed();
  const top = h("div", { "aria-live": "polite" });
  const make = userAction(async () => {
    await syncPuzzleMarks();
    latest = await backend.makePrivateLink();
    draw();
  });
  const makeButton = button("", make);
  const draw = () => {
    fill(top, latest ? linkCard(latest) : h("p", {}, t("link.about")));
    network.hidden = !latest;
    fill(makeButton, t(latest ? "link.another" : "link.make")).classList.toggle("primary", !latest);
  };
  // A link holds the server's address, which changes as the network is let in or shut out.
  const network = networkSwitch(async ({ state }) => {
    if (latest && state !== "fixed" && latest.local_only !== (state === "closed")) await make();
  });
  draw();
  const elsewhere = button(t("link.elsewhere"), explainOtherDevice, "quiet");
  openDialog(t("link.title"), [top, network, terms(), h("div", "link-more", makeButton, elsewhere)]);
});

/** A link opens at its own address, which may not be the one that this browser uses. Pasted here, it always works. */
function pasteForm() {
  const input = h("input", {
    type: "text",
    required: true,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
  });
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    navigate(`/link#${encodeURIComponent(input.value.trim().split("#").at(-1) ?? "")}`);
  };
  const field = h("label", "field", h("span", {}, t("link.field")), input);
  return h("form", { class: "field-row", onsubmit }, field, h("button", "button primary", t("link.open")));
}

/** For the browser that lacks the player's seat or games: how to fetch them from the one that has them. */
export function explainOtherDevice() {
  const steps = ["open", "make", "use"].map((step) => h("li", {}, t(`link.step.${step}`, { entry: t("link.short") })));
  openDialog(t("link.elsewhere"), [
    h("p", {}, t("link.elsewhere.text")),
    h("ol", "link-steps", ...steps),
    h("p", "aside", t("link.elsewhere.kept")),
    pasteForm(),
  ]);
}
