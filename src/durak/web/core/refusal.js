// What the host refuses, and telling the player why.

import { hasMessage, t } from "./i18n.js";
import { hosting } from "./paths.js";
import { toast } from "./widgets.js";

/** A refusal by the host, or the failure to reach it (code "offline"). */
export class Refusal extends Error {
  /** @param {{code: string, message?: string} & Record<string, any>} error */
  constructor({ code, message = code, ...details }) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/**
 * A refusal in the player's language, or else in the host's own words.
 * @param {{code: string, message?: string}} refusal
 * @param {string} [topic] what was asked for, where that has its own wording of a code
 */
export function explain({ code, message = code }, topic) {
  const keys = [`error.${topic}.${code}`, `error.${hosting}.${code}`, `error.${code}`];
  const key = keys.find(hasMessage);
  return key ? t(key) : t("error.other", { message });
}

/**
 * Wrap what a button does, so that it runs once at a time and a refusal is shown.
 * @template {unknown[]} A
 * @param {(...args: A) => Promise<unknown>} action
 * @returns {(...args: A) => Promise<void>}
 */
export function userAction(action) {
  let running = false;
  return async (...args) => {
    if (running) return;
    running = true;
    try {
      await action(...args);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      toast(explain(error));
    } finally {
      running = false;
    }
  };
}
