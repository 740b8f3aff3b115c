// Makes a press do what the player saw, once.
//
// A button that has just come, or changed its meaning, takes no press until it could have been
// read. The second tap of a double tap does nothing, whatever has come under the finger.

import { find } from "./dom.js";

/** In milliseconds. */
const READING_TIME = 500;
const DOUBLE_TAP = { milliseconds: 450, pixels: 24 };

/** @type {WeakMap<Element, { meaning: string, readyAt: number, isEnabled: boolean }>} */
const buttons = new WeakMap();
let lastPress = { x: 0, y: 0, time: -Infinity };
let [downAt, heldUntil] = [0, 0];

/**
 * Shows a button or hides it. A disabled one keeps the keyboard's focus.
 * @param {HTMLElement} button
 * @param {unknown} meaning What a press would do. It is hidden if this is false.
 * @param {boolean} isEnabled
 */
export function present(button, meaning, isEnabled = true) {
  const [text, old] = [meaning ? `${meaning}` : "", buttons.get(button)];
  const isNew = old?.meaning !== text;
  // Neither the board nor a button may get the next Enter.
  if (isNew && button === document.activeElement) {
    find("#status", HTMLElement).focus({ preventScroll: true });
  }
  const readyAt = isNew ? performance.now() + READING_TIME : old.readyAt;
  buttons.set(button, { meaning: text, readyAt, isEnabled });
  button.hidden = !text;
  mark(button);
}

/** @param {HTMLElement} button */
function mark(button) {
  const { readyAt = 0, isEnabled = true } = buttons.get(button) ?? {};
  const wait = button.hidden ? 0 : readyAt - performance.now();
  button.classList.toggle("disabled", !isEnabled);
  button.setAttribute("aria-disabled", `${wait > 0 || !isEnabled}`);
  if (wait > 0) setTimeout(mark, wait + 1, button);
}

/** For when something has gone by itself that a finger may have been on its way to. */
export function holdPresses() {
  heldUntil = performance.now() + READING_TIME;
}

/** @param {MouseEvent} click */
function isMeant(click) {
  const button = click.target instanceof Element ? click.target.closest("button") : null;
  if (button?.getAttribute("aria-disabled") === "true") return false;
  // A click by the keyboard has no place.
  if (click.detail === 0) return true;
  const [x, y, time] = [click.clientX, click.clientY, performance.now()];
  const isEcho =
    time - lastPress.time < DOUBLE_TAP.milliseconds &&
    Math.hypot(x - lastPress.x, y - lastPress.y) < DOUBLE_TAP.pixels;
  if (isEcho || downAt < Math.max(heldUntil, (button && buttons.get(button)?.readyAt) ?? 0)) {
    return false;
  }
  if (button && !("repeats" in button.dataset)) lastPress = { x, y, time };
  return true;
}

const capture = { capture: true };
addEventListener("pointerdown", () => (downAt = performance.now()), capture);
addEventListener(
  "click",
  (click) => {
    if (isMeant(click)) return;
    click.preventDefault();
    click.stopPropagation();
  },
  capture,
);
addEventListener(
  "keydown",
  (press) => {
    const isOnce = press.target instanceof HTMLElement && !("repeats" in press.target.dataset);
    if (press.repeat && press.key === "Enter" && isOnce) press.preventDefault();
  },
  capture,
);
