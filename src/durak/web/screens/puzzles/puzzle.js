// One puzzle, played out against the best defence.

import { backend } from "../../backend/index.js";
import { Board } from "../../board/board.js";
import { fill, h, picture, setEnabled, sleep } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { link, navigate } from "../../core/router.js";
import { settings } from "../../core/settings.js";
import { writeStored } from "../../core/storage.js";
import { button, iconButton } from "../../core/widgets.js";
import { framed } from "../../shared/menu/frame.js";
import { withKey } from "../../shared/menu/shortcuts.js";
import { markPuzzle, puzzleMarks } from "../../shared/player/puzzle-marks.js";
import { BoardNote } from "../../shared/study/board-note.js";
import { moveLabel } from "../../shared/study/study-words.js";
import { playSound } from "../../sounds.js";
import { chosenTheme, isSolved, loadPuzzles, markSolved, nextPuzzle, puzzleList } from "./progress.js";

/** @import { OpenPuzzle, Puzzle } from "../../core/protocol.js" */
/** @import { View } from "../../core/types.js" */
/** @import { Visit } from "../../core/router.js" */

const SOLUTION_PAUSE = 1200; // ms before each move of a solution

/** @param {Puzzle} puzzle */
const listAddress = ({ id }) => `/puzzles?from=${id}`;

class PuzzleAttempt {
  /** @type {string[]} Both sides' moves so far. */
  #line = [];
  /** @type {"asked" | "busy" | "wrong" | "over"} */
  #state = "asked";
  #again = button(t("puzzle.retry"), () => this.#resume(), "primary");
  ending = h("section", { class: "panel ending", hidden: true, "aria-label": t("end.result") });

