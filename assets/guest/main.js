// A room's page: shows what the server sends, and sends back what the visitor does.

/** @import { Look } from "./history.js" */
/** @import { Action, Hello, State, Welcome } from "./types.js" */

import { Board } from "./board.js";
import { Buttons } from "./buttons.js";
import { Connection } from "./connection.js";
import { find, write } from "./dom.js";
import { Past } from "./history.js";
import { MoveList } from "./moves.js";
import { ARRIVAL } from "./picture.js";
import { showPlayers, sideOnShow } from "./players.js";
import { drawGraph, commentaryOf } from "./review.js";
import { bySide, flipped } from "./scene.js";
import { sound } from "./sound.js";
import { noteRoom, remember } from "./storage.js";
import { newsText, offerText, remark, statusWords, tell } from "./talk.js";
import { say } from "./words.js";

/**
 * All that the page shows.
 * @typedef {object} Room
 * @property {Welcome} game
 * @property {State} state
 * @property {number} receivedAt When the state came, by `performance.now()`.
 * @property {boolean} isConnected
 * @property {string | null} failure Why the page has given up connecting.
 * @property {string | null} pending A move that the server has not acknowledged.
 * @property {Look | null} look
 */

/** @type {Welcome | null} */
let game = null;
/** @type {State | null} */
let state = null;
/** @type {string | null} */
let failure = null;
let [isConnected, receivedAt] = [false, 0];

const wish = takeWish();
const past = new Past(render, refuse);
const connection = new Connection(wish, {
  welcomed: (welcome) => (game = welcome),
  changed,
  refused: refuse,
  lost() {
    isConnected = false;
    render();
  },
  failed(sentence) {
    [isConnected, failure] = [false, sentence];
    render();
  },
});
const buttons = new Buttons(connection, past, render);
const moveList = new MoveList(seek, (by) =>
  seek((past.ply ?? state?.record.moves.length ?? 0) + by),
);
const board = new Board({
  refuse,
  aimed: () => remark(say("page-tap-again")),
  play(move) {
    connection.cancelMove();
    if (state) connection.send({ type: "move", move, at: state.step });
    render();
  },
  pressedIdle() {
    if (!state?.shown.turn || failure || past.look?.game.result) return;
    if (past.look) past.close();
    else refuse(say(state.you ? "page-not-your-turn" : "page-only-watching"));
  },
});

/**
 * What the link asks for after its `#`: to make the room, or to bring a seat here. It leaves the
 * address bar at once, so that it is not passed on, but outlasts a reload.
 * @returns {Partial<Hello>}
 */
function takeWish() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const claim = fields.get("seat")?.match(/^[0-9a-z]{32}/)?.[0];
  let found = claim ? { claim } : (history.state?.wish ?? {});
  try {
    found = JSON.parse(fields.get("new") ?? "null") ?? found;
  } catch {
    // The server then says that there is no such room.
  }
  history.replaceState({ ...history.state, wish: found }, "", location.pathname);
  addEventListener("hashchange", () => location.reload());
  return found;
}

/** @param {number} ply */
function seek(ply) {
  if (!state) return;
  const number = past.look?.game.number ?? state.number;
  const isPresent = number === state.number && ply >= state.record.moves.length;
  if (isPresent && !past.look?.review) past.close();
  else
    past.show(
      number,
      Math.max(0, Math.min(ply, (past.look?.game.steps ?? state.record.moves).length)),
    );
}

/**
 * @param {State} next
 * @param {Action | undefined} done The visitor's own request, if this state answers one.
 */
function changed(next, done) {
  const old = state;
  [state, isConnected, receivedAt] = [next, true, performance.now()];
  past.follow(old, next, game?.hosted ?? false);
  if (old?.you !== next.you) noteRoom(location.pathname, next.you !== null);
  if (done?.type === "rename" && next.you) {
    remember("name", bySide(next.players, next.you)?.name ?? null);
  }
  const room = render();
  if (!room) return;
  const isOthersOffer = !next.you && next.offer?.offer !== old?.offer?.offer;
  const news = newsText(room) || (isOthersOffer ? offerText(room) : "");
  if (news || old?.step !== next.step) remark(news);
  if (done?.type === "move_seat") buttons.shareSeat(done.key);
  if (old) playSounds(old, next);
  else arrive(next);
}

/** @param {State} first */
function arrive(first) {
  history.replaceState({ ...history.state, wish: {} }, "");
  if (wish.create && first.players.includes(null)) buttons.share();
  if (wish.claim && !first.you) remark(say("page-key-spent"), true);
}

/**
 * @param {State} old
 * @param {State} next
 */
function playSounds(old, next) {
  const { scene, outcome } = next.shown;
  if (old.step === next.step - 1 && next.record.moves.length > old.record.moves.length) {
    if (scene.behaviour.pieces_fall) sound("land", ARRIVAL - 20);
    else sound("move");
    if (flipped(old.shown.scene, scene).length > 0) sound("flip", ARRIVAL / 2);
  }
  if (outcome && !old.shown.outcome) {
    const winner = typeof outcome === "object" ? outcome.won : null;
    sound(!winner ? "draw" : next.you && winner !== next.you ? "lose" : "win", ARRIVAL);
  }
  const isAsked = next.may.includes("answer") && next.offer?.offer !== old.offer?.offer;
  if (isAsked || next.news?.what === "joined") sound("ask");
}

/** @param {string} sentence */
function refuse(sentence) {
  remark(sentence, true);
  sound("refuse");
  render();
}

function render() {
  if (!game || !state) {
    if (failure) buttons.showFailure();
    const status = say(failure ? "page-cannot-join" : "page-connecting");
    tell([status, failure ?? say("page-no-answer-yet")]);
    return null;
  }
  const [{ look }, pending] = [past, connection.pendingMove];
  /** @type {Room} */
  const room = { game, state, receivedAt, isConnected, failure, pending, look };
  const scene = look?.game.scenes[look.ply] ?? state.shown.scene;
  const viewer = sideOnShow(room);
  write(find("#title", Element), game.title);
  write(find("#rules", Element), game.rules);
  write(find("#control", Element), state.clock?.control ?? "");
  const count = state.watchers;
  write(find("#watchers", Element), count > 0 ? say("page-watchers", { count }) : "");
  document.body.classList.toggle("reviewing", !!look?.review);
  board.show({
    game,
    scene,
    viewer,
    place: {
      number: look?.game.number ?? state.number,
      moves: look?.game.steps.slice(0, look.ply).map((step) => step.mv) ?? state.record.moves,
    },
    mayMove: !look && !failure && state.may.includes("move"),
    pending: look ? null : pending,
    isConnected,
    commentary: commentaryOf(look),
  });
  showPlayers(room, scene);
  moveList.show(room);
  drawGraph(look, viewer ?? "first", seek);
  buttons.show(room);
  tell(statusWords(room), game.title);
  return room;
}
