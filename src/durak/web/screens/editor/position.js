// A position as the editor holds it, and as a link. Whether it is possible is for the server to say.

import { host, optionNames, presetOf, rulesFrom } from "../../core/host.js";
import { cardsOf, SUITS } from "../../shared/study/deck-grid.js";

/** @import { Position, Rules } from "../../core/protocol.js" */

/** What the editor opens with. */
export const EXAMPLE =
  "hand=9S.JS.6C.QD.7H.AH&trump=H&up=8H&stock=12&cards1=5&known1=KC&table=7S&attacker=1&gone=6S.8S";
export const MOST_CARDS = 52;

/**
 * @param {URLSearchParams} query
 * @returns {Position}
 */
export function fromQuery(query) {
  const list = (/** @type {string} */ name) =>
    (query.get(name) ?? "").toUpperCase().split(".").filter(Boolean).slice(0, MOST_CARDS);
  /** @type {(name: string, otherwise: number, most?: number) => number} */
  const count = (name, otherwise, most = MOST_CARDS) =>
    /^\d+$/.test(query.get(name) ?? "") ? Math.min(most, Number(query.get(name))) : otherwise;
  const preset = Object.entries(host.presets).find(([name]) => name === query.get("game"))?.[1] ?? host.presets.duel;
  const options = optionNames().map((name) => {
    const chosen = /** @type {unknown[]} */ (host.options[name]).find((value) => String(value) === query.get(name));
    return [name, chosen];
  });
  const rules = rulesFrom(Object.fromEntries(options), preset);
  const [faceUp = null] = list("up");
  return {
    rules,
    hand: list("hand"),
    trump: [list("trump")[0], faceUp?.slice(-1)].find((suit) => SUITS.includes(suit ?? "")) ?? "H",
    trump_card: faceUp,
    stock: count("stock", 0),
    others: Array.from({ length: rules.players - 1 }, (_, index) => ({
      cards: count(`cards${index + 1}`, 6),
      known: list(`known${index + 1}`),
    })),
    gone: list("gone"),
    attacker: count("attacker", 0, rules.players - 1),
    table: list("table").map((pair) => ({ attack: pair.split("-")[0], cover: pair.split("-")[1] || null })),
    taking: query.has("taking"),
  };
}

/** @param {Position} position */
export function toQuery({ rules, hand, trump, trump_card: faceUp, stock, others, gone, attacker, table, taking }) {
  const game = presetOf(rules);
  const fields = [
    ...(game === "custom" ? optionNames().map((name) => [name, String(rules[name])]) : [["game", game]]),
    ["hand", hand.join(".")],
    ["trump", trump],
    ["up", faceUp],
    ["stock", stock],
    ...others.flatMap(({ cards, known }, index) => [
      [`cards${index + 1}`, String(cards)],
      [`known${index + 1}`, known.join(".")],
    ]),
    ["table", table.map(({ attack, cover }) => (cover ? `${attack}-${cover}` : attack)).join(".")],
    ["attacker", attacker],
    ["taking", Number(taking)],
    ["gone", gone.join(".")],
  ];
  return new URLSearchParams(fields.filter(([, value]) => value).map((field) => field.map(String)));
}

/**
 * Where cards can be put, and what lies there: "hand", "up", "table", "cover:7S", "known:1" or "gone".
 * @param {Position} position
 * @returns {Map<string, string[]>}
 */
export function placesOf({ hand, trump_card: faceUp, stock, table, others, gone }) {
  const places = new Map([["hand", hand]]);
  if (stock > 0) places.set("up", faceUp ? [faceUp] : []);
  places.set(
    "table",
    table.map(({ attack }) => attack),
  );
  for (const { attack, cover } of table) places.set(`cover:${attack}`, cover ? [cover] : []);
  for (const [index, { known }] of others.entries()) places.set(`known:${index + 1}`, known);
  return places.set("gone", gone);
}

/**
 * @param {Position} position
 * @param {(card: string) => boolean} stays
 */
function keep(position, stays) {
  const single = (/** @type {string | null} */ card) => (card && stays(card) ? card : null);
  position.hand = position.hand.filter(stays);
  position.gone = position.gone.filter(stays);
  position.trump_card = single(position.trump_card);
  position.table = position.table.flatMap(({ attack, cover }) =>
    stays(attack) ? [{ attack, cover: single(cover) }] : [],
  );
  for (const other of position.others) other.known = other.known.filter(stays);
}

/**
 * Move a card to a place or, if it lies there already, take it away.
 * @param {Position} position
 * @param {string} card
 * @param {string} place
 */
export function toggleCard(position, card, place) {
  const there = placesOf(position).get(place)?.includes(card);
  const [kind, which] = place.split(":");
  keep(position, (other) => other !== card);
  if (there) return;
  if (kind === "hand" || kind === "gone") position[kind].push(card);
  else if (kind === "known") position.others[Number(which) - 1].known.push(card);
  else if (kind === "table") position.table.push({ attack: card, cover: null });
  else if (kind === "up") Object.assign(position, { trump_card: card, trump: card.slice(-1) });
  else for (const pair of position.table) if (pair.attack === which) pair.cover = card;
}

/**
 * Change the game, and keep as much of the position as fits it.
 * @param {Position} position
 * @param {Rules} rules
 */
export function changeRules(position, rules) {
  const { others, attacker } = position;
  position.rules = rules;
  const last = rules.players - 1;
  // One who attacks the player stays just before him.
  const shift = attacker === others.length ? last - attacker : 0;
  position.others = Array.from({ length: last }, (_, index) => others[index - shift] ?? { cards: 6, known: [] });
  position.attacker = Math.min(attacker + shift, last);
  keep(position, (card) => cardsOf(rules.deck).includes(card));
}
