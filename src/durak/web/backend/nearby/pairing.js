// All that is loaded only when two phones are paired.

export { admit, awaitsReply, makeOffer } from "./hosting.js";
export { makeReply, readOffer } from "./visiting.js";
