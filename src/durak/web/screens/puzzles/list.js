// The puzzle of the day, the player's own mistakes, and all the others by grade and theme.

import { cardFace } from "../../art/deck.js";
import { backend } from "../../backend/index.js";
import { sortHand } from "../../board/notation.js";
import { assign, fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { keepPlace, keepScroll, link } from "../../core/router.js";
import { readStored, writeStored } from "../../core/storage.js";
import { choice } from "../../core/widgets.js";
import { framed } from "../../shared/menu/frame.js";
import { puzzleMarks } from "../../shared/player/puzzle-marks.js";
import { dueMistakes } from "../../shared/player/waiting-mistakes.js";
import { chosenTheme, GRADES, isSolved, loadPuzzles, nextPuzzle, puzzleList } from "./progress.js";

/** @import { OpenPuzzle, Puzzle } from "../../core/protocol.js" */
/** @import { Visit } from "../../core/router.js" */

/** @param {OpenPuzzle} puzzle */
function dailyPanel({ id, grade, role, view }) {
  const cards = sortHand(view.hand, view.trump).map((card) => h("div", {}, cardFace(card)));
  const done = isSolved(puzzleMarks()[id]);
  return h(
    "section",
    "panel daily",
    h("h2", {}, t("puzzle.daily")),
    h("div", { class: "hand-preview", "aria-hidden": "true" }, ...cards),
    h("p", {}, [t(`grade.${grade}`), t(`puzzle.${role}`)].join(" · ")),
    done
      ? link(`/puzzles/${id}`, "button", icon("check"), t("puzzle.done"))
      : link(`/puzzles/${id}`, "button primary", t("puzzle.solve")),
    h("p", "aside", t("puzzles.about")),
  );
}

function ownPanel() {
  const count = dueMistakes().length;
  const start = link("/puzzles/mine", "button", count ? t("own.due", { count }) : t("own.look"));
  return h("section", "panel own", h("h2", {}, t("own")), h("p", "aside", t("own.about")), start);
}

/**
 * @param {Puzzle[]} puzzles
 * @param {string} grade
 */
function gradeList(puzzles, grade) {
  const marks = puzzleMarks();
  const graded = puzzleList(puzzles, grade, chosenTheme());
  const about = chosenTheme() !== "" && h("p", "aside", t(`theme.${chosenTheme()}.about`));
  if (graded.length === 0) return [about, h("p", {}, t("puzzles.none"))];
  const count = graded.filter(({ id }) => isSolved(marks[id])).length;
  const next = count < graded.length && nextPuzzle(puzzles, { grade });
  const tiles = graded.map(({ id }, index) => {
    const label = t("puzzle", { number: index + 1 }) + (marks[id] ? `, ${t(`puzzle.${marks[id]}`)}` : "");
    return h(
      "li",
      {},
      assign(link(`/puzzles/${id}`, "tile", String(index + 1)), { "data-solved": marks[id], "aria-label": label }),
    );
  });
  const legend = ["clean", "helped", "tried"].map((how) => h("li", { "data-solved": how }, t(`puzzle.${how}`)));
  return [
    about,
    h(
      "label",
      {},
      t("puzzles.count", { number: count, total: graded.length }),
      h("progress", { max: graded.length, value: count }),
    ),
    next && link(`/puzzles/${next.id}`, "button primary", t("puzzle.next")),
    h("ul", "puzzle-tiles", ...tiles),
    h("ul", "legend", ...legend),
  ];
}

/** @param {Element} node */
function scrollToOnceShown(node) {
  const shown = new ResizeObserver(() => {
    if (!node.isConnected) return;
    shown.disconnect();
    node.scrollIntoView({ block: "nearest" });
  });
  shown.observe(node);
}

/** @param {Visit} visit */
export default async function puzzleListScreen({ query, place, signal }) {
  const { daily, themes, puzzles } = await loadPuzzles();
  const from = puzzles.find(({ id }) => String(id) === query.get("from"));
  const wanted = place.grade ?? from?.grade ?? readStored("puzzles").grade;
  if (!themes.includes(chosenTheme())) writeStored("puzzles", { theme: "" });
  let chosen = GRADES.find((grade) => grade === wanted) ?? GRADES[0];
  keepPlace({ grade: chosen }, signal);
  const shown = h("div", "stack", ...gradeList(puzzles, chosen));
  const choose = (/** @type {string} */ grade) => {
    chosen = grade;
    writeStored("puzzles", { grade });
    keepPlace({ grade }, signal);
    fill(shown, ...gradeList(puzzles, grade));
  };
  const grades = choice(t("puzzles.grade"), GRADES, chosen, (grade) => t(`grades.${grade}`), choose);
  const chooseTheme = (/** @type {string} */ theme) => {
    writeStored("puzzles", { theme });
    choose(chosen);
  };
  const name = (/** @type {string} */ theme) => t(`theme.${theme || "any"}`);
  const themeChoice = choice(t("puzzles.theme"), ["", ...themes], chosenTheme(), name, chooseTheme, "segments themes");
  const editor = link("/editor", "button", icon("pencil"), t("menu.editor"));
  const panels = [
    h("div", "stack", dailyPanel(await backend.puzzle(daily)), ownPanel(), editor),
    h("section", "panel", grades, themeChoice, shown),
  ];
  const screen = framed({ title: t("menu.puzzles"), signal }, "scrolling felt", h("div", "columns", ...panels));
  keepScroll(/** @type {HTMLElement} */ (screen.querySelector(".scrolling")), signal);
  const tile = from && shown.querySelector(`.tile[href$="/${from.id}"]`);
  if (tile) {
    assign(tile, { "aria-current": "true" });
    if (place.scroll === undefined) scrollToOnceShown(tile);
  }
  return screen;
}
