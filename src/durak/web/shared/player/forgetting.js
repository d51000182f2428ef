// What the browser keeps of a player who has erased himself must go too, in every tab, or it would be sent back.

import { randomHex } from "../../core/random.js";
import { navigate } from "../../core/router.js";
import { change, FACES } from "../../core/settings.js";
import { clearStored, readStored, writeStored } from "../../core/storage.js";

/** These are about the browser and the server, not about him. */
const KEPT = ["settings", "owner", "offline", "server-info", "home"];

let known = readStored("erased").mark;

/** Drop what this tab still holds, if he has been erased since it last looked. */
async function catchUp() {
  const { mark } = readStored("erased");
  if (!mark || mark === known) return;
  known = mark;
  const { name, face } = readStored("settings");
  change({ name: String(name ?? ""), face: FACES.find((one) => one === face) ?? "" });
  await navigate("/", { replace: true });
}

export function forgetPlayer() {
  change({ name: "", face: "" });
  clearStored([...KEPT, "erased"]);
  writeStored("erased", { mark: randomHex() });
  return catchUp();
}

/** A tab that was asleep may have missed the event. */
export function watchErasing() {
  addEventListener("storage", catchUp);
  document.addEventListener("visibilitychange", catchUp);
}
