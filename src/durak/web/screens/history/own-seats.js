// Asking the player which of the people in his records he is.

import { nameOf, portraitOf } from "../../board/characters.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { button, openDialog } from "../../core/widgets.js";

/** @import { CheckedRecord } from "../../backend/types.js" */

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
 * @returns {Promise<Person | undefined>}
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
  const dialog = openDialog(t("import.who"), [h("p", "aside file-name", h("bdi", {}, fileName)), ...buttons, note], {
    look: "small",
  });
  await new Promise((closed) => dialog.addEventListener("close", closed));
  return people.get(dialog.returnValue)?.person;
}

/**
 * It asks at most once.
 * @param {CheckedRecord[]} records of one file
 * @param {string} fileName
 * @param {Set<string>} ownNames those that he has chosen in other files, so that he isn't asked for each
 * @returns {Promise<number[] | null>} the seats whose results count as the player's, or null if he won't say
 */
export async function ownSeats(records, fileName, ownNames) {
  const games = records.map(peopleIn).map((people) => {
    const own = people.filter(({ name }) => ownNames.has(name));
    return own.length === 1 ? own : people;
  });
  const unclear = games.filter((people) => people.length > 1);
  const chosen = unclear.length > 0 ? await askWho(unclear, fileName) : null;
  if (chosen === undefined) return null;
  // In a record, those who gave no name go by their seat.
  if (chosen?.name && !/^Player \d$/.test(chosen.name)) ownNames.add(chosen.name);
  return games.map((people) => (people.find(({ id }) => id === chosen?.id) ?? people[0])?.seat ?? 0);
}
