// Keeps the player's chosen game dealt on the device, so that Play needn't wait for the next start of its runtime.

import { dealAhead, watchDevice } from "../../backend/index.js";
import { host } from "../../core/host.js";
import { onChange } from "../../core/settings.js";
import { chosenSoloTable } from "../choosing/chosen-games.js";
import { personSitting } from "./saved-seats.js";

/** In ms. What the player is waiting for goes first, and a name is typed to its end. */
const PAUSE = 1500;

const deal = () => host && dealAhead({ request: chosenSoloTable(), person: personSitting() });

export function keepDealingAhead() {
  let isReady = false;
  let timer = 0;
  const dealSoon = () => {
    clearTimeout(timer);
    if (isReady) timer = setTimeout(deal, PAUSE);
  };
  watchDevice(({ runtime }) => {
    if (isReady === (runtime === "ready")) return;
    isReady = !isReady;
    dealSoon();
  });
  onChange(dealSoon);
}
