// The guest page: shows what the server sends, and sends back what the player does.

/** @import { Scene, State, Welcome } from "./types.js" */

import { Board } from "./board.js";
import { Connection } from "./connection.js";
import { find, remember, write } from "./dom.js";
import { Panel } from "./panel.js";
import { ARRIVAL } from "./picture.js";
import { flipped } from "./scene.js";
import { sound } from "./sound.js";
import { bySide, changeText, headline, lastMoveText, offerText } from "./words.js";

/** @type {Welcome | null} */
let game = null;
/** @type {State | null} */
let state = null;
/** @type {"connected" | "lost" | { failure: string }} */
let connectionStatus = "lost";
/** @type {{ text: string, look: string } | null} What is said until the game next changes. */
let remark = null;

const connection = new Connection({
  welcomed: (welcome) => (game = welcome),
  changed,
  refused: refuse,
  lost() {
    connectionStatus = "lost";
    render();
  },
  failed(failure) {
    connectionStatus = { failure };
    render();
  },
});

const panel = new Panel((action) => connection.send(action));

const board = new Board({
  refuse,
  play(move) {
    if (state) connection.send({ type: "move", move, at: state.step });
    render();
  },
});

/** @param {State} next */
function changed(next) {
  const old = state;
  [state, connectionStatus] = [next, "connected"];
  const text = game && old && changeText(game, old, next);
  if (text) remark = { text, look: "" };
  else if (old?.step !== next.step || old.offer?.offer !== next.offer?.offer) remark = null;
  if (next.you) remember("name", bySide(next.players, next.you)?.name ?? "");

  const hasMoved =
    old?.step === next.step - 1 && next.record.moves.length > old.record.moves.length;
  const before = hasMoved ? old.shown.scene : null;
  if (old) playSounds(old, next, before);
  render(before);
}

/**
 * @param {State} old
 * @param {State} next
 * @param {Scene | null} before
 */
function playSounds(old, next, before) {
  const { scene, outcome } = next.shown;
  if (before && scene.behaviour.pieces_fall) sound("land", ARRIVAL - 20);
  else if (before) sound("move");
  if (before && flipped(before, scene).length > 0) sound("flip", ARRIVAL / 2);
  if (outcome && !old.shown.outcome) {
    const isLoss = outcome !== "drawn" && next.you !== null && outcome.won !== next.you;
    sound(outcome === "drawn" ? "draw" : isLoss ? "lose" : "win", ARRIVAL);
  }
  const isAsked = next.you && next.offer && next.offer.by !== next.you;
  if (isAsked && next.offer?.offer !== old.offer?.offer) sound("ask");
}

/** @param {string} text */
function refuse(text) {
  remark = { text, look: "bad" };
  sound("refuse");
  render();
}

/** @param {Scene | null} before The scene one move earlier, to animate from. */
function render(before = null) {
  if (game && state) {
    board.show(game, state, before, connection.pendingMove !== null);
    panel.show(game, state, connectionStatus === "connected");
  }
  const { status, text, look } = message();
  const note = find("#note", HTMLElement);
  write(find("#status", Element), status);
  write(note, text);
  note.className = look;
  document.title = `${status} · ${game?.title ?? "Noughts"}`;
}

function message() {
  if (typeof connectionStatus === "object") {
    return {
      status: state ? "Disconnected" : "Cannot join",
      text: connectionStatus.failure,
      look: "",
    };
  }
  if (!game || !state)
    return { status: "Connecting…", text: "The server does not answer yet.", look: "" };
  const status = headline(game, state);
  if (connectionStatus === "lost" && state.shown.outcome) {
    return { status, text: "The connection has closed.", look: "" };
  }
  if (connectionStatus === "lost") {
    return { status: "Reconnecting…", text: "Your seat and the game are kept.", look: "" };
  }
  const offer = offerText(game, state);
  if (offer && remark?.look !== "bad") return { status, text: offer, look: "asking" };
  return { status, ...(remark ?? { text: lastMoveText(game, state), look: "" }) };
}
