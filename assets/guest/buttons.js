// The buttons of a room. The server says which of them a visitor may press.

/** @import { Connection } from "./connection.js" */
/** @import { Past } from "./history.js" */
/** @import { Room } from "./main.js" */
/** @import { Action, Permit } from "./types.js" */

import { Dialog } from "./dialogs.js";
import { find, html, write } from "./dom.js";
import { headings } from "./history.js";
import { sideOnShow } from "./players.js";
import { present } from "./presses.js";
import { nextMistake } from "./review.js";
import { bySide, opposite } from "./scene.js";
import { share, sharing } from "./share.js";
import { secret } from "./storage.js";
import { offerText, remark } from "./talk.js";
import { isolated, say } from "./words.js";

/** @param {string} id */
const button = (id) => find(`#${id}`, HTMLButtonElement);

export class Buttons {
  /** @type {Room | null} */
  #room = null;
  /** @type {"invitation" | "audience" | "seat"} Whom the link on show is for. */
  #sharing = "audience";
  #menu = new Dialog("menu");
  #resigning = new Dialog("resigning", () => this.#send({ type: "resign" }));
  #freeing = new Dialog("freeing", () => this.#free(opposite));
  #naming = new Dialog("naming", () =>
    this.#send({ type: "rename", name: find("#name", HTMLInputElement).value }),
  );
  #connection;
  #past;

  /**
   * @param {Connection} connection
   * @param {Past} past
   * @param {() => void} render
   */
  constructor(connection, past, render) {
    this.#connection = connection;
    this.#past = past;
    const helping = new Dialog("helping");
    const number = () => past.look?.game.number ?? this.#room?.state.number ?? 0;
    /** @type {Record<string, () => void>} */
    const actions = {
      take_back: () => this.#send({ type: "offer", offer: "take_back" }),
      draw: () => this.#send({ type: "offer", offer: "draw" }),
      rematch: () => this.#send({ type: "offer", offer: "rematch" }),
      accept: () => this.#answer("accept"),
      decline: () => this.#answer("decline"),
      withdraw: () => this.#answer("withdraw"),
      cancel: () => (connection.cancelMove(), render()),
      resign: () => this.#resigning.open(),
      invite: () => this.share(),
      sit: () => this.#send({ type: "sit" }),
      download: () => past.download(number()),
      review: () => past.review(number()),
      mistake: () => past.show(number(), this.#nextMistake() ?? 0),
      return: () => past.close(),
      reload: () => location.reload(),
      another: () => this.#leave(),
      home: () => this.#leave(),
      more: () => this.#menu.open(),
      help: () => helping.open(),
      share: () => this.share(),
      games: () => this.#listGames().catch((error) => remark(error.message, true)),
      move_seat: () => this.#send({ type: "move_seat", key: secret(32) }),
      free_other_seat: () => this.#freeing.open(),
      free_own_seat: () => this.#free((side) => side),
    };
    for (const [id, action] of Object.entries(actions)) button(id).onclick = action;
    for (const card of document.querySelectorAll(".player")) {
      find(".rename", HTMLElement, card).onclick = () => this.#askName();
    }
  }

  /** @param {Action} action */
  #send(action) {
    this.#connection.send(action);
  }

  /** @param {"accept" | "decline" | "withdraw"} type */
  #answer(type) {
    const offer = this.#room?.state.offer?.offer;
    if (offer) this.#send({ type, offer });
  }

  /** @param {typeof opposite} seatOf */
  #free(seatOf) {
    const you = this.#room?.state.you;
    if (you) this.#send({ type: "free", side: seatOf(you) });
  }

  #leave() {
    if (this.#room?.state.may.includes("leave")) this.#send({ type: "leave" });
    location.assign("..");
  }

  #askName() {
    const { you, players } = this.#room?.state ?? {};
    find("#name", HTMLInputElement).value = (you && players && bySide(players, you)?.name) ?? "";
    this.#naming.open();
  }

  #nextMistake() {
    return this.#room ? nextMistake(this.#room.look, sideOnShow(this.#room)) : undefined;
  }

  async #listGames() {
    const entries = (await headings()).reverse().map(({ number, players, result }) => {
      const [first, second] = [isolated(players[0]), isolated(players[1])];
      const heading = say("page-game-heading", { number, first, second });
      const entry = html(
        "button",
        {},
        heading,
        html("small", {}, result ?? say("page-in-progress")),
      );
      const isPresent = number === this.#room?.state.number;
      entry.onclick = () => (isPresent ? this.#past.close() : this.#past.show(number, Infinity));
      return entry;
    });
    find("#headings", Element).replaceChildren(...entries);
    new Dialog("listing").open();
  }

  /** Shows the room's link. */
  share() {
    this.#sharing = this.#room?.state.players.includes(null) ? "invitation" : "audience";
    if (this.#sharing === "invitation") share(say("page-invite-title"), say("page-invite-advice"));
    else share(say("page-watch-title"), say("page-watch-advice"));
  }

  /** @param {string} key One that the server has stored. */
  shareSeat(key) {
    this.#sharing = "seat";
    share(say("page-move-seat-title"), say("page-move-seat-advice"), `#seat=${key}`);
  }

  /** For a page that has no room to show, and never will. */
  showFailure() {
    for (const id of ["reload", "another"]) present(button(id), true);
  }

  /** @param {Room} room */
  show(room) {
    this.#room = room;
    const { game, state, look, isConnected, failure } = room;
    const has = (/** @type {Permit} */ permit) => state.may.includes(permit);
    const may = (/** @type {Permit} */ permit) => isConnected && has(permit);
    const isEarlier = look !== null && look.game.number !== state.number;
    const isStudying = isEarlier || !!look?.review;
    const [isOver, hasFreeSeat] = [!state.shown.turn, state.players.includes(null)];
    const isSeated = !!state.you && !isStudying && !failure;
    const isAlone = isOver && state.players.some((player) => player?.left);

    const isPlaying = isSeated && !isOver && !hasFreeSeat;
    present(button("take_back"), isPlaying, may("offer_take_back"));
    present(button("draw"), isPlaying, may("offer_draw"));
    present(button("resign"), isPlaying, may("resign"));
    present(button("invite"), isSeated && hasFreeSeat);
    present(button("sit"), has("sit") && !failure, isConnected);
    present(button("download"), isOver || isEarlier);
    const hasMoves = look ? look.game.steps.length > 0 : has("review");
    present(button("review"), (isOver || isEarlier) && !look?.review, hasMoves);
    present(button("mistake"), !!look?.review, this.#nextMistake() !== undefined);
    present(button("return"), isStudying);
    present(button("rematch"), isSeated && isOver && !isAlone, may("offer_rematch"));
    present(button("reload"), failure && !isStudying);
    present(button("another"), (isAlone || failure) && !isStudying && !game.hosted);
    button("home").hidden = game.hosted;
    button("more").hidden = false;

    for (const id of /** @type {const} */ (["move_seat", "free_other_seat", "free_own_seat"])) {
      present(button(id), has(id), isConnected);
    }
    this.#resigning.keepIf(has("resign"));
    this.#freeing.keepIf(has("free_other_seat"));
    this.#naming.keepIf(has("rename"));
    sharing.keepIf({ invitation: hasFreeSeat, seat: !!state.you, audience: true }[this.#sharing]);
    this.#ask(room);
  }

  /**
   * A question and its buttons come and go together.
   * @param {Room} room
   */
  #ask(room) {
    const { state, pending, isConnected } = room;
    const unsent = isConnected ? null : pending;
    const offer = !unsent && !room.failure && state.you && state.offer?.offer;
    const meaning = (/** @type {Permit} */ permit) => state.may.includes(permit) && offer;
    const question = unsent ? say("page-unsent", { mv: unsent }) : offer ? offerText(room) : "";
    write(find("#question", Element), question);
    find("#talk", Element).classList.toggle("asking", question !== "");
    present(button("accept"), meaning("answer"), isConnected);
    present(button("decline"), meaning("answer"), isConnected);
    present(button("withdraw"), meaning("withdraw"), isConnected);
    present(button("cancel"), unsent);
  }
}
