// The board as a control: a grid over the picture, for touch, the keyboard and screen readers.

/** @import { Scene, Spot, State, Welcome } from "./types.js" */

import { find } from "./dom.js";
import { lookOf } from "./looks.js";
import { drawHints, drawScene } from "./picture.js";
import { cellAt, choiceOf, follow, nextHops, same, spots, target } from "./scene.js";
import { Layout } from "./shapes.js";
import { bySide } from "./words.js";

const board = find("#board", HTMLElement);
const grid = find("#cells", HTMLElement);

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Board {
  /** @type {{ state: State, scene: Scene, layout: Layout, game: Welcome } | null} */
  #now = null;
  /** @type {Spot[]} The hops of the move in the making, or of the one that is on its way. */
  #touched = [];
  /** @type {Spot | undefined} */
  #hover;
  /** @type {HTMLElement[]} In the order of the screen. */
  #cells = [];
  #isSending = false;
  #player;

  /** @param {{ play: (move: string) => void, refuse: (sentence: string) => void }} player */
  constructor(player) {
    this.#player = player;
    grid.addEventListener("click", (event) => this.#press(this.#spotOf(event)));
    grid.addEventListener("keydown", (event) => this.#key(event));
    grid.addEventListener("pointerleave", () => this.#point(undefined));
    grid.addEventListener("pointerover", (event) => {
      if (event.pointerType === "mouse") this.#point(this.#spotOf(event));
    });
    grid.addEventListener("focusin", (event) => {
      for (const cell of this.#cells) cell.tabIndex = cell === event.target ? 0 : -1;
    });
  }

  /**
   * @param {Welcome} game
   * @param {State} state
   * @param {Scene | null} before The scene one move earlier, to animate from.
   * @param {boolean} isSending Whether a move is on its way to the server.
   */
  show(game, state, before, isSending) {
    const { scene } = state.shown;
    const layout = new Layout(
      scene,
      lookOf(scene),
      (scene.bottom ?? state.you ?? "first") !== (state.you ?? "first"),
    );
    const last = this.#now?.state;
    const isNew = last?.step !== state.step || last.record.id !== state.record.id;
    this.#now = { state, scene, layout, game };
    if (isNew || (this.#isSending && !isSending)) this.#touched = [];
    this.#isSending = isSending;
    if (this.#cells.length !== scene.cells.length) this.#build(scene, layout);
    if (isNew) drawScene(scene, layout, before);
    this.#refresh();
  }

  /**
   * @param {Scene} scene
   * @param {Layout} layout
   */
  #build(scene, { look, margin, width, height }) {
    /** @param {string} role */
    const part = (role) => {
      const element = document.createElement("div");
      element.setAttribute("role", role);
      return element;
    };
    const rows = Array.from({ length: scene.rows }, () => part("row"));
    this.#cells = spots(scene).map((spot, at) => {
      const cell = part("gridcell");
      cell.tabIndex = at === 0 ? 0 : -1;
      rows[spot.row]?.append(cell);
      return cell;
    });
    grid.replaceChildren(...rows);
    grid.style.inset = `${(100 * margin) / height}% ${(100 * margin) / width}%`;
    board.style.setProperty("--ratio", `${width / height}`);
    board.className = look.name;
    board.hidden = false;
  }

  #refresh() {
    if (!this.#now) return;
    const { state, scene, layout, game } = this.#now;
    const side = state.you === state.shown.turn ? state.you : null;
    const [touched, hover] = [this.#touched, this.#hover && target(scene, this.#hover)];
    drawHints(scene, layout, side && { piece: bySide(game.sides, side).piece, touched, hover });
    const open = side && !this.#isSending ? nextHops(scene, touched) : [];
    spots(scene).forEach((place, at) => {
      const [spot, cell] = [layout.turn(place), this.#cells[at]];
      const isOpen = open.some((hop) => same(hop, target(scene, spot)));
      const facts = [
        describe(scene, spot, game),
        same(spot, scene.last_move.at(-1)) && "last move",
        touched.some((hop) => same(hop, spot)) && "selected",
        isOpen && "playable",
      ];
      cell?.setAttribute("aria-label", facts.filter(Boolean).join(", "));
      cell?.classList.toggle("open", isOpen);
    });
  }

  /** @param {Event} event */
  #spotOf(event) {
    const at = this.#cells.findIndex((cell) => cell === event.target);
    const place = this.#now && spots(this.#now.scene)[at];
    return place ? this.#now?.layout.turn(place) : undefined;
  }

  /** @param {Spot | undefined} spot */
  #point(spot) {
    this.#hover = spot;
    this.#refresh();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const spot = this.#spotOf(event);
    if (!this.#now || !spot || event.ctrlKey || event.metaKey || event.altKey) return;
    const { scene, layout } = this.#now;
    const [arrow, place] = [ARROWS[event.key], layout.turn(spot)];
    const hasKeys = scene.cells.every((cell) => cell.name.length === 1);
    const named = spots(scene).find((at) => hasKeys && cellAt(scene, at)?.name === event.key);
    if (arrow) {
      const [row, column] = [place.row + arrow[0], place.column + arrow[1]];
      if (column >= 0 && column < scene.columns) this.#cells[row * scene.columns + column]?.focus();
    } else if (named || event.key === "Enter" || event.key === " ") {
      if (!event.repeat) this.#press(named ?? spot);
    } else if (event.key === "Escape" && !this.#isSending) {
      this.#touched = [];
      this.#refresh();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {Spot | undefined} pressed */
  #press(pressed) {
    if (!this.#now || !pressed || this.#isSending) return;
    const { state, scene } = this.#now;
    if (!state.shown.turn) return;
    if (state.you !== state.shown.turn) {
      this.#player.refuse(state.you ? "It is not your turn." : "You are only watching this game.");
      return;
    }
    const spot = target(scene, pressed);
    const isHeld = same(spot, this.#touched.at(-1));
    const path = isHeld ? this.#touched.slice(0, -1) : follow(scene, this.#touched, spot);
    this.#touched = path ?? this.#touched;
    this.#refresh();
    // A cell that is no move goes to the server too, which knows why.
    const name = !scene.behaviour.pieces_travel && cellAt(scene, spot)?.name;
    const move = path ? choiceOf(scene, path)?.move : name;
    if (move) {
      this.#player.play(move);
    } else if (!path) {
      const why = this.#touched.length > 0 ? "That piece cannot go there." : "Pick a marked piece.";
      this.#player.refuse(scene.notice ? `${scene.notice}. ${why}` : why);
    }
  }
}

/**
 * A cell in words, such as `d4, Black`.
 * @param {Scene} scene
 * @param {Spot} spot
 * @param {Welcome} game
 */
function describe(scene, spot, game) {
  const { name, piece, ground } = cellAt(scene, spot) ?? {};
  if (ground === "unused") return "unused";
  const place = scene.behaviour.pieces_fall ? `column ${name}, row ${scene.rows - spot.row}` : name;
  if (!piece) return `${place}, empty`;
  const owner = game.sides.find((side) => side.piece.ink === piece.ink)?.name ?? piece.ink;
  const isCrowned = typeof piece.shape === "object" && piece.shape.disc === "crown";
  return `${place}, ${owner}${isCrowned ? " king" : ""}`;
}
