// Set up a position from a real table, and get advice on it. The address is the position.

import { backend } from "../../backend/index.js";
import { Board } from "../../board/board.js";
import { fill, fillIfChanged, h, setEnabled } from "../../core/dom.js";
import { addMessages, hasMessage, rich, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { urlOf } from "../../core/paths.js";
import { explain, Refusal } from "../../core/refusal.js";
import { keepScroll, pushAddress, setAddress } from "../../core/router.js";
import { button, iconButton, openDialog } from "../../core/widgets.js";
import messages from "../../messages/editor.js";
import { framed } from "../../shared/menu/frame.js";
import { BoardNote } from "../../shared/study/board-note.js";
import { faultWords } from "../../shared/study/fault-words.js";
import { drawnParams, moveLabel, scoreLabel } from "../../shared/study/study-words.js";
import { linkField } from "../../shared/tables/link-field.js";
import { Form, seatName } from "./form.js";
import { EXAMPLE, fromQuery, toQuery } from "./position.js";
import { TextField } from "./text-field.js";

/** @import { Position, Rules } from "../../core/protocol.js" */
/** @import { View } from "../../core/types.js" */
/** @import { Visit } from "../../core/router.js" */

addMessages(messages);

const RUNNERS_UP = 3;
const CHECK_AFTER = 120; // ms without a change before the server is asked

/** @param {unknown} error */
function keepRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

class Editor {
  #timer = 0;
  #version = 0; // an answer about an earlier one is dropped
  #adviceHasEntry = false; // in the browser's history, after the form's
  #status = h("p", { class: "editor-status", role: "status" });
  #adviceButton = button([icon("hint"), t("editor.advise")], () => this.#askAdvice(), "primary");
  #ruleOffer = h("div", "rule-offer");
  #back = button(t("editor.edit"), () => this.#backToForm(), "primary back");
  #text = new TextField((text) => this.read(text));

  /**
   * @param {Position} position
   * @param {AbortSignal} signal
   */
  constructor(position, signal) {
    this.position = position;
    this.signal = signal;
    this.board = new Board({ signal });
    this.board.actions.append(this.#back);
    this.note = new BoardNote(this.board, "hint advice");
    this.form = new Form(position, () => this.#changed(), this.#text.node);
    keepScroll(this.form.node, signal);
    this.element = h(
      "div",
      { class: "editor", "data-pane": "form" },
      h("div", "editor-table felt", this.board.element),
      h(
        "section",
        { class: "editor-panel", "aria-label": t("editor") },
        this.form.node,
        h("div", "editor-foot", this.#status, this.#ruleOffer, this.#adviceButton),
      ),
    );
  }

  /** @param {string} pane a small screen has room for only the "form" or the "table" */
  #showPane(pane) {
    this.element.dataset.pane = pane;
    (pane === "form" ? this.#adviceButton : this.#back).focus();
  }

  get #address() {
    return `/editor?${toQuery(this.position)}`;
  }

  /** Where advice takes the form's place, Back must return to the form, not leave the position. */
  async #askAdvice() {
    if (!(await this.check()) || this.signal.aborted) return;
    const coversForm = this.board.element.getClientRects().length === 0;
    if (coversForm) {
      // A link that asked for advice and got none has left the form at the advice's address.
      setAddress(this.#address, this.signal);
      await pushAddress(`${this.#address}&advice=1`);
      this.#adviceHasEntry = true;
    }
    await this.advise();
  }

  #backToForm() {
    if (this.#adviceHasEntry) history.back();
    else {
      setAddress(this.#address, this.signal);
      this.#showPane("form");
    }
    this.#adviceHasEntry = false;
  }

  #changed() {
    this.#version++;
    this.note.show();
    this.board.suggest(null);
    setAddress(this.#address, this.signal);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.signal.aborted || this.check(), CHECK_AFTER);
  }

  /**
   * Take the position from its one-line text. One that can't be read changes nothing.
   * @param {string} text
   */
  async read(text) {
    clearTimeout(this.#timer);
    const version = ++this.#version;
    const answer = await backend.readPosition(text).catch(keepRefusal);
    if (version !== this.#version) return false;
    if (answer instanceof Refusal) {
      await this.check();
      if (this.#version === version + 1) this.#text.show(text, ...this.#problem(answer));
      return false;
    }
    this.form.setPosition(answer);
    const checked = this.check();
    const checking = this.#version;
    // An impossible position has no line of its own, so the pasted one stays.
    if (!(await checked) && this.#version === checking) this.#text.show(text);
    return checked;
  }

  /** Draw the position, or say what is wrong with it. */
  async check() {
    clearTimeout(this.#timer);
    const version = ++this.#version;
    const answer = await backend.checkPosition(this.position).catch(keepRefusal);
    if (version !== this.#version) return false;
    const refused = answer instanceof Refusal;
    const possible = !refused || answer.code !== "bad-position";
    setEnabled(this.#adviceButton, possible);
    this.element.toggleAttribute("data-impossible", refused);
    this.#text.show(refused ? "" : answer.text);
    this.#offerRule(refused ? answer.details.params : {});
    if (refused) fillIfChanged(this.#status, h("span", "failed", ...this.#problem(answer)));
    else {
      const count = answer.unaccounted;
      fillIfChanged(
        this.#status,
        h("span", "passed", t("editor.possible")),
        " ",
        count > 0 && t("editor.unaccounted", { count }),
      );
      this.#draw(answer.view);
    }
    return !refused;
  }

  /** @param {{option?: keyof Rules, value?: unknown}} [allowing] the one change of rule that would allow the position */
  #offerRule({ option, value } = {}) {
    this.#adviceButton.hidden = Boolean(option);
    if (!option) {
      fill(this.#ruleOffer);
      return;
    }
    const [name, chosen] = [t(`option.${option}`), `option.${option}.${value}`];
    const rule = hasMessage(`${chosen}.short`)
      ? t(`${chosen}.short`)
      : `${name}: ${hasMessage(chosen) ? t(chosen) : value}`;
    const apply = () => {
      this.#offerRule();
      this.form.setRules({ ...this.position.rules, [option]: value });
      this.#adviceButton.focus();
    };
    fill(this.#ruleOffer, button([t("editor.change-rule"), h("small", {}, rule)], apply, "primary"));
  }

  /** @param {View} view */
  #draw(view) {
    const seats = view.seats.map((seat, index) => ({
      ...seat,
      name: index && view.seats.length === 2 ? seatName(this.position, index) : "",
    }));
    this.board.jump({ ...view, seats }, { glide: true });
  }

  /** @param {Refusal} refusal */
  #problem(refusal) {
    const { problem, params = {}, fault } = refusal.details;
    if (fault) return [t("problem.bad-text", { reason: faultWords(fault) })];
    if (!hasMessage(`problem.${problem}`)) return [explain(refusal)];
    if (problem === "unreachable" && params.option) return [t("editor.other-rule")];
    const own = params.seat === 0 && hasMessage(`problem.${problem}.you`) ? ".you" : "";
    return rich(`problem.${problem}${own}`, { ...drawnParams(params), name: seatName(this.position, params.seat) });
  }

  async advise() {
    this.#showPane("table");
    const hint = await this.note.waitFor(backend.advice(this.position));
    if (!hint) return;
    const others = hint.ratings.filter(({ move }) => move !== hint.move).slice(0, RUNNERS_UP);
    const lines = others.map((rating) => h("li", {}, moveLabel(rating.move), ` ${scoreLabel(rating)}`));
    this.note.advise(
      hint,
      lines.length > 0 && h("ul", { class: "runners-up", "aria-label": t("editor.others") }, ...lines),
    );
  }

  share() {
    const { field, copyButton } = linkField(t("editor.link"));
    field.value = urlOf(`${this.#address}&advice=1`);
    openDialog(t("editor.share"), [h("p", {}, t("editor.share.text")), field], {
      actions: [copyButton],
      look: "small",
    });
  }
}

/** @param {Visit} visit */
export default function editorScreen({ query, signal }) {
  const editor = new Editor(fromQuery(query.toString() ? query : new URLSearchParams(EXAMPLE)), signal);
  const text = query.get("position");
  (text ? editor.read(text) : editor.check()).then((possible) => {
    if (possible && query.has("advice")) editor.advise();
  });
  const tools = [iconButton("link", t("editor.share"), () => editor.share())];
  return framed({ title: t("editor"), tools, signal }, "", editor.element);
}
