// A stored game on the table, with its review beside it if that is asked for.

import { backend } from "../../backend/index.js";
import { nameOf, whoIs } from "../../board/characters.js";
import { parseMove } from "../../board/notation.js";
import { verdictOf } from "../../board/words.js";
import { assign, fill, fillIfChanged, h, setEnabled } from "../../core/dom.js";
import { addMessages, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { explain, Refusal, userAction } from "../../core/refusal.js";
import { navigate, setAddress } from "../../core/router.js";
import { button, choice, iconButton, openDialog } from "../../core/widgets.js";
import messages from "../../messages/replay.js";
import { gameName } from "../../shared/choosing/variants.js";
import { framed } from "../../shared/menu/frame.js";
import { entryList } from "../../shared/menu/menu.js";
import { addressOf, gameEntries, playFrom } from "../../shared/study/past-games.js";
import { fetchReview } from "../../shared/study/reviews.js";
import { moveLabel, scoreChange, scoreLine } from "../../shared/study/study-words.js";
import { tableWatch } from "../../shared/tables/table-watch.js";
import { lastMove } from "./events.js";
import { moveList } from "./moves.js";
import { overview, turningLine } from "./overview.js";
import { resignationsAt, unrecordedResignations } from "./resignations.js";
import { lineLines, mistakeLines, scoreGraph, severityTag, summaryOf, valuesOf } from "./review.js";
import { loadFrames, Stepper } from "./stepper.js";

/** @import { PastGame } from "../../backend/types.js" */
/** @import { Mistake, Review } from "../../core/protocol.js" */
/** @import { View } from "../../core/types.js" */
/** @import { Visit } from "../../core/router.js" */

addMessages(messages);

class Replay {
  /** @type {Review | null} */
  #report = null;
  #reviewing = false;
  /** The place, among the worst decisions, of the one shown last. */
  #cursor = -1;
  #timeline = h("div", "timeline");
  #status = h("div", { class: "review-status", role: "status" });
  #detail = h("div", {
    class: "detail",
    "aria-live": "polite",
    tabindex: 0,
    role: "group",
    "aria-label": t("replay.now"),
  });
  #overview = h("div", "overview");
  #list = h("ol", { class: "mistakes", "aria-label": t("review.worst") });
  #resume = button("", () => this.#mayResume && playFrom(this.game, this.stepper.at));
  #reviewButton = button([icon("review"), t("review")], () => this.review(), "primary");
  #lineButton = button("", () => (this.stepper.line ? this.stepper.go(this.stepper.at) : this.#followLine()));
  #toMistakes = button(t("review.show"), () => this.#browse(1), "primary");
  #arrows = [-1, 1].map((step) => {
    const name = step < 0 ? "previous" : "next";
    return assign(
      iconButton(name, t(`review.${name}`), () => this.#browse(step)),
      { hidden: true },
    );
  });

  /**
   * @param {PastGame} game
   * @param {View[]} frames
   * @param {AbortSignal} signal
   */
  constructor(game, frames, signal) {
    this.game = game;
    this.signal = signal;
    this.stepper = new Stepper(frames, signal, () => this.#draw());
    this.moves = moveList(frames, (moves) => this.stepper.go(moves));
    fill(this.#timeline, this.stepper.slider);
    const actions = [this.#reviewButton, this.#toMistakes, this.#lineButton, this.#resume];
    this.panel = h(
      "section",
      { class: "replay-panel", "aria-label": t("replay") },
      this.#timeline,
      this.#status,
      this.#overview,
      this.#detail,
      h("div", "replay-actions", this.#arrows[0], ...actions, this.#arrows[1]),
      this.#list,
    );
    this.side = h("div", "replay-moves", this.moves.node, ...this.options());
  }

  /**
   * Whose seat to look from, and what else can be done with the game.
   * @param {() => void} [first] what to do before any of them
   */
  options(first) {
    const { game } = this;
    const look = async (/** @type {number} */ seat) => {
      const byKeyboard = this.side.querySelector(".viewpoints :focus-visible");
      await navigate(this.#address(seat), { replace: true });
      // The screen is new, and the next arrow should lead to the next seat.
      if (byKeyboard) /** @type {HTMLElement | null} */ (document.querySelector(".viewpoints :checked"))?.focus();
    };
    const name = (/** @type {number} */ seat) => h("bdi", "name", playerName(game, seat));
    return [
      choice(t("replay.seat"), [...game.seats.keys()], game.seat, name, look, "segments viewpoints"),
      entryList(gameEntries(game), first),
    ];
  }

  /** @param {{stay?: boolean}} [options] `stay` at this move, rather than go to the end, where the overview is */
  async review({ stay = false } = {}) {
    const { stepper } = this;
    const started = stepper.at;
    const [label, bar] = [h("span", {}, t("review.running")), h("progress", { max: 1, value: 0 })];
    if (document.activeElement === this.#reviewButton) this.#detail.focus();
    this.#reviewing = true;
    this.#reviewButton.hidden = true;
    fill(this.#status, h("label", {}, label, bar));
    this.#draw();
    try {
      this.#report = await fetchReview(this.game, this.signal, (state, progress) => {
        fillIfChanged(label, t(state === "warming" ? "thinking.warming" : "review.running"));
        bar.value = progress;
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#reviewButton.hidden = false;
      fill(this.#status, h("p", "failed", explain(error, "review")));
    }
    if (!this.#report) return;
    const { mistakes } = this.#report;
    this.#timeline.prepend(scoreGraph(this.#report, stepper.last));
    fill(this.#status, h("p", "summary-line", summaryOf(this.#report), this.#reviewedPart()));
    fill(this.#list, ...mistakes.map((mistake) => this.#row(mistake)));
    for (const arrow of this.#arrows) arrow.hidden = mistakes.length === 0;
    fill(this.#overview, ...overview(this.#report, stepper.frames, (moves) => stepper.go(moves)));
    this.moves.flag(mistakes);
    if (!stay && stepper.at === started) stepper.go(stepper.last);
    else this.#draw();
  }

  /** What to add to the review's summary if a bot played some of the seat's moves. */
  #reviewedPart() {
    const { seat, unrecorded_resignations: unrecorded = [] } = this.game;
    const number = this.stepper.frames[this.stepper.last].seats[seat].resigned_after;
    if (typeof number === "number") return ` · ${t("review.until-resigned", { number })}`;
    return unrecorded.includes(seat) && ` · ${t("review.with-bot")}`;
  }

  /** @param {Mistake} mistake */
  #row(mistake) {
    const { moves, played, better } = mistake;
    const change = h("small", {}, scoreChange(better, played));
    const label = [severityTag(mistake), moveLabel(played.move), change];
    return h(
      "li",
      {},
      button(label, () => this.stepper.go(moves)),
    );
  }

  /** @param {number} step through the worst decisions, to the overview, and round again */
  #browse(step) {
    const { stepper } = this;
    const stops = [...(this.#report?.mistakes ?? []).map(({ moves }) => moves), stepper.last];
    const index = stops.indexOf(stepper.at);
    stepper.go(stops.at(index < 0 ? Math.max(0, this.#cursor) : (index + step) % stops.length) ?? 0);
  }

  get #mistake() {
    return this.#report?.mistakes.find(({ moves }) => moves === this.stepper.at);
  }

  #followLine = userAction(async () => {
    const [{ game_id: id, seat, watched }, mistake] = [this.game, this.#mistake];
    const answer = mistake && (await backend.frames(id, seat, mistake.moves, mistake.line));
    if (!answer || mistake !== this.#mistake || this.signal.aborted) return;
    this.stepper.follow(answer.frames.map((frame) => ({ ...frame, watched })));
  });

  get #mayResume() {
    const { outcome, playing } = this.stepper.frames[this.stepper.at];
    return !outcome && playing.includes(this.game.seat);
  }

  /** @param {number} seat */
  #address(seat) {
    const { at, open } = this.stepper;
    const waiting = this.#reviewing && !this.#report;
    return addressOf({ ...this.game, seat }, { review: this.#reviewing, move: waiting ? undefined : at, open });
  }

  /** What the panel says of a position at which no mistake was made. */
  #positionLines() {
    const { frames, at, last } = this.stepper;
    const [view, report] = [frames[at], this.#report];
    const value = report && valuesOf(report).get(at);
    const turning = report?.swing?.turning_point;
    const resigned = [...resignationsAt(view), ...(view.outcome ? unrecordedResignations(this.game) : [])];
    return [
      h("p", "place", t("replay.move", { number: at, total: last })),
      // A phone has room for one line, and the move before a resignation is in the board's log.
      view.outcome && !view.forfeit
        ? h("p", "happened", verdictOf(view))
        : resigned.length === 0 && h("p", "happened", ...lastMove(view)),
      ...resigned.map((line) => h("p", "resigned", line)),
      value && !view.outcome && resigned.length === 0 && h("p", "expected", scoreLine(value)),
      report && turning?.moves === at && at < last && h("p", "turning", ...turningLine(turning, report, frames)),
    ];
  }

  /** @param {Mistake} mistake */
  #mistakeLines(mistake) {
    const { line } = this.stepper;
    if (line) return lineLines(mistake, line);
    const count = t("review.place", { number: this.#cursor + 1, total: this.#report?.mistakes.length ?? 0 });
    const exact = mistake.exact && h("span", "tag", t("review.exact"));
    return [h("p", "place", severityTag(mistake), exact, count), ...mistakeLines(mistake)];
  }

  #draw() {
    const { board, at, last, line } = this.stepper;
    const [mistake, mistakes] = [this.#mistake, this.#report?.mistakes ?? []];
    if (mistake) this.#cursor = mistakes.indexOf(mistake);
    fillIfChanged(this.#detail, ...(mistake ? this.#mistakeLines(mistake) : this.#positionLines()));
    const compared = line ? undefined : mistake;
    board.suggest(compared?.better.move ?? null);
    const played = compared ? parseMove(compared.played.move).card : null;
    for (const card of board.element.querySelectorAll(".card")) {
      assign(card, { "data-played": played !== null && card.getAttribute("data-card") === played });
    }
    for (const [row, node] of this.#list.querySelectorAll("button").entries()) {
      assign(node, { "aria-current": mistakes[row] === mistake && "true" });
    }
    this.moves.mark(at);
    const sumsUp = at === last && this.#overview.hasChildNodes();
    assign(this.panel, { "data-mistake": Boolean(mistake), "data-reviewing": this.#reviewing, "data-sums-up": sumsUp });
    const hadFocus = document.activeElement === this.#toMistakes;
    this.#toMistakes.hidden = at < last || mistakes.length === 0;
    this.#lineButton.hidden = (mistake?.line.length ?? 0) < 2;
    fillIfChanged(this.#lineButton, t(line ? "review.line.leave" : "review.line"));
    this.#resume.hidden = !this.#toMistakes.hidden && !this.#mayResume;
    this.#resume.classList.toggle("primary", Boolean(mistake));
    const resume = mistake ? (this.#lineButton.hidden ? "review.retry" : "review.retry.short") : "replay.resume";
    setEnabled(fill(this.#resume, t(resume)), this.#mayResume);
    if (hadFocus && this.#toMistakes.hidden) this.#arrows[1].focus();
    setAddress(this.#address(this.game.seat), this.signal);
  }
}

/**
 * As on the board, a person whose seat it is seen from is "You".
 * @param {PastGame} game
 * @param {number} seat
 */
const playerName = (game, seat) => (game.seats[seat].kind === "human" ? whoIs : nameOf)(game, seat);

/** @param {Visit} visit */
export default async function replayScreen({ params: [id, review], query, signal }) {
  const summary = await backend.game(id);
  const number = (/** @type {string} */ name) => Math.trunc(Number(query.get(name))) || 0;
  /** @type {PastGame} */
  const game = { ...summary, seat: summary.seats[number("seat")] ? number("seat") : 0, watched: query.has("watched") };
  const replay = new Replay(game, await loadFrames(game), signal);
  const { stepper } = replay;
  const title = gameName(game.rules);
  const more = () => {
    const dialog = openDialog(
      title,
      replay.options(() => dialog.close()),
      { look: "small options" },
    );
  };
  const tools = [assign(iconButton("more", t("game.more"), more), { "data-small-only": true })];
  const subtitle = game.seats.map((_, seat) => playerName(game, seat)).join(" · ");
  const table = h("div", "replay-table", stepper.board.element);
  stepper.open = query.has("open");
  stepper.go(review && !query.has("move") ? stepper.last : number("move"));
  if (review) replay.review({ stay: query.has("move") });
  return framed(
    { title, subtitle, tools: [tableWatch(id, signal), ...tools], signal },
    "replay",
    table,
    replay.panel,
    replay.side,
  );
}
