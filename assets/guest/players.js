// The players' cards, with their clocks.

/** @import { Room } from "./main.js" */
/** @import { Scene, Side } from "./types.js" */

import { find, write } from "./dom.js";
import { reviewOf } from "./history.js";
import { SIDES, bySide } from "./scene.js";
import { drawPiece } from "./shapes.js";
import { sound } from "./sound.js";
import { say } from "./words.js";

/** Below this many milliseconds a clock shows tenths, and warns once. */
const LITTLE_TIME = 10_000;

let timer = 0;
let isWarned = false;

for (const side of SIDES) {
  const content = find("#player", HTMLTemplateElement).content.cloneNode(true);
  find(`#${side}`, Element).append(content);
}

/**
 * The side that the visitor had in the game on show. Each rematch swaps the seats.
 * @param {Room} room
 */
export function sideOnShow({ state, look }) {
  const swaps = state.number - (look?.game.number ?? state.number);
  return state.you && (SIDES[(SIDES.indexOf(state.you) + swaps) % 2] ?? null);
}

/**
 * @param {Room} room
 * @param {Scene} scene
 */
export function showPlayers(room, scene) {
  find("#players", HTMLElement).hidden = false;
  find("#players", Element).classList.toggle("stale", !room.isConnected);
  const { game, state, look } = room;
  const earlier = look && look.game.number !== state.number ? look.game : null;
  for (const side of SIDES) {
    const card = find(`#${side}`, HTMLElement);
    const [player, isYou] = [bySide(state.players, side), side === sideOnShow(room)];
    const unnamed = isYou ? say("page-you") : bySide(game.side_names, side);
    const name = earlier ? bySide(earlier.players, side) : (player?.name ?? unnamed);
    const percent = bySide(reviewOf(look)?.accuracy ?? [null, null], side);
    let detail = earlier ? (isYou ? say("page-you") : "") : presence(room, side);
    if (percent !== null) detail = say("page-accuracy", { percent });
    find("svg", Element, card).replaceChildren(drawPiece(bySide(game.sides, side).piece));
    write(find(".name", Element, card), name);
    write(find("small", Element, card), detail);
    write(find(".tally", Element, card), scene.tally ? `${bySide(scene.tally, side)}` : "");
    const clock = find(".clock", HTMLElement, card);
    clock.hidden = !state.clock || !!earlier || percent !== null;
    clock.setAttribute("aria-label", say("page-time-left", { player: name }));
    find(".rename", HTMLElement, card).hidden = !isYou || !!earlier;
    card.classList.toggle("to-move", !earlier && state.shown.turn === side);
    card.classList.toggle("past", !!earlier || percent !== null);
    card.classList.toggle("empty", !player);
    card.classList.toggle("absent", !earlier && percent === null && player?.connected === false);
  }
  tick(room);
}

/**
 * @param {Room} room
 * @param {Side} side
 */
function presence({ game, state }, side) {
  const player = bySide(state.players, side);
  if (!player) return say("page-seat-is-free");
  if (player.left) return say("page-gone");
  if (!player.connected) return say("page-away");
  const wins = player.wins > 0 ? say("page-wins", { wins: player.wins }) : null;
  if (side !== state.you) {
    return wins ?? (player.name ? bySide(game.side_names, side) : say("page-connected"));
  }
  if (!player.name) return wins ?? say("page-add-a-name");
  return wins ? `${say("page-you")} · ${wins}` : say("page-you");
}

/**
 * With no connection the clocks stand, because the server may be down.
 * @param {Room} room
 */
function tick(room) {
  clearTimeout(timer);
  const { clock, you } = room.state;
  if (!clock || !room.isConnected) return;
  for (const side of SIDES) {
    const isRunning = clock.running === side;
    const spent = isRunning ? performance.now() - room.receivedAt : 0;
    const left = Math.max(0, bySide(clock.left_ms, side) - spent);
    const face = find(`#${side} .clock`, Element);
    write(face, timeText(left));
    face.classList.toggle("running", isRunning);
    face.classList.toggle("low", left < LITTLE_TIME);
    if (side === you && left >= LITTLE_TIME) isWarned = false;
    if (side === you && isRunning && left < LITTLE_TIME && !isWarned) {
      isWarned = true;
      sound("ask");
    }
    if (isRunning && left > 0) {
      timer = window.setTimeout(tick, (left % (left > LITTLE_TIME ? 1000 : 100)) + 5, room);
    }
  }
}

/** @param {number} milliseconds */
function timeText(milliseconds) {
  if (milliseconds < LITTLE_TIME) return (Math.ceil(milliseconds / 100) / 10).toFixed(1);
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
