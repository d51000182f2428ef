// The games that the player has played or imported.

import { backend } from "../../backend/index.js";
import { nameOf, portraitOf } from "../../board/characters.js";
import { assign, fill, h, picture } from "../../core/dom.js";
import { addMessages, listOf, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { hosting } from "../../core/paths.js";
import { userAction } from "../../core/refusal.js";
import { keepPlace, keepScroll, link, navigate, refresh } from "../../core/router.js";
import { settings } from "../../core/settings.js";
import { ask, button, iconButton, openDialog } from "../../core/widgets.js";
import messages from "../../messages/history.js";
import studyMessages from "../../messages/study.js";
import { levelName, levelPicture } from "../../shared/choosing/levels.js";
import { dealAsChosen } from "../../shared/choosing/setup.js";
import { gameName } from "../../shared/choosing/variants.js";
import { framed } from "../../shared/menu/frame.js";
import { entryList } from "../../shared/menu/menu.js";
import { explainOtherDevice } from "../../shared/player/private-link.js";
import { puzzleMarks } from "../../shared/player/puzzle-marks.js";
import { addressOf, gameEntries } from "../../shared/study/past-games.js";
import { exportButton } from "./backup.js";
import { askToErase } from "./erasing.js";
import { friendsPanel } from "./friends.js";
import { importRecords } from "./importing.js";
import { peopleRatingPanel, ratingPanel } from "./rating.js";
import { helpedTag, resultsTable } from "./results.js";

/** @import { ShownHistory } from "../../backend/types.js" */
/** @import { Entry } from "../../core/protocol.js" */
/** @import { Visit } from "../../core/router.js" */

addMessages(messages);
addMessages(studyMessages);

const forget = userAction(async (/** @type {Entry} */ game) => {
  const text = game.rated ? "history.remove.rated" : "history.remove.text";
  if (!(await ask(t("history.remove.ask"), t(text), t("history.remove.yes")))) return;
  await backend.removeFromHistory(game.game_id);
  await refresh();
});

/**
 * When a game was played. A record names only a day, and that is the same day everywhere.
 * @param {Entry} game
 */
function dateOf({ date, time }) {
  const when = new Date(date ?? time);
  const thisYear = when.getFullYear() === new Date().getFullYear();
  return when.toLocaleString(settings.language === "en" ? "en-GB" : settings.language, {
    day: "numeric",
    month: "short",
    year: date || !thisYear ? "numeric" : undefined,
    ...(date ? { timeZone: "UTC" } : { hour: "2-digit", minute: "2-digit" }),
  });
}

/** @param {Entry} game */
function row(game) {
  const { level, result, seats } = game;
  const isListed = (/** @type {number} */ seat) =>
    result === "watched" || (seats[seat].kind === "human" && seat !== game.seat);
  const listed = [...seats.keys()].filter(isListed);
  const people = listed.map((seat) => nameOf(game, seat));
  const name = gameName(game.rules);
  const when = dateOf(game);
  const entries = [
    { icon: "play", label: "replay", run: () => navigate(addressOf(game)) },
    { icon: "review", label: "review", run: () => navigate(addressOf(game, { review: true })) },
    ...gameEntries(game),
    { icon: "remove", label: "history.remove", run: () => forget(game) },
  ];
  const more = () => {
    const dialog = openDialog(name, [entryList(entries, () => dialog.close())], { look: "small options" });
  };
  return h(
    "li",
    { "data-result": result },
    link(
      addressOf(game),
      "past-game",
      level === "human" ? portraitOf(game, listed[0]) : levelPicture(level),
      h(
        "span",
        "about-game",
        h(
          "span",
          "name",
          ...(result === "watched" ? [] : [h("b", {}, t(`history.${result}`)), " · "]),
          h("bdi", {}, listOf(people) || levelName(level)),
        ),
        h(
          "small",
          {},
          `${name} · `,
          h("span", "when", when),
          " ",
          game.helped && helpedTag(),
          " ",
          game.rated && h("span", "tag rated", t("history.rated")),
          game.without_engine && h("span", "tag", t("history.without-engine")),
          game.imported && h("span", "tag", t("history.imported")),
          game.on_device && h("span", "tag", t("history.on-device")),
        ),
      ),
    ),
    iconButton("review", `${t("review")}: ${when}`, entries[1].run),
    iconButton("more", `${t("game.more")}: ${when}`, more),
  );
}

/**
 * The history from its start, in as many pages as it takes to have so many games.
 * @param {number} count
 */
async function loadAtLeast(count) {
  const page = await backend.history();
  while (page.games.length < count && page.next !== null) {
    const { games, next } = await backend.history(page.next);
    Object.assign(page, { games: [...page.games, ...games], next });
  }
  return page;
}

/**
 * @param {ShownHistory} first
 * @param {AbortSignal} signal
 */
function list(first, signal) {
  let { next } = first;
  const rows = h("ol", "past-games", ...first.games.map(row));
  const load = userAction(async () => {
    const page = await backend.history(next);
    const added = page.games.map(row);
    rows.append(...added);
    added[0]?.querySelector("a")?.focus();
    next = page.next;
    earlier.hidden = next === null;
    keepPlace({ games: rows.children.length }, signal);
  });
  const earlier = assign(button(t("history.earlier"), load), { hidden: next === null });
  return [rows, earlier];
}

/** @param {Visit} visit */
export default async function historyScreen({ place, signal }) {
  const page = await loadAtLeast(Number(place.games));
  const hasPeople = page.partial !== "offline" && page.totals.some(({ level }) => level === "human");
  const friends = hasPeople && friendsPanel(await backend.scores());
  const label = h("span", {}, t("import"));
  const importFiles = userAction((/** @type {File[]} */ files) =>
    importRecords(files, signal, (text) => fill(label, text)).finally(() => fill(label, t("import"))),
  );
  const picker = h("input", { type: "file", multiple: true, hidden: true });
  picker.addEventListener("change", () => {
    importFiles([...(picker.files ?? [])]);
    // The same file may be chosen again, once it has been mended.
    picker.value = "";
  });
  const importer = button([icon("upload"), label], () => picker.click());
  const exporter = exportButton(signal);
  const heading = () => h("div", "heading", h("h2", {}, t("history.games")), h("div", "files", importer, exporter));
  const people = page.people_rating && peopleRatingPanel(page.people_rating);
  const content = page.games.length
    ? [
        page.totals.length > 0
          ? h("div", "stack", people, ratingPanel(page.rating, Boolean(people)), friends, resultsTable(page.totals))
          : people,
        h("section", "panel", heading(), ...list(page, signal)),
      ]
    : [
        people,
        h(
          "section",
          "panel no-games",
          picture("victory", "result-picture"),
          h("h2", {}, t("history.empty")),
          h("p", {}, t("history.empty.text")),
          button(t("home.play"), userAction(dealAsChosen), "primary"),
          importer,
          Object.keys(puzzleMarks()).length > 0 && exporter,
          hosting !== "device" && button(t("link.elsewhere"), explainOtherDevice, "quiet"),
        ),
      ];
  const screen = framed(
    { title: t("menu.history"), signal },
    "scrolling felt",
    page.partial && h("p", "note partial-history", t(`device.history.${page.partial}`)),
    h("div", "columns", ...content),
    h(
      "p",
      "erase",
      button([icon("remove"), t("erase")], () => askToErase(signal), "quiet"),
    ),
    picker,
  );
  keepScroll(/** @type {HTMLElement} */ (screen.querySelector(".scrolling")), signal);
  screen.addEventListener("dragover", (event) => event.preventDefault());
  screen.addEventListener("drop", (event) => {
    event.preventDefault();
    importFiles([...(event.dataTransfer?.files ?? [])]);
  });
  return screen;
}
