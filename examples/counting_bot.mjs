// A bot that counts cards. Try it: durak match "exec:node examples/counting_bot.mjs" easy
import { createInterface } from "node:readline";

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const rank = (card) => RANKS.indexOf(card.slice(0, -1));
const suit = (card) => card.at(-1);

function choose(view) {
  const beats = (card, other) => (suit(card) === suit(other) ? rank(card) > rank(other) : suit(card) === view.trump);
  const defenderMayHold = [...view.aid.known[view.bout.defender], ...view.aid.unseen];

  function cost(move) {
    if (move === "take") return 99;
    if (move === "done") return view.stock ? 11 : 99;
    const card = move.split(/[/:]/).at(-1); // The card from the hand, in 7S, 7S/9S or transfer:7C.
    const price = rank(card) + (suit(card) === view.trump ? 13 : 0);
    const unbeatable = move === card && !defenderMayHold.some((other) => beats(other, card));
    return unbeatable && !view.stock && suit(card) !== view.trump ? price - 13 : price;
  }

  return view.legal.reduce((best, move) => (cost(move) < cost(best) ? move : best));
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  console.log(JSON.stringify(message.type === "start" ? { name: "Counter" } : { move: choose(message) }));
}
