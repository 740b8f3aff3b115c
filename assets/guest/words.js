// What the page says about a room.

/** @import { Side, State, Welcome } from "./types.js" */

/** @type {[Side, Side]} */
export const SIDES = ["first", "second"];

const WISHES = {
  draw: { verb: "offer", wish: "a draw", noun: "the draw" },
  take_back: { verb: "ask", wish: "to take back a move", noun: "the take-back" },
  rematch: { verb: "offer", wish: "a rematch", noun: "the rematch" },
};

/**
 * @template T
 * @param {[T, T]} pair
 * @param {Side} side
 */
export const bySide = (pair, side) => (side === "first" ? pair[0] : pair[1]);

/**
 * @param {Side} side
 * @returns {Side}
 */
export const other = (side) => (side === "first" ? "second" : "first");

/**
 * A player's name, isolated so that one written from the right leaves its sentence in order.
 * @param {Welcome} game
 * @param {State} state
 * @param {Side} side
 */
function who(game, state, side) {
  const name = bySide(state.players, side)?.name;
  return name ? `\u2068${name}\u2069` : bySide(game.sides, side).name;
}

/**
 * Whose turn it is, or how the game ended.
 * @param {Welcome} game
 * @param {State} state
 */
export function headline(game, state) {
  const { turn, result } = state.shown;
  if (!turn) return result ?? "";
  if (turn === state.you) return "Your move";
  if (!bySide(state.players, turn)) return "Waiting for a friend";
  return `${bySide(game.sides, turn).name} to move`;
}

/**
 * @param {Welcome} game
 * @param {State} state
 */
export function offerText(game, state) {
  if (!state.offer) return null;
  const { verb, wish } = WISHES[state.offer.offer];
  const { by } = state.offer;
  return by === state.you ? `You ${verb} ${wish}.` : `${who(game, state, by)} ${verb}s ${wish}.`;
}

/**
 * The last move, what the board has to say, and what the result means to this player.
 * @param {Welcome} game
 * @param {State} state
 */
export function lastMoveText(game, state) {
  const { last, outcome, scene } = state.shown;
  const sentences = last.map(({ side, mv, path }) => {
    const subject = side === state.you ? "You" : who(game, state, side);
    return path.length > 0 ? `${subject} played ${mv}.` : `${subject} had no move and passed.`;
  });
  if (!outcome && scene.notice) sentences.push(`${scene.notice}.`);
  if (outcome && outcome !== "drawn" && state.you) {
    sentences.push(outcome.won === state.you ? "You won!" : "You lost.");
  }
  if (sentences.length === 0 && state.you) return `You play ${bySide(game.sides, state.you).name}.`;
  return sentences.join(" ");
}

/**
 * What changed between two states of one game, where the board does not show it.
 * @param {Welcome} game
 * @param {State} old
 * @param {State} state
 */
export function changeText(game, old, state) {
  if (old.record.id !== state.record.id) return null;
  if (state.record.moves.length < old.record.moves.length) return "The move was taken back.";
  if (old.offer && !state.offer && old.step === state.step) {
    const side = other(old.offer.by);
    const subject = side === state.you ? "You" : who(game, state, side);
    return `${subject} declined ${WISHES[old.offer.offer].noun}.`;
  }
  for (const side of SIDES.filter((seat) => seat !== state.you)) {
    const [was, is] = [bySide(old.players, side), bySide(state.players, side)];
    if (!is || is.connected === was?.connected) continue;
    const change = !was ? "has joined" : is.connected ? "is back" : "is disconnected";
    return `${who(game, state, side)} ${change}.`;
  }
  return null;
}
