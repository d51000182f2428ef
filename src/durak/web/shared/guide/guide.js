// The illustrated guide: rules, options, tips and the name. Its styles are in guide.css.

import { loadModule, loadStyles } from "../../core/loading.js";
import { fileUrl, hosting, rootUrl } from "../../core/paths.js";
import { element, renderFigure } from "./figures.js";

/**
 * A paragraph, or something richer. Words between *stars* are set in bold.
 * @typedef {string
 *   | {steps: string[]}
 *   | {points: string[]}
 *   | {terms: [string, string][]}
 *   | {figure: import("./figures.js").FigureName, captions: string[]}
 *   | {picture: string, alt: string}} Block
 */

/**
 * The whole guide in one language.
 * @typedef {object} GuideText
 * @property {string} contents the label of the list of sections
 * @property {string} manual the link to the manual
 * @property {import("./figures.js").CardWords} words
 * @property {{title: string, blocks: Block[]}[]} sections
 */

/**
 * @param {string} tag
 * @param {string} text
 */
function prose(tag, text) {
  const runs = text.replaceAll(" —", "\u00a0—").split("*"); // a Russian dash never starts a line
  return element(tag, "", ...runs.map((run, position) => (position % 2 ? element("b", "", run) : run)));
}

/**
 * @param {Block} block
 * @param {GuideText} text
 * @returns {HTMLElement}
 */
function renderBlock(block, text) {
  if (typeof block === "string") return prose("p", block);
  if ("steps" in block) return element("ol", "", ...block.steps.map((step) => prose("li", step)));
  if ("points" in block) return element("ul", "", ...block.points.map((point) => prose("li", point)));
  if ("figure" in block) return renderFigure(block.figure, block.captions, text.words);
  if ("terms" in block) {
    const rows = block.terms.map(([term, meaning]) => element("div", "", prose("dt", term), prose("dd", meaning)));
    return element("dl", "", ...rows);
  }
  const src = fileUrl(`art/${block.picture}.svg`);
  return Object.assign(new Image(320, 240), { src, alt: block.alt });
}

/**
 * A button that goes to a section. A link would overwrite the address, which may name a table.
 * @param {HTMLElement} heading
 */
function shortcut(heading) {
  const button = element("button", "", heading.textContent ?? "");
  button.setAttribute("type", "button");
  button.addEventListener("click", () => {
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  });
  return button;
}

/** @param {GuideText} text */
function manualLink(text) {
  const link = Object.assign(element("a", "", text.manual), { href: `${rootUrl}manual/`, target: "_blank" });
  return element("p", "", link);
}

/**
 * The guide, with headings from h2 down. Its text and styles are fetched only now.
 * @param {string} language
 * @returns {Promise<HTMLElement>}
 */
export async function loadGuide(language) {
  const folder = "shared/guide";
  /** @type {[{default: GuideText}, unknown]} */
  const [{ default: text }] = await Promise.all([
    loadModule(`${folder}/${language}.js`),
    loadStyles(`${folder}/guide.css`),
  ]);
  const contents = element("nav", "");
  contents.setAttribute("aria-label", text.contents);
  const guide = element("article", "guide", contents);
  guide.lang = language;
  // The manual comes with the site, which a plain server lacks.
  if (hosting !== "server") guide.append(manualLink(text));
  for (const { title, blocks } of text.sections) {
    const heading = element("h2", "", title);
    contents.append(shortcut(heading));
    guide.append(element("section", "", heading, ...blocks.map((block) => renderBlock(block, text))));
  }
  return guide;
}
