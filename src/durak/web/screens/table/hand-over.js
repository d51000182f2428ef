// What a table on one phone adds to the board: the panel that says who takes the phone, the pass in
// advance, and the question who resigns.

import { nameOf } from "../../board/characters.js";
import { cardChip } from "../../board/notation.js";
import { assign, fill, fitLine, h } from "../../core/dom.js";
import { addMessages, rich, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { ask, button, iconButton, openDialog } from "../../core/widgets.js";
import messages from "../../messages/one-phone.js";
import { Covering, passesPhone, peoplePlaying } from "./covering.js";

/** @import { Board } from "../../board/board.js" */
/** @import { TableView } from "../../core/protocol.js" */
/** @import { Commands } from "./commands.js" */
/** @import { PlayedView } from "./views.js" */

addMessages(messages);

/** The panel and the hand share a place. Each takes taps only after so many ms of being there untouched. */
const QUIET = { panel: 700, hand: 400 };

/** @type {(view: TableView, key: string, seat: number) => (Node | string)[]} */
const naming = (view, key, seat) => rich(key, { name: h("bdi", {}, nameOf(view, seat)) });

/**
 * The cards of the last bout, whose end may have been seen only by the one who had the phone.
 * @param {TableView} view
 */
function lastBout(view) {
  const end = view.steps.findLast((step) => step.end)?.end;
  if (!end) return [];
  const cards = end.table.flatMap(({ attack, cover }) => (cover ? [attack, cover] : [attack]));
  const key = end.taken ? "one-phone.last.taken" : "one-phone.last.beaten";
  return [h("span", {}, ...naming(view, key, end.defender)), ...cards.map((card) => cardChip(card))];
}

/** @param {TableView} view */
const mayPassAhead = ({ seat, legal, bout, rules }) =>
  legal.length > 0 && seat !== bout.defender && !bout.taking && rules.throwers !== "none";

/** @param {{board: Board, commands: Pick<Commands, "send" | "play">, signal: AbortSignal}} uses */
export function handOver({ board, commands, signal }) {
  const covering = new Covering(board);
  /** @type {TableView | null} The view whose hand the panel offers. */
  let offered = null;
  let [waitUntil, timer] = [0, 0];

  const heading = h("h2", { tabindex: -1, "data-default-focus": true });
  const last = h("p", "last-bout");
  const unseenButton = button("", moveUnseen, "unseen");
  const buttons = h("div", "choices", button([icon("eye"), t("one-phone.show")], uncover, "primary"), unseenButton);
  const panel = h("div", { class: "panel hand-over", hidden: true }, heading, buttons, last);
  const said = h("p", { class: "visually-hidden", role: "status" });
  const tick = h("span", "tick");
  const aheadButton = button([tick, t("one-phone.ahead")], passAhead, "quiet pass-ahead");
  const coverButton = iconButton("eye", t("one-phone.cover"), cover);
  assign(aheadButton, { hidden: true, "aria-label": t("one-phone.ahead.about"), title: t("one-phone.ahead.about") });
  coverButton.hidden = true;
  board.overlay.append(panel, said);
  board.tools.append(coverButton, aheadButton);

  document.addEventListener("visibilitychange", () => document.hidden && cover(), { signal });
  const isEarly = (/** @type {Event} */ event) => event.timeStamp < waitUntil;
  board.element.addEventListener("pointerdown", (down) => offered && isEarly(down) && wait(QUIET.panel), true);
  for (const type of ["click", "keydown"])
    board.element.addEventListener(type, (event) => isEarly(event) && event.stopPropagation(), true);

  /** @param {number} ms */
  function wait(ms) {
    waitUntil = performance.now() + ms;
    clearTimeout(timer);
    panel.toggleAttribute("data-early", true);
    timer = setTimeout(() => panel.removeAttribute("data-early"), ms);
  }

  function cover() {
    if (covering.isOpen && covering.latest && passesPhone(covering.latest)) covering.cover();
  }

  function uncover() {
    if (offered !== covering.latest?.live) return;
    covering.uncover();
    wait(QUIET.hand);
  }

  async function moveUnseen() {
    const view = offered;
    if (!view) return;
    const takes = view.seat === view.bout.defender;
    const text = t("one-phone.take.text", { name: nameOf(view, view.bout.defender) });
    if (takes && !(await ask(t("one-phone.take.ask"), text, t("one-phone.take")))) return;
    wait(QUIET.panel);
    await commands.play(view, takes ? "take" : "done", () => {});
  }

  function passAhead() {
    const { ply, one_phone: phone } = covering.latest ?? {};
    if (ply !== undefined) commands.send({ type: "pass_ahead", ply, on: !phone?.passes_ahead });
  }

  /**
   * Nothing here depends on the hand: any attacker may pass once a card is led, and any defender may take.
   * @param {TableView} view
   * @param {number} seat
   */
  function offer(view, seat) {
    if (offered?.ply !== view.ply) wait(QUIET.panel);
    const words = () => naming(view, seat === board.view?.seat ? "one-phone.turn" : "one-phone.give-to", seat);
    const move = seat === view.bout.defender ? "take" : "done";
    const label = `${nameOf(view, seat)}: ${t(`one-phone.${move}`)} ${t("one-phone.unseen")}`;
    fill(heading, ...words());
    fill(last, ...lastBout(view));
    fill(unseenButton, t(`one-phone.${move}`), h("small", {}, t("one-phone.unseen")));
    assign(unseenButton, { hidden: view.table.length === 0, "aria-label": label });
    if (offered?.ply !== view.ply) fill(said, ...words());
  }

  return {
    covering,

    /** @param {PlayedView} view has come to rest on the board */
    shown(view) {
      const { live } = view;
      const asks = !covering.isOpen && live === covering.latest?.live && live.legal.length > 0;
      if (asks) offer(live, live.seat ?? 0);
      else fill(said);
      offered = asks ? live : null;
      panel.hidden = !asks;
      if (asks) fitLine(heading);
      if (view.outcome) waitUntil = 0;
      const [holds, ticked] = [covering.isOpen && passesPhone(view), !view.covered && view.one_phone?.passes_ahead];
      coverButton.hidden = !holds;
      assign(aheadButton, { hidden: !holds || !mayPassAhead(view), "aria-pressed": String(Boolean(ticked)) });
      fill(tick, ticked && icon("check"));
      board.element.toggleAttribute("data-covered", Boolean(view.covered));
      covering.shown(view);
    },

    resign() {
      const view = covering.latest;
      if (!view?.can_resign) return;
      // The one who resigns may not be the one who has the phone.
      cover();
      const choices = peoplePlaying(view).map((seat) => {
        /** @type {(now: TableView) => boolean} */
        const due = (now) => now.game === view.game && !now.outcome && peoplePlaying(now).includes(seat);
        const resign = () => {
          dialog.close();
          if (due(covering.latest ?? view)) commands.send({ type: "resign", seat }, due);
        };
        return button(h("span", {}, ...naming(view, "one-phone.resigns", seat)), resign, "danger");
      });
      const text = t(view.resign_ends_game ? "one-phone.resign.text" : "one-phone.resign.stand-in");
      const dialog = openDialog(t("one-phone.resign.ask"), [h("p", {}, text), ...choices], { look: "small resigning" });
    },
  };
}
