// The puzzle of the day, and all the others by grade.

import { cardFace } from "../../art/deck.js";
import { backend } from "../../backend/index.js";
import { sortHand } from "../../board/notation.js";
import { assign, fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { link } from "../../core/router.js";
import { settings } from "../../core/settings.js";
import { readStored, writeStored } from "../../core/storage.js";
import { choice } from "../../core/widgets.js";
import { framed } from "../../shared/frame.js";
import { GRADES, loadPuzzles, nextPuzzle, solved } from "./progress.js";

/** @import { OpenPuzzle, Puzzle } from "../../backend/types.js" */
/** @import { Visit } from "../../core/router.js" */

/** @param {OpenPuzzle} puzzle */
function dailyPanel({ id, grade, role, view }) {
  const russian = settings.indices === "russian";
  const cards = sortHand(view.hand, view.trump).map((card) => h("div", {}, cardFace(card, { russian })));
  const done = solved()[id];
  return h(
    "section",
    "panel daily",
    h("h2", {}, t("puzzle.daily")),
    h("div", { class: "hand-preview", "aria-hidden": "true" }, ...cards),
    h("p", {}, `${t(`grade.${grade}`)} · ${t(`puzzle.${role}`)}`),
    done
      ? link(`/puzzles/${id}`, "button", icon("check"), t("puzzle.done"))
      : link(`/puzzles/${id}`, "button primary", t("puzzle.solve")),
    h("p", "aside", t("puzzles.about")),
  );
}

/**
 * @param {Puzzle[]} puzzles
 * @param {string} grade
 */
function gradeList(puzzles, grade) {
  const done = solved();
  const graded = puzzles.filter((puzzle) => puzzle.grade === grade);
  const count = graded.filter(({ id }) => done[id]).length;
  const next = count < graded.length && nextPuzzle(puzzles, { grade });
  const tiles = graded.map(({ id }, index) => {
    const label = t("puzzle", { number: index + 1 }) + (done[id] ? `, ${t(`puzzle.${done[id]}`)}` : "");
    return h(
      "li",
      {},
      assign(link(`/puzzles/${id}`, "tile", String(index + 1)), { "data-solved": done[id], "aria-label": label }),
    );
  });
  const legend = ["clean", "helped"].map((how) => h("li", { "data-solved": how }, t(`puzzle.${how}`)));
  return [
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

/** @param {Visit} visit */
export default async function puzzleListScreen({ signal }) {
  const { daily, puzzles } = await loadPuzzles();
  const chosen = GRADES.find((grade) => grade === readStored("puzzles").grade) ?? GRADES[0];
  const shown = h("div", "stack", ...gradeList(puzzles, chosen));
  const choose = (/** @type {string} */ grade) => {
    writeStored("puzzles", { grade });
    fill(shown, ...gradeList(puzzles, grade));
  };
  const grades = choice(t("puzzles.grade"), GRADES, chosen, (grade) => t(`grades.${grade}`), choose);
  const panels = [dailyPanel(await backend.puzzle(daily)), h("section", "panel", grades, shown)];
  return framed({ title: t("menu.puzzles"), signal }, "scrolling felt", h("div", "columns", ...panels));
}
