// Pairing, as the host and as a guest go through it: the guest scans the host's code, and the host scans his reply.

import { nearby } from "../../backend/index.js";
import { t } from "../../core/i18n.js";
import { currentPath, urlOf } from "../../core/paths.js";
import { Refusal } from "../../core/refusal.js";
import { navigate } from "../../core/router.js";
import { button, toast } from "../../core/widgets.js";
import { adviceList, folded, StepDialog } from "./step-dialog.js";

/** @import { Code } from "../../backend/nearby/codes.js" */
/** @typedef {typeof import("../../backend/nearby/pairing.js")} Pairing */

/** A guest isn't told when his code has been scanned, so he gets advice once that should have happened. */
const ADVISE_AFTER_MS = 20_000;

/**
 * @param {Pairing} pairing
 * @param {string} table
 * @param {boolean} returning
 */
export function pairAsHost(pairing, table, returning) {
  const steps = new StepDialog(t(returning ? "nearby.reconnect" : "nearby.add"));
  /** @type {string | undefined} */
  let code;
  if (returning && pairing.awaitsReply(table)) {
    // The lost channel may come back by itself.
    nearby.watch(() => nearby.lacksGuest(table, 0) || steps.dialog.close(), steps.closed);
    scan();
  } else show();

  async function show() {
    try {
      code ??= (await steps.withCamera(() => pairing.makeOffer(table)))?.code;
    } catch (error) {
      return steps.fail(error, show);
    }
    if (!code) return;
    const actions = [button(t("nearby.host.next"), scan, "primary")];
    const name = returning ? "host.show-again" : "host.show";
    // As a link, it also works in a phone's own camera app.
    steps.showCode({ name, picture: "show", number: 1, actions }, urlOf(`/nearby?c=${code}`));
  }

  function scan() {
    const actions = [button(t("nearby.host.back"), show)];
    const step = code ? { name: "host.scan", number: 2 } : { name: "host.scan-again" };
    steps.readCode({ ...step, picture: "scan", actions }, (text) => connect(pairing.admit(table, text)));
  }

  /** @param {Promise<void>} connecting */
  async function connect(connecting) {
    code = undefined;
    steps.draw({ name: "connecting", picture: "together" }, null);
    try {
      await connecting;
    } catch (error) {
      return steps.fail(error, show);
    }
    steps.dialog.close();
    toast(t("nearby.connected"));
  }
}

/**
 * @param {Pairing} pairing
 * @param {{code?: string, table?: string}} known the host's code from a link, or the table that he returns to
 */
export function pairAsGuest(pairing, { table, code = table && nearby.spareCode(table) }) {
  const returning = table !== undefined;
  const steps = new StepDialog(t(returning ? "nearby.reconnect" : "nearby.join"));
  let attempt = new AbortController();
  steps.closed.addEventListener("abort", () => attempt.abort());
  // By the new channel, or by the old one if that comes back first.
  if (table) nearby.watch(() => nearby.isLinkedAt(table) && steps.dialog.close(), steps.closed);
  if (code === undefined) scan();
  else begin(code);

  /** @param {string} text */
  function begin(text) {
    try {
      const offer = pairing.readOffer(text);
      show(
        steps.withCamera(() => reply(offer)),
        returning,
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      scan(returning ? undefined : error);
    }
  }

  /** @param {Refusal} [wrong] */
  function scan(wrong) {
    attempt.abort();
    const step = { name: returning ? "guest.scan-again" : "guest.scan", number: 1 };
    // The camera stays on until the reply is made.
    const take = (/** @type {string} */ text) => show(reply(pairing.readOffer(text)), false);
    steps.readCode({ ...step, picture: "scan" }, take, wrong);
  }

  /** @param {Code} offer */
  function reply(offer) {
    attempt = new AbortController();
    if (!steps.dialog.open) attempt.abort();
    return pairing.makeReply(offer, attempt.signal);
  }

  /**
   * @param {Promise<Awaited<ReturnType<Pairing["makeReply"]>> | null>} making
   * @param {boolean} isOnlyStep
   */
  async function show(making, isOnlyStep) {
    /** @type {AbortSignal | undefined} */
    let signal;
    try {
      const made = await making;
      if (!made) return;
      const advice = folded(t("nearby.stuck"), adviceList());
      const actions = [button(t(isOnlyStep ? "nearby.guest.scan-instead" : "nearby.guest.back"), () => scan())];
      const step = isOnlyStep ? { name: "guest.show-again" } : { name: "guest.show", number: 2 };
      signal = steps.showCode({ ...step, picture: "show", actions }, made.code, advice);
      setTimeout(() => advice.toggleAttribute("open", true), ADVISE_AFTER_MS);
      const path = `/t/${await made.joined}`;
      if (currentPath() === path) steps.dialog.close();
      else await navigate(path, { replace: currentPath() === "/nearby" });
    } catch (error) {
      if (!signal?.aborted) steps.fail(error, scan);
    }
  }
}
