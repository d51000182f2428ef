import { settings } from "./settings.js";

const LENGTH = 35; // ms

/** A desktop's browser may have the function, but has no motor. */
export const canVibrate = () => "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;

export function vibrate() {
  // Before the first touch a browser refuses, and complains.
  if (settings.vibration && canVibrate() && navigator.userActivation?.hasBeenActive !== false)
    navigator.vibrate(LENGTH);
}
