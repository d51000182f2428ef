// The frame that the study's screens share.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { toolbar } from "./menu.js";

/** @import { Child } from "../../core/dom.js" */

/**
 * A toolbar with a title, over the screen's body.
 * @param {{title: string, subtitle?: string, tools?: Child[], signal: AbortSignal}} head
 * @param {string} look the body's class
 * @param {...Child} content
 */
export function framed({ title, subtitle, tools = [], signal }, look, ...content) {
  if (!signal.aborted) document.title = `${title} – ${t("title")}`;
  const heading = h("h1", "toolbar-title", title, subtitle && h("small", {}, subtitle));
  const bar = toolbar(h("div", "toolbar-middle", heading, ...tools));
  return h("main", "screen framed", bar, h("div", `screen-body ${look}`, ...content));
}
