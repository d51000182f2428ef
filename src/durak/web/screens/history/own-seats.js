// Asking the player which of the people in his records he is.

import { nameOf, portraitOf } from "../../board/characters.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { settings } from "../../core/settings.js";
import { button, openDialog } from "../../core/widgets.js";

/** @import { CheckedRecord } from "../../core/protocol.js" */

const NOBODY = "nobody";

/** In a record, those who gave no name go by their seat. */
const isNamed = (/** @type {{name: string}} */ { name }) => name !== "" && !/^Player \d$/.test(name);

/** @param {CheckedRecord} record */
function peopleIn({ seats }) {
  const seating = { seat: null, seats };
  return seats.flatMap(({ kind, name }, seat) => {
    const label = nameOf(seating, seat);
    const namesakes = seats.slice(0, seat).filter((_, other) => nameOf(seating, other) === label).length;
    // The id is the same for one person in all his games, whichever seat he has.
    return kind === "human" ? [{ seating, seat, name: name ?? "", label, id: `${namesakes} ${label}` }] : [];
  });
}

/** @typedef {ReturnType<typeof peopleIn>[number]} Person */

/**
 * @param {Person[][]} games
 * @param {string} fileName
 * @returns {Promise<Person | null | undefined>} null if he is none of them, and nothing if he won't say
 */
async function askWho(games, fileName) {
  /** @type {Map<string, {person: Person, count: number}>} */
  const people = new Map();
  for (const person of games.flat()) people.set(person.id, { person, count: (people.get(person.id)?.count ?? 0) + 1 });
  const likeliestFirst = [...people.values()].sort((a, b) => b.count - a.count);
  const buttons = likeliestFirst.map(({ person: { seating, seat, label, id } }) =>
    button([portraitOf(seating, seat), h("bdi", "name", label)], () => dialog.close(id), "person"),
  );
  const note = likeliestFirst.some(({ count }) => count < games.length) && h("p", "aside", t("import.who.others"));
  const nobody = button(t("import.who.nobody"), () => dialog.close(NOBODY), "quiet");
  const body = [h("p", "aside file-name", h("bdi", {}, fileName)), ...buttons, nobody, note];
  const dialog = openDialog(t("import.who"), body, { look: "small" });
  await new Promise((closed) => dialog.addEventListener("close", closed));
  return dialog.returnValue === NOBODY ? null : people.get(dialog.returnValue)?.person;
}

/**
 * It asks at most once.
 * @param {CheckedRecord[]} records of one file
 * @param {string} fileName
 * @param {Set<string>} ownNames those that he has chosen in other files, so that he isn't asked for each
 * @returns {Promise<(number | null)[] | null>} his seat in each, if he played it, or null if he won't say
 */
export async function ownSeats(records, fileName, ownNames) {
  const games = records.map(peopleIn).map((people) => {
    const [first] = people;
    const isAlone = people.length === 1 && (!isNamed(first) || first.name === settings.name);
    const own = isAlone ? people : people.filter(({ name }) => ownNames.has(name));
    return { people, own: own.length === 1 ? own[0] : null };
  });
  const unclear = games.flatMap(({ people, own }) => (own || people.length === 0 ? [] : [people]));
  const chosen = unclear.length > 0 ? await askWho(unclear, fileName) : null;
  if (chosen === undefined) return null;
  if (chosen && isNamed(chosen)) ownNames.add(chosen.name);
  return games.map(({ people, own }) => (own ?? people.find(({ id }) => id === chosen?.id))?.seat ?? null);
}