  /**
   * @param {OpenPuzzle} puzzle
   * @param {Puzzle[]} puzzles
   * @param {AbortSignal} signal
   */
  constructor(puzzle, puzzles, signal) {
    this.puzzle = puzzle;
    this.puzzles = puzzles;
    this.signal = signal;
    /** The position at the end of the line. */
    this.view = puzzle.view;
    this.board = new Board({ signal, onMove: (move) => this.#try(move) });
    this.note = new BoardNote(this.board, "task");
    this.tools = {
      hint: withKey(
        iconButton("hint", t("hint"), () => this.#hint()),
        "H",
        signal,
      ),
      solution: iconButton("key", t("puzzle.solution"), () => this.#giveUp()),
      restart: iconButton("undo", t("puzzle.restart"), () => this.#state === "busy" || this.#restart()),
    };
    this.board.tools.append(...Object.values(this.tools));
    this.board.actions.append(this.#again);
    this.board.overlay.append(this.ending);
    this.#restart();
  }

  #restart() {
    this.#line = [];
    this.view = this.puzzle.view;
    this.#resume();
  }

  #resume() {
    const hadFocus = document.activeElement === this.#again || this.ending.contains(document.activeElement);
    this.#enter("asked");
    this.board.jump(this.view, { glide: true });
    if (this.#line.length) this.#say("", t("puzzle.go-on"));
    else this.#say("", t(`puzzle.${this.puzzle.role}`), t("puzzle.only-one"));
    if (hadFocus) /** @type {HTMLElement | null} */ (this.board.element.querySelector('.hand [tabindex="0"]'))?.focus();
  }

  /** @param {"asked" | "busy" | "wrong" | "over"} state */
  #enter(state) {
    this.#state = state;
    this.#again.hidden = state !== "wrong";
    this.ending.hidden = state !== "over";
    this.board.readOnly = state !== "asked" && state !== "busy";
    setEnabled(this.tools.hint, state === "asked");
    setEnabled(this.tools.solution, state === "asked" || state === "wrong");
    setEnabled(this.tools.restart, state !== "busy");
  }

  /**
   * @param {string} look
   * @param {Node | string} title
   * @param {...string} text
   */
  #say(look, title, ...text) {
    this.note.show(h("p", `note-title ${look}`, title), text.length > 0 && h("p", {}, ...text));
  }

  /** @param {View[]} views */
  async #play(views) {
    await Promise.all(views.map((view) => this.board.show(view)));
    return !this.signal.aborted;
  }

  /** @param {string} move */
  async #try(move) {
    if (this.#state !== "asked") return;
    this.#state = "busy";
    const answer = await this.note.waitFor(backend.puzzleMove(this.puzzle.id, this.#line, move));
    if (!answer) {
      this.#enter("asked");
      return;
    }
    const { verdict, result, line, views } = answer;
    if (verdict === "wrong") {
      markPuzzle(this.puzzle.id, "tried");
      this.board.readOnly = true;
      this.#say("failed", h("span", {}, `${t("puzzle.wrong")} `, moveLabel(move)), t(`puzzle.wrong.${result}`));
      if (!(await this.#play(views))) return;
      this.#enter("wrong");
      this.#again.focus();
      return;
    }
    this.#line = line;
    this.view = views[views.length - 1];
    const how = verdict === "solved" && markSolved(this.puzzle.id);
    this.#say("passed", t("puzzle.right"), ...(verdict === "solved" ? [] : [t("puzzle.go-on")]));
    if (!(await this.#play(views))) return;
    if (how) this.#finish(await how);
    else this.#enter("asked");
  }

  async #solution() {
    const answer = await this.note.waitFor(backend.puzzleSolution(this.puzzle.id, this.#line));
    if (answer) markPuzzle(this.puzzle.id, "tried");
    return answer;
  }

  async #hint() {
    const answer = this.#state === "asked" && (await this.#solution());
    if (answer) this.note.advise(answer);
  }

  async #giveUp() {
    if (this.#state === "wrong") this.#resume();
    const answer = this.#state === "asked" && (await this.#solution());
    if (!answer) return;
    this.#enter("busy");
    this.board.readOnly = true;
    this.note.advise(answer);
    // The board hurries the player's own moves, which here are new to him too.
    for (const view of answer.views) {
      if (view.steps.at(-1)?.seat === view.seat && settings.pace !== "instant") await sleep(SOLUTION_PAUSE);
      if (this.signal.aborted || !(await this.#play([view]))) return;
    }
    this.#finish("shown");
  }

  /** @param {string} how "clean", "helped", "again" or "shown" */
  #finish(how) {
    const next = nextPuzzle(this.puzzles, this.puzzle);
    const mark = puzzleMarks()[this.puzzle.id];
    const heading = h("h2", { tabindex: -1 }, t(how === "shown" ? "puzzle.shown" : "puzzle.solved"));
    const more = [
      button(t("puzzle.restart"), () => this.#restart()),
      link(listAddress(this.puzzle), "button", t("puzzles.all")),
    ];
    fill(
      this.ending,
      picture(how === "shown" ? "draw" : "victory", "result-picture"),
      h(
        "div",
        "stack",
        heading,
        h("p", {}, t(`puzzle.end.${how === "shown" && isSolved(mark) ? "seen" : how}`)),
        h("div", "theme-tags", ...this.puzzle.themes.map((theme) => h("span", "tag", t(`theme.${theme}`)))),
        next && link(`/puzzles/${next.id}`, "button primary", t("puzzle.next")),
        h("div", "more", ...more),
      ),
    );
    this.note.show();
    this.#enter("over");
    if (how !== "shown") playSound("win");
    heading.focus({ preventScroll: true });
  }
}

/** @param {Visit} visit */
export default async function puzzleScreen({ params: [which], signal }) {
  const { daily, puzzles } = await loadPuzzles();
  const puzzle = await backend.puzzle(which === "daily" ? daily : Number(which));
  const { board } = new PuzzleAttempt(puzzle, puzzles, signal);
  // The day's puzzle is of any grade, and so says nothing of where the player is.
  if (puzzle.id !== daily) writeStored("puzzles", { grade: puzzle.grade });
  const theme = puzzle.themes.find((one) => one === chosenTheme()) ?? "";
  const number = puzzleList(puzzles, puzzle.grade, theme).findIndex(({ id }) => id === puzzle.id) + 1;
  const names = [
    puzzle.id === daily && t("puzzle.daily"),
    t("puzzle", { number }),
    t(`grade.${puzzle.grade}`),
    theme !== "" && t(`theme.${theme}`),
  ];
  const [title, ...rest] = names.filter((name) => name !== false);
  const tools = [iconButton("puzzle", t("puzzles.all"), () => navigate(listAddress(puzzle)))];
  return framed({ title, subtitle: rest.join(" · "), tools, signal }, "puzzle", board.element);
}
