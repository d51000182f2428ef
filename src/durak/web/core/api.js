// The server's HTTP routes.

import { hasMessage, t } from "./i18n.js";
import { recall, remember } from "./storage.js";
import { toast } from "./widgets.js";

/** A refusal by the server, or the failure to reach it (code "offline"). */
export class Refusal extends Error {
  /** @param {{code: string, message?: string} & Record<string, any>} error */
  constructor({ code, message = code, ...details }) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/** 256 random bits in hexadecimal. Unlike the rest of `crypto`, this works on plain HTTP. */
export function randomHex() {
  return [...crypto.getRandomValues(new Uint8Array(32))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** What ties this browser to its history. */
function playerKey() {
  const { key } = recall("player");
  if (typeof key === "string" && /^[\w-]{32,128}$/.test(key)) return key;
  const fresh = randomHex();
  remember("player", { key: fresh });
  return fresh;
}

/**
 * @param {string} path under /api
 * @param {object} [body] sent by POST: a Blob as it is, anything else as JSON
 * @param {RequestInit} [init]
 * @returns {Promise<any>}
 * @throws {Refusal}
 */
export async function api(path, body, init = {}) {
  const json = body && !(body instanceof Blob);
  let response;
  let answer;
  try {
    response = await fetch(`/api${path}`, {
      method: body ? "POST" : "GET",
      body: json ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body),
      ...init,
      headers: { "Durak-Player": playerKey(), ...(json && { "Content-Type": "application/json" }), ...init.headers },
    });
    answer = await response.json();
  } catch (error) {
    throw init.signal?.aborted ? error : new Refusal({ code: "offline" });
  }
  if (!response.ok) throw new Refusal({ code: "internal", ...answer });
  return answer;
}

/**
 * A refusal in the player's language, or else in the server's own words.
 * @param {{code: string, message?: string}} refusal
 */
export function explain({ code, message = code }) {
  return hasMessage(`error.${code}`) ? t(`error.${code}`) : t("error.other", { message });
}

/**
 * Wrap what a button does, so that it runs once at a time and a refusal is shown.
 * @template {unknown[]} A
 * @param {(...args: A) => Promise<unknown>} action
 * @returns {(...args: A) => Promise<void>}
 */
export function attempt(action) {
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
