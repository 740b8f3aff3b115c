// What the page says. Each kind has a place of its own, so none can push another out: the status,
// the note under it, a question with its buttons, and a remark that passes.

/** @import { Room } from "./main.js" */
/** @import { Side } from "./types.js" */

import { find, write } from "./dom.js";
import { reviewWords } from "./review.js";
import { SIDES, bySide } from "./scene.js";
import { isolated, say, paragraph } from "./words.js";

/** How long a remark stays, in milliseconds: at least, and for each letter. */
const STAY = { least: 3000, letter: 70 };

const remarks = find("#remark", HTMLElement);
let timer = 0;

/**
 * @param {string} text Nothing clears the last remark.
 * @param {boolean} isRefusal
 */
export function remark(text, isRefusal = false) {
  clearTimeout(timer);
  write(remarks, text);
  remarks.classList.toggle("bad", isRefusal);
  const stay = Math.max(STAY.least, STAY.letter * text.length);
  if (text) timer = window.setTimeout(remark, stay, "");
}

/**
 * @param {[string, string]} words The status, and the note.
 * @param {string} game
 */
export function tell([status, note], game = "Noughts") {
  const element = find("#note", Element);
  if (element.textContent !== note) element.scrollTo(0, 0);
  write(find("#status", Element), status);
  write(element, note);
  document.title = say("page-title", { status, game });
}

/**
 * @param {Room} room
 * @param {Side} side
 */
function who({ game, state }, side) {
  const name = bySide(state.players, side)?.name;
  return name ? isolated(name) : bySide(game.side_names, side);
}

/**
 * @param {Room} room
 * @returns {[string, string]}
 */
export function statusWords(room) {
  const { game, state, look, failure } = room;
  const { turn, result } = state.shown;
  if (look?.review) return reviewWords(look, look.review);
  if (look) {
    const { number, players, steps } = look.game;
    const [first, second] = [isolated(players[0]), isolated(players[1])];
    const place = say("page-move-of", { number: look.ply, count: steps.length });
    const heading = say("page-game-heading", { number, first, second });
    const ending = look.game.result ?? say("page-in-progress");
    return [
      look.ply === 0 ? say("page-at-the-start") : place,
      number === state.number
        ? (result ?? headline(room))
        : say("page-game-and-result", { heading, result: ending }),
    ];
  }
  if (failure) return [result ?? say("page-disconnected"), failure];
  if (!room.isConnected && turn) {
    return [say("page-reconnecting"), say(game.hosted ? "page-host-is-away" : "page-seat-is-kept")];
  }
  const closed = say(game.hosted ? "page-host-has-left" : "page-connection-closed");
  const notes = room.isConnected
    ? [...lastMove(room), ...standing(room)]
    : [...lastMove(room), closed];
  return [room.pending ? say("page-sending") : (result ?? headline(room)), paragraph(notes)];
}

/** @param {Room} room */
function headline({ game, state }) {
  const { turn } = state.shown;
  if (state.may.includes("move")) return say("page-your-move");
  if (!turn || !bySide(state.players, turn)) return say("page-waiting");
  return say("page-to-move", { side: bySide(game.side_names, turn) });
}

/** @param {Room} room */
function lastMove(room) {
  const { you, shown } = room.state;
  const sentences = shown.last.map(({ side, mv, path }) => {
    if (side === you)
      return path.length > 0 ? say("page-you-played", { mv }) : say("page-you-passed");
    const player = who(room, side);
    return path.length > 0 ? say("page-played", { player, mv }) : say("page-passed", { player });
  });
  if (you && shown.outcome && typeof shown.outcome === "object") {
    sentences.push(say(shown.outcome.won === you ? "page-you-won" : "page-you-lost"));
  }
  return sentences;
}

/**
 * What stays true until something else happens.
 * @param {Room} room
 */
function standing(room) {
  const { you, shown, watching, clock, players } = room.state;
  const sentences = [];
  if (watching) sentences.push(say("page-watching", { why: watching }));
  if (you && shown.turn && shown.last.length === 0) {
    sentences.push(say("page-you-play", { side: bySide(room.game.side_names, you) }));
  }
  if (you && shown.turn && clock && !clock.running) sentences.push(say("page-clock-waits"));
  if (you && shown.turn && shown.scene.notice) sentences.push(shown.scene.notice);
  for (const side of SIDES.filter((it) => bySide(players, it)?.left)) {
    sentences.push(say("page-left", { player: who(room, side) }));
  }
  return sentences;
}

/**
 * The offer that awaits an answer.
 * @param {Room} room
 */
export function offerText(room) {
  if (!room.state.offer) return "";
  const { offer, by } = room.state.offer;
  if (by === room.state.you) return say("page-you-offer", { offer });
  return say("page-offers", { offer, player: who(room, by) });
}

/**
 * What has just happened, unless the visitor did it.
 * @param {Room} room
 */
export function newsText(room) {
  const { news, you, players } = room.state;
  if (!news) return "";
  if (news.what === "taken_back") return say("page-taken-back");
  if (news.side === you || bySide(players, news.side)?.left) return "";
  const player = who(room, news.side);
  switch (news.what) {
    case "joined":
      return say("page-joined", { player });
    case "back":
      return say("page-back", { player });
    case "disconnected":
      return say("page-is-disconnected", { player });
    case "freed":
      return say("page-freed", { side: player });
    case "declined":
      return say("page-declined", { player, offer: news.offer });
    case "withdrawn":
      return say("page-withdrawn", { player, offer: news.offer });
  }
}
