// The games that this browser has played or imported.

import { nameOf } from "../board/words.js";
import { api, attempt } from "../core/api.js";
import { assign, h, picture } from "../core/dom.js";
import { listOf, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { navigate, refresh } from "../core/router.js";
import { settings } from "../core/settings.js";
import { presetOf } from "../core/variants.js";
import { ask, button, iconButton, openDialog } from "../core/widgets.js";
import { entryList } from "../screens/menu.js";
import { dealAsChosen, levelPicture } from "../screens/setup.js";
import { framed, link, orExcuse } from "./frame.js";
import { addressOf, gameEntries } from "./games.js";
import { importRecord } from "./importing.js";
import { helpedTag, opponentName, progress, resultsTable } from "./results.js";

/** @import { HistoryEntry, Total } from "./types.js" */
/** @typedef {{games: HistoryEntry[], next: number | null, totals: Total[]}} Page */

const forget = attempt(async (/** @type {HistoryEntry} */ game) => {
  if (!(await ask(t("history.remove.ask"), t("history.remove.text"), t("history.remove.yes")))) return;
  await api(`/history/${game.game_id}`, undefined, { method: "DELETE" });
  await refresh();
});

/** @param {HistoryEntry} game */
function row(game) {
  const { level, result, seats } = game;
  const people = seats.flatMap(({ kind }, seat) =>
    kind === "human" && seat !== game.seat ? [nameOf(game, seat)] : [],
  );
  const name = t(`game.${presetOf(game.rules)}`);
  const when = new Date(game.time).toLocaleString(settings.language === "en" ? "en-GB" : settings.language, {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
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
      level === "human" ? picture("avatar-human", "portrait") : levelPicture(level),
      h(
        "span",
        "about-game",
        h(
          "span",
          "name",
          h("b", {}, t(`history.${result}`)),
          " · ",
          h("bdi", {}, listOf(people) || opponentName(level)),
        ),
        h(
          "small",
          {},
          `${name} · ${when} `,
          game.helped && helpedTag(),
          " ",
          game.imported && h("span", "tag", t("history.imported")),
        ),
      ),
    ),
    iconButton("review", `${t("review")}: ${when}`, entries[1].run),
    iconButton("more", `${t("game.more")}: ${when}`, more),
  );
}

/** @param {Page} first */
function list(first) {
  let { next } = first;
  const rows = h("ol", "past-games", ...first.games.map(row));
  const load = attempt(async () => {
    /** @type {Page} */
    const page = await api(`/history?before=${next}`);
    const added = page.games.map(row);
    rows.append(...added);
    added[0]?.querySelector("a")?.focus();
    next = page.next;
    earlier.hidden = next === null;
  });
  const earlier = assign(button(t("history.earlier"), load), { hidden: next === null });
  return [rows, earlier];
}

export default orExcuse(async ({ signal }) => {
  /** @type {Page} */
  const page = await api("/history");
  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await importRecord(picker.files[0]);
    // The same file may be chosen again, once it has been mended.
    picker.value = "";
  });
  const importer = button([icon("upload"), t("import")], () => picker.click());
  const content = page.games.length
    ? [
        page.totals.length > 0 && h("div", "stack", progress(page.games), resultsTable(page.totals)),
        h("section", "panel", h("div", "heading", h("h2", {}, t("history.games")), importer), ...list(page)),
      ]
    : [
        h(
          "section",
          "panel nothing",
          picture("victory", "closing"),
          h("h2", {}, t("history.empty")),
          h("p", {}, t("history.empty.text")),
          button(t("home.play"), attempt(dealAsChosen), "primary"),
          importer,
        ),
      ];
  const screen = framed({ title: t("menu.history"), signal }, "sheet", h("div", "columns", ...content), picker);
  screen.addEventListener("dragover", (event) => event.preventDefault());
  screen.addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files[0]) importRecord(event.dataTransfer.files[0]);
  });
  return screen;
});
