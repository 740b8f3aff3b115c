// The players' cards and the buttons.

/** @import { Action, Offer, Side, State, Welcome } from "./types.js" */

import { find, recall, write } from "./dom.js";
import { drawPiece } from "./shapes.js";
import { SIDES, bySide, other } from "./words.js";

/** @type {Offer[]} */
const OFFERS = ["take_back", "draw", "rematch"];

/** @param {string} id */
const button = (id) => find(`#${id}`, HTMLButtonElement);

export class Panel {
  /** @type {Offer | undefined} */
  #question;

  /** @param {(action: Action) => void} send */
  constructor(send) {
    const name = find("#name", HTMLInputElement);
    const askName = dialog("naming", () => send({ type: "rename", name: name.value }));
    for (const side of SIDES) {
      const card = find(`#${side}`, HTMLElement);
      card.append(find("#player", HTMLTemplateElement).content.cloneNode(true));
      find(".rename", HTMLElement, card).onclick = () => {
        name.value = recall("name") ?? "";
        askName();
      };
    }
    for (const offer of OFFERS) button(offer).onclick = () => send({ type: "offer", offer });
    for (const type of /** @type {const} */ (["accept", "decline"])) {
      button(type).onclick = () => this.#question && send({ type, offer: this.#question });
    }
    button("resign").onclick = dialog("resigning", () => send({ type: "resign" }));
    button("help").onclick = dialog("helping", () => {});
  }

  /**
   * @param {Welcome} game
   * @param {State} state
   * @param {boolean} isConnected
   */
  show(game, state, isConnected) {
    const { you, offer, shown } = state;
    const focused = document.activeElement;
    write(find("#title", Element), game.title);
    write(find("#rules", Element), game.rules);
    write(find("#watchers", Element), state.watchers > 0 ? `${state.watchers} watching` : "");
    find("#players", HTMLElement).hidden = button("help").hidden = false;
    find("#players", Element).classList.toggle("stale", !isConnected);
    for (const side of SIDES) showPlayer(game, state, side);

    this.#question = you && offer && offer.by !== you ? offer.offer : undefined;
    find("#answers", HTMLElement).hidden = !this.#question;
    find("#actions", HTMLElement).hidden = !you || this.#question !== undefined;
    const isLive = isConnected && you !== null && bySide(state.players, other(you)) !== null;
    for (const id of [...OFFERS, "resign"]) {
      const hasNoMove = id === "take_back" && !(you && bySide(shown.has_moved, you));
      button(id).hidden = (id === "rematch") !== (shown.turn === null);
      button(id).disabled = !isLive || hasNoMove || offer?.offer === id;
    }
    button("accept").disabled = button("decline").disabled = !isLive;
    // The keyboard's focus goes back to the board when its button goes away.
    if (focused?.matches("footer :is([hidden], [hidden] *, :disabled)")) {
      find('#cells [tabindex="0"]', HTMLElement).focus({ preventScroll: true });
    }
  }
}

/**
 * @param {Welcome} game
 * @param {State} state
 * @param {Side} side
 */
function showPlayer(game, state, side) {
  const card = find(`#${side}`, HTMLElement);
  const [player, party] = [bySide(state.players, side), bySide(game.sides, side)];
  const { turn, scene } = state.shown;
  const isYou = side === state.you;
  let detail = player?.name ? party.name : "Connected";
  if (isYou) detail = player?.name ? "You" : "Add a name";
  if (player?.wins) detail = `${isYou ? "You" : detail} · ${player.wins} won`;
  if (!player?.connected) detail = player ? "Disconnected" : "Seat is free";
  find("svg", Element, card).replaceChildren(drawPiece(party.piece));
  write(find(".name", Element, card), player?.name ?? (isYou ? "You" : party.name));
  write(find("small", Element, card), detail);
  write(find(".tally", Element, card), scene.tally ? `${bySide(scene.tally, side)}` : "");
  find(".rename", HTMLElement, card).hidden = !isYou;
  card.classList.toggle("to-move", turn === side);
  card.classList.toggle("empty", !player);
  card.classList.toggle("absent", player?.connected === false);
}

/**
 * Gives the function that opens a dialog.
 * @param {string} id
 * @param {() => void} onYes
 */
function dialog(id, onYes) {
  const element = find(`#${id}`, HTMLDialogElement);
  element.onclose = () => element.returnValue === "yes" && onYes();
  return () => {
    element.returnValue = "";
    element.showModal();
  };
}
