// Sounds are synthesised: cards are filtered noise, and tunes are plucked like a gusli.

/** @typedef {"deal" | "card" | "cover" | "take" | "discard" | "turn" | "refuse" | "win" | "lose" | "chat"} Sound */

const VOLUME = 0.4;
const SILENCE = 0.0001; // an exponential ramp cannot reach zero
const REPEAT_GAP = 0.04; // seconds; cards that land together make one sound, not a louder one

/** Makes the sounds. All times are in seconds from now. */
class Synth {
  constructor() {
    this.context = new AudioContext();
    this.output = new GainNode(this.context, { gain: VOLUME });
    this.output.connect(this.context.destination);
    const { sampleRate } = this.context;
    this.noise = new AudioBuffer({ length: sampleRate, sampleRate });
    this.noise.copyToChannel(
      Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1),
      0,
    );
  }

  /**
   * Play a source that swells to `level` and dies away; `end` is the last node of its chain.
   * @param {AudioScheduledSourceNode} source
   * @param {AudioNode} end
   * @param {{at: number, length: number, level: number, swell: number}} envelope
   */
  sound(source, end, { at, length, level, swell }) {
    const start = this.context.currentTime + at;
    const volume = new GainNode(this.context, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(level, start + swell);
    volume.gain.exponentialRampToValueAtTime(SILENCE, start + length);
    end.connect(volume).connect(this.output);
    source.onended = () => volume.disconnect();
    source.start(start);
    source.stop(start + length);
  }

  /**
   * Paper on cloth. The pitch wanders, since no two cards sound alike.
   * @param {number} at
   * @param {number} length
   * @param {number} hertz
   * @param {number} level
   */
  rustle(at, length, hertz, level) {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true });
    const frequency = hertz * (0.9 + Math.random() * 0.2);
    const filter = new BiquadFilterNode(this.context, { type: "bandpass", frequency, Q: 0.8 });
    this.sound(source, source.connect(filter), { at, length, level, swell: length / 7 });
  }

  /**
   * @param {number} at
   * @param {number} length
   * @param {number} frequency
   * @param {number} level
   */
  tone(at, length, frequency, level) {
    const source = new OscillatorNode(this.context, { frequency });
    this.sound(source, source, { at, length, level, swell: 0.005 });
  }

  /**
   * Pluck strings one after another. Overtones fade first, as a real string's do.
   * @param {number[]} notes MIDI numbers
   * @param {number} step
   * @param {number} length
   * @param {number} level
   */
  pluck(notes, step, length, level) {
    notes.forEach((note, position) => {
      const hertz = 440 * 2 ** ((note - 69) / 12);
      for (const overtone of [1, 2, 3]) {
        this.tone(position * step, length / overtone, hertz * overtone, level / overtone ** 2);
      }
    });
  }
}

/** @type {Record<Sound, (synth: Synth) => void>} */
const SOUNDS = {
  deal(synth) {
    for (let card = 0; card < 6; card++) synth.rustle(card * 0.07, 0.09, 2800, 0.3);
  },
  card(synth) {
    synth.rustle(0, 0.1, 2200, 0.5);
    synth.tone(0.01, 0.08, 170, 0.2);
  },
  cover(synth) {
    synth.rustle(0, 0.07, 3200, 0.55);
    synth.tone(0.01, 0.1, 220, 0.26);
  },
  take(synth) {
    for (const [stroke, hertz] of [1700, 1300, 900].entries()) synth.rustle(stroke * 0.08, 0.26, hertz, 0.32);
  },
  discard(synth) {
    synth.rustle(0, 0.45, 1900, 0.3);
    synth.tone(0.22, 0.09, 150, 0.14);
  },
  turn: (synth) => synth.pluck([69, 76], 0.08, 0.6, 0.11),
  refuse: (synth) => synth.pluck([55, 52], 0.09, 0.2, 0.22),
  win: (synth) => synth.pluck([62, 66, 69, 74, 69, 74, 78, 81], 0.1, 1.5, 0.17),
  lose: (synth) => synth.pluck([69, 67, 65, 64, 62, 50], 0.19, 1.3, 0.17),
  chat: (synth) => synth.pluck([81, 86], 0.06, 0.3, 0.08),
};

/** @type {Synth | undefined} */
let synth;
let muted = false;
/** @type {Map<Sound, number>} */
const lastPlayed = new Map();

// Browsers allow audio only from a gesture, and warn about any earlier try. Phones also suspend
// it when they lock, so every gesture is a chance to wake it.
function wake() {
  const inGesture = navigator.userActivation?.isActive ?? true;
  if (muted || !inGesture || typeof AudioContext === "undefined") return;
  synth ??= new Synth();
  // Without a sound device this is refused, and the game simply stays silent.
  if (synth.context.state !== "running") synth.context.resume().catch(() => {});
}

for (const gesture of ["pointerup", "click", "keydown"]) {
  addEventListener(gesture, wake, { capture: true, passive: true });
}

/**
 * Play a sound, unless sounds are muted or the visitor has not yet touched the page.
 * @param {Sound} name
 */
export function playSound(name) {
  if (muted || synth?.context.state !== "running") return;
  const now = synth.context.currentTime;
  if (now - (lastPlayed.get(name) ?? -Infinity) < REPEAT_GAP) return;
  lastPlayed.set(name, now);
  SOUNDS[name](synth);
}

/**
 * Switch all sound off or on, a tune in progress included.
 * @param {boolean} silent
 */
export function setMuted(silent) {
  muted = silent;
  synth?.output.gain.setTargetAtTime(silent ? 0 : VOLUME, synth.context.currentTime, 0.01);
  if (navigator.userActivation?.isActive) wake();
}
