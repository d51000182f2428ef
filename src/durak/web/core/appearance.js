// The settings that style sheets act on, as attributes of the page's root.

import { settings } from "./settings.js";

export function applyAppearance() {
  const { table, deck, suits, dim } = settings;
  const root = document.documentElement;
  Object.assign(root.dataset, { table, deck, suits, dim });
  const toolbar = getComputedStyle(root).getPropertyValue("--ground");
  if (toolbar) document.querySelector("[name=theme-color]")?.setAttribute("content", toolbar);
}
