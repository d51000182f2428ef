// A phone that locks its screen drops its connection, and others are then kept waiting.

/** So long after the last sign of life, the screen may sleep after all. */
const IDLE = 10 * 60_000;

/** Browsers offer this only over HTTPS, and may refuse it, as on a low battery. */
export class WakeLock {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  #held = null;
  #timer = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
    signal.addEventListener("abort", () => this.release());
    // The browser takes the lock away from a page that is out of sight.
    const follow = () => (document.hidden ? this.#drop() : this.#timer && this.hold());
    document.addEventListener("visibilitychange", follow, { signal });
  }

  /** Keep the screen on, for a good while from now. */
  hold() {
    if (this.signal.aborted) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.release(), IDLE);
    if (!document.hidden) this.#held ??= navigator.wakeLock?.request().catch(() => null);
  }

  release() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#drop();
  }

  #drop() {
    this.#held?.then((lock) => lock?.release());
    this.#held = null;
  }
}
