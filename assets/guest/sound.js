// The window's sounds, struck afresh with Web Audio.

import { find } from "./dom.js";
import { recall, remember } from "./storage.js";

/** Overtones: each a multiple of the pitch, and a loudness. */
const BAR = /** @type {const} */ ([
  [1, 1],
  [2, 0.12],
  [4, 0.16],
]);
const BLOCK = /** @type {const} */ ([
  [1, 1],
  [1.58, 0.45],
  [2.76, 0.3],
  [4.1, 0.1],
]);

/** @type {(hertz: number, start: number, length: number) => Note} */
const bar = (hertz, start, length) => ({ timbre: BAR, hertz, start, length, gain: 0.26 });
/** @type {(hertz: number, start: number, gain: number) => Note} */
const block = (hertz, start, gain) => ({ timbre: BLOCK, hertz, start, length: 0.13, gain });

/**
 * @typedef {object} Note
 * @property {typeof BAR | typeof BLOCK} timbre
 * @property {number} hertz
 * @property {number} start
 * @property {number} length
 * @property {number} gain
 */

const SOUNDS = {
  move: [block(520, 0, 0.34)],
  land: [block(330, 0, 0.36), block(370, 0.085, 0.13)],
  flip: [0, 1, 2, 3].map((n) => block(820 + 70 * n, 0.045 * n, 0.11)),
  refuse: [block(196, 0, 0.2), block(175, 0.08, 0.17)],
  ask: [bar(587.3, 0, 0.25), bar(784, 0.12, 0.35)],
  win: [bar(523.3, 0, 0.4), bar(659.3, 0.1, 0.4), bar(784, 0.2, 0.4), bar(1046.5, 0.3, 0.6)],
  draw: [bar(440, 0, 0.35), bar(440, 0.18, 0.5)],
  lose: [bar(392, 0, 0.4), bar(311.1, 0.16, 0.4), bar(261.6, 0.32, 0.58)],
};

/** @type {AudioContext | undefined} */
let audio;
let isOn = recall("sound") !== "off";

const toggle = find("#sound", HTMLButtonElement);
toggle.setAttribute("aria-pressed", `${isOn}`);
toggle.onclick = () => {
  isOn = !isOn;
  remember("sound", isOn ? "on" : "off");
  toggle.setAttribute("aria-pressed", `${isOn}`);
  sound("move");
};

// A browser starts sound only in answer to a gesture, and may stop it again in the background.
for (const gesture of ["click", "keydown"]) {
  const wake = () => {
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  };
  addEventListener(gesture, wake, { capture: true });
}

/**
 * @param {keyof typeof SOUNDS} name
 * @param {number} delay In milliseconds.
 */
export function sound(name, delay = 0) {
  if (!audio || !isOn) return;
  for (const { timbre, hertz, start, length, gain } of SOUNDS[name]) {
    const at = audio.currentTime + 0.01 + delay / 1000 + start;
    for (const [ratio, share] of timbre) {
      const tone = new OscillatorNode(audio, { frequency: hertz * ratio });
      const level = new GainNode(audio, { gain: 0 });
      level.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.8 * gain * share, at + 0.004);
      level.gain.setTargetAtTime(0, at + 0.004, length / (5 * Math.sqrt(ratio)));
      tone.connect(level).connect(audio.destination);
      tone.start(at);
      tone.stop(at + 2 * length);
    }
  }
}
