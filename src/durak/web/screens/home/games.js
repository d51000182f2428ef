// The player's unfinished games: at once as the browser remembers them, and then as the host lists them.

import { backend } from "../../backend/index.js";
import { fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { explain, Refusal, userAction } from "../../core/refusal.js";
import { ask, button, openDialog } from "../../core/widgets.js";
import { loadHostInfo } from "../../shared/host-info.js";
import { nearbyLeaving } from "../../shared/nearby/leaving.js";
import { rememberedTables, rememberTables, unlistTable } from "../../shared/tables/saved-seats.js";
import { namesOf, otherPeople } from "../../shared/tables/unfinished.js";
import { GameRows } from "./game-rows.js";

/** @import { ListedTable } from "../../core/protocol.js" */
/** @import { UnfinishedGame } from "./game-rows.js" */

const MOST_ON_HOME = 3; // besides the latest; games.css shows as many of them as fit
const RATED_LOOK_EVERY = 3000; // such a game is soon lost, and must not be offered after that

/** @type {ListedTable[]} The host's last answer, which tells the games apart while it can't be reached. */
let listed = [];

/** @param {string} id */
const listedAs = (id) => listed.find((table) => table.table_id === id);

/** @param {ListedTable} table */
function askToUnlist(table) {
  const question = nearbyLeaving(table, "unlist");
  if (question) return ask(...question);
  if (table.rated && table.phase === "playing") return ask(t("unlist.ask"), t("unlist.rated"), t("unlist.forfeit"));
  if (table.missed_result) return true;
  if (table.idle) return ask(t("unlist.ask"), t("unlist.series"), t("unlist.yes"));
  const people = table.one_phone ? [] : otherPeople(table);
  const phase = table.resigned ? "over" : table.phase;
  const kind = people.length > 0 ? phase : phase === "playing" ? "solo" : "open";
  return ask(t("unlist.ask"), t(`unlist.${kind}`, { names: namesOf(table, people) }), t("unlist.yes"));
}

/**
 * How much others wait for the player there: 0 if nobody does, and most if they are at the table now.
 * @param {UnfinishedGame} game
 */
function urgency({ table }) {
  const people = table && !table.one_phone ? otherPeople(table) : [];
  if (!table || people.length === 0) return 0;
  if (people.some((seat) => table.here.includes(seat))) return 3;
  if (table.idle && table.series) return 0;
  return table.turn === table.seat ? 2 : 1;
}

/**
 * @param {AbortSignal} signal
 * @param {(any: boolean) => void} onDraw is told whether there are any
 */
export function unfinishedGames(signal, onDraw) {
  const failure = h("div", { role: "status" });
  let current = false;
  let asked = 0;
  let timer = 0;

  const remove = userAction(async (/** @type {string} */ id) => {
    const table = listedAs(id);
    if (!table || !(await askToUnlist(table))) return;
    await unlistTable(table);
    await update();
    (all.node.isConnected ? all : latest).node.querySelector("button")?.focus({ preventScroll: true });
  });
  const [latest, others, all] = ["latest", "folded", ""].map((look) => new GameRows(look, remove));
  const allButton = button("", () => openDialog(t("unfinished.title"), [all.node], { look: "all-games" }), "quiet");
  const heading = h("div", "games-heading", h("h2", {}, t("unfinished.title")), allButton);
  const node = h(
    "section",
    { class: "unfinished", "aria-label": t("unfinished.title") },
    failure,
    heading,
    others.node,
    latest.node,
  );

  function draw() {
    const games = rememberedTables().map((id) => ({ id, table: listedAs(id) }));
    const first = games.slice(0, 1);
    // People who wait must not be folded away under a heap of games against bots.
    const rest = games.slice(1).sort((a, b) => urgency(b) - urgency(a));
    latest.draw(first, current);
    others.draw(rest.slice(0, MOST_ON_HOME), current);
    all.draw([...first, ...rest], current);
    heading.hidden = rest.length === 0;
    node.classList.toggle("awaited", current && rest.some(urgency));
    fill(allButton, t("unfinished.all", { count: games.length }));
    if (games.length === 0) all.node.closest("dialog")?.close();
    onDraw(games.length > 0);
  }

  async function update() {
    clearTimeout(timer);
    const mine = ++asked;
    const showLatest = (/** @type {ListedTable[] | Refusal} */ answer) =>
      mine === asked && !signal.aborted && show(answer);
    const info = loadHostInfo();
    const whenReady = (/** @type {ListedTable[] | Promise<ListedTable[]>} */ tables) =>
      Promise.all([tables, info]).then(
        ([ready]) => showLatest(ready),
        (error) => (error instanceof Refusal ? showLatest(error) : Promise.reject(error)),
      );
    await whenReady(backend.playerTables({ onLate: whenReady }));
  }

  /** @param {ListedTable[] | Refusal} answer */
  function show(answer) {
    clearTimeout(timer);
    current = !(answer instanceof Refusal);
    if (answer instanceof Refusal) {
      fill(failure, h("p", "note", h("span", {}, explain(answer)), button(t("unfinished.retry"), update, "quiet")));
    } else {
      listed = answer;
      rememberTables(listed.map((table) => table.table_id));
      fill(failure);
      if (listed.some(({ rated, phase }) => rated && phase === "playing"))
        timer = setTimeout(() => document.hidden || signal.aborted || update(), RATED_LOOK_EVERY);
    }
    draw();
  }

  document.addEventListener("visibilitychange", () => document.hidden || update(), { signal });
  addEventListener("online", update, { signal });
  draw();
  update();
  return node;
}
