// The switch with which the person at the server's own machine lets his network in, and out again.

import { backend } from "../../backend/index.js";
import { assign, fill, h } from "../../core/dom.js";
import { addMessages, t } from "../../core/i18n.js";
import { explain, Refusal, userAction } from "../../core/refusal.js";
import { readStored, writeStored } from "../../core/storage.js";
import { ask, button, openDialog } from "../../core/widgets.js";
import messages from "../../messages/sharing.js";

/** @import { HomeNetwork } from "../../core/protocol.js" */

addMessages(messages);

/** @param {unknown} text */
const asSecret = (text) => (typeof text === "string" && /^[\w-]{1,64}$/.test(text) ? text : "");
const ownerSecret = () => asSecret(readStored("owner").secret);

/** Whether this browser has had a secret from the server's start. A restart may have outdated it. */
export const ownsServer = () => ownerSecret() !== "";

/**
 * Keep a secret only if the server accepts it, so that an old address can't displace the right one.
 * @param {string} text
 */
export async function claimServer(text) {
  const secret = asSecret(text);
  const { owner } = await backend.homeNetwork(secret);
  if (owner) writeStored("owner", { secret });
  return owner;
}

async function askServer() {
  const secret = ownerSecret();
  const network = await backend.homeNetwork(secret);
  // An outdated secret is forgotten, but another tab may have stored the right one meanwhile.
  if (secret && !network.owner && secret === ownerSecret()) writeStored("owner", { secret: null });
  return network;
}

/**
 * The owner's button. Others get a word on how the network is let in while it isn't, and else nothing.
 * @param {(network: HomeNetwork) => unknown} [onAnswer] called with the server's first answer, and each that differs
 */
export function networkSwitch(onAnswer = () => {}) {
  const node = h("div", { class: "home-network", "aria-live": "polite" });
  const problem = h("p", { class: "failed", role: "alert" });
  /** @type {HomeNetwork | undefined} */
  let known;
  let questions = 0;

  /** @param {() => Promise<HomeNetwork>} question */
  async function update(question) {
    const number = ++questions;
    const network = await question();
    if (number !== questions || JSON.stringify(network) === JSON.stringify(known)) return;
    known = network;
    draw(network);
    onAnswer(network);
  }

  /** @param {HomeNetwork} network */
  function draw({ state, owner, url }) {
    const open = state === "open";
    if (!owner) return fill(node, state === "closed" && h("p", "note", t("network.not-owner")));
    fill(toggle, t(open ? "network.close" : "network.open")).classList.toggle("primary", !open);
    fill(about, open ? t("network.exposed", { url: url ?? "" }) : t("network.exposes"));
    problem.remove();
    // The same button stays, and with it the keyboard's focus.
    if (!node.contains(toggle)) fill(node, toggle, about);
  }

  /** @param {unknown} error */
  function complain(error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === "not-owner") return look();
    node.append(fill(problem, explain(error, "network")));
  }

  /** @returns {Promise<unknown>} */
  const look = () =>
    update(askServer).catch((error) => (ownsServer() || !(error instanceof Refusal)) && complain(error));

  const flip = userAction(async () => {
    const open = known?.state !== "open";
    if (!open && !(await ask(t("network.close.ask"), t("network.close.text"), t("network.close.yes")))) return;
    await update(() => backend.switchHomeNetwork(ownerSecret(), open)).catch(complain);
    // For the switches in other tabs, and in a lobby behind this one's dialog.
    writeStored("owner", { switched: Date.now() });
    dispatchEvent(new Event("network-switched"));
  });
  const toggle = button("", flip);
  const about = h("p", "aside");

  // Another tab may have switched, or the player may be back from restarting the server.
  const shown = new AbortController();
  const lookAgain = () => (node.isConnected ? look() : shown.abort());
  addEventListener("storage", ({ key }) => key === "durak.owner" && lookAgain(), { signal: shown.signal });
  for (const event of ["network-switched", "focus", "online"])
    addEventListener(event, lookAgain, { signal: shown.signal });
  look();
  return node;
}

export function openHomeNetwork() {
  const noSwitch = h("p", { hidden: true }, t("network.no-switch"));
  const node = networkSwitch(({ owner, state }) => assign(noSwitch, { hidden: owner || state === "closed" }));
  openDialog(t("network.title"), [node, noSwitch], { look: "small" });
}
