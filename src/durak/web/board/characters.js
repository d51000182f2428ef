// Who sits in a seat, by name and by face. Our bots are animals from folk tales, and people never are.

import { h, picture } from "../core/dom.js";
import { host } from "../core/host.js";
import { addMessages, t } from "../core/i18n.js";
import { FACES } from "../core/settings.js";
import messages from "../messages/characters.js";

/** @typedef {{kind: string, name: string | null, character?: number | null, face?: string}} Occupant */
/** @typedef {{seat: number | null, seats: Occupant[], watched?: boolean}} Seating */

addMessages(messages);

/** Characters 1 to 5, who play at any level. Character 0 is the level's own. */
const ANIMALS = ["hedgehog", "frog", "rooster", "goat", "owl"];

/**
 * The key of a bot's name, picture and sayings; null for a person or a user's own bot.
 * @param {Occupant} occupant
 */
export function characterOf({ kind, character }) {
  if (!host.levels.includes(kind)) return null;
  return character ? ANIMALS[character - 1] : kind;
}

/**
 * A name as it stands under a portrait.
 * @param {Seating} seating
 * @param {number} seat
 */
export function shortNameOf({ seats }, seat) {
  const { name, character: copy } = seats[seat];
  const character = characterOf(seats[seat]);
  if (character) return t(`character.${character}`);
  // Several of a user's own bot are numbered.
  return copy ? `${name} ${copy + 1}` : name || t("player", { number: seat + 1 });
}

/**
 * A seat's name. A bot is called a bot if a person at the table has its name.
 * @param {Seating} seating
 * @param {number} seat
 */
export function nameOf(seating, seat) {
  const name = shortNameOf(seating, seat);
  if (seating.seats[seat].kind === "human") return name;
  const same = (/** @type {string | null} */ other) =>
    other && other.localeCompare(name, "en", { sensitivity: "base" }) === 0;
  const taken = seating.seats.some((other) => other.kind === "human" && same(other.name));
  return taken ? t("character.namesake", { name }) : name;
}

/** @type {(seating: Seating, seat: number) => boolean} */
export const isYou = (seating, seat) => seat === seating.seat && !seating.watched;

/**
 * A seat's name, but "You" for the viewer.
 * @param {Seating} seating
 * @param {number} seat
 */
export function whoIs(seating, seat) {
  return isYou(seating, seat) ? t("you") : nameOf(seating, seat);
}

/**
 * A level as a row of diamonds, one for the weakest.
 * @param {string} kind
 */
export function levelMark(kind) {
  const diamonds = host.levels.slice(0, host.levels.indexOf(kind) + 1).map(() => h("i"));
  return diamonds.length > 0 && h("span", { class: "level-mark", "aria-hidden": "true" }, ...diamonds);
}

/**
 * A person's chosen face, or else his initial, or else a matryoshka.
 * @param {{name?: string | null, face?: string | null}} person
 * @param {number} [seat] gives the colour behind it
 */
export function personPortrait({ name, face }, seat = 0) {
  const look = `portrait human tint-${seat}`;
  // A newer host may know more faces.
  if (FACES.some((known) => known === face)) return picture(`person-${face}`, look);
  if (!name) return picture("avatar-human", look);
  return h("span", { class: look, "aria-hidden": "true" }, [...name][0].toUpperCase());
}

/**
 * A bot's portrait on its level's colour, or a person's on his seat's.
 * @param {Seating} seating
 * @param {number} seat
 */
export function portraitOf({ seats }, seat) {
  const { kind, name, face } = seats[seat];
  const character = characterOf(seats[seat]);
  if (character) return picture(`avatar-${character}`, `portrait level-${kind}`);
  if (kind !== "human") return picture("logo", "portrait");
  const alone = seats.filter((other) => other.kind === "human").length === 1;
  return personPortrait({ name: alone ? "" : name, face }, seat);
}

/** @param {{rating: number, provisional: boolean}} rating */
export const ratingFigure = ({ rating, provisional }) => `${rating}${provisional ? "?" : ""}`;
