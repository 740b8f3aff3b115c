// The board as a control: a grid over the picture, for touch, the keyboard and screen readers.

/** @import { Commentary, Scene, Side, Spot, Welcome } from "./types.js" */

import { find, html, svg } from "./dom.js";
import { lookOf } from "./looks.js";
import { drawCommentary } from "./marks.js";
import { drawHints, drawPending, drawScene } from "./picture.js";
import { bySide, cellAt, choiceOf, follow, nextHops, same, spots, target } from "./scene.js";
import { Layout } from "./shapes.js";
import { say } from "./words.js";

/**
 * @typedef {object} View
 * @property {Welcome} game
 * @property {Scene} scene
 * @property {Side | null} viewer
 * @property {{ number: number, moves: string[] }} place The game, and the moves that led here.
 * @property {boolean} mayMove
 * @property {string | null} pending A move that the server has not acknowledged.
 * @property {boolean} isConnected With no connection, that move can be replaced.
 * @property {Commentary | null} commentary
 */

/**
 * @typedef {object} Player
 * @property {(move: string) => void} play
 * @property {(sentence: string) => void} refuse
 * @property {() => void} aimed The piece waits for a second tap.
 * @property {() => void} pressedIdle The board was pressed when no move could be made.
 */

const art = find("#art", SVGSVGElement);
const hints = svg("g");
const board = find("#board", HTMLElement);
const grid = find("#cells", HTMLElement);

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Board {
  /** @type {(View & { layout: Layout }) | null} */
  #now = null;
  /** @type {Spot[]} The hops of the move in the making. */
  #touched = [];
  /** @type {Spot | undefined} */
  #hover;
  /** @type {HTMLElement[]} In the order of the screen. */
  #cells = [];
  #player;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    grid.addEventListener("click", (event) =>
      this.#press(this.#spotOf(event), this.#isFiddly(event)),
    );
    grid.addEventListener("keydown", (event) => this.#key(event));
    grid.addEventListener("pointerleave", () => this.#point(undefined));
    grid.addEventListener("pointerover", (event) => {
      if (event.pointerType === "mouse") this.#point(this.#spotOf(event));
    });
    grid.addEventListener("focusin", (event) => {
      for (const cell of this.#cells) cell.tabIndex = cell === event.target ? 0 : -1;
    });
  }

  /** @param {View} view */
  show(view) {
    const { scene, viewer, place } = view;
    const isTurned = (scene.bottom ?? viewer ?? "first") !== (viewer ?? "first");
    const layout = new Layout(scene, lookOf(scene), isTurned);
    const last = this.#now;
    this.#now = { ...view, layout };
    if (this.#cells.length !== scene.cells.length) this.#build(scene, layout);
    const isSameGame = last?.place.number === place.number && last.layout.isTurned === isTurned;
    if (!isSameGame || `${last.place.moves}` !== `${place.moves}`) {
      // A pass comes with the move that forced it.
      const added = isSameGame ? place.moves.length - last.place.moves.length : 0;
      const isNext =
        added > 0 && added <= 2 && !same(scene.last_move.at(-1), last?.scene.last_move.at(-1));
      drawScene(art, scene, layout, isNext && last ? last.scene : null);
      art.append(hints);
      this.#touched = [];
    }
    if (!view.mayMove) this.#touched = [];
    this.#refresh();
  }

  /**
   * @param {Scene} scene
   * @param {Layout} layout
   */
  #build(scene, { look, margin, width, height }) {
    /** @param {string} role */
    const part = (role) => html("div", { role });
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
    const { game, scene, layout, viewer, mayMove, pending, isConnected, commentary } = this.#now;
    const [touched, hover] = [this.#touched, this.#hover && target(scene, this.#hover)];
    const { piece } = bySide(game.sides, viewer ?? "first");
    const unsent = scene.choices.find(({ move }) => move === pending)?.path ?? [];
    const isOpenToMoves = mayMove && !(pending && isConnected);
    hints.replaceChildren();
    if (isOpenToMoves) drawHints(hints, scene, layout, { piece, touched, hover });
    if (unsent[0]) drawPending(hints, layout, unsent, cellAt(scene, unsent[0])?.piece ?? piece);
    if (commentary) drawCommentary(hints, layout, commentary, game);
    const open = isOpenToMoves ? nextHops(scene, scene.behaviour.pieces_travel ? touched : []) : [];
    spots(scene).forEach((place, at) => {
      const [spot, cell] = [layout.turn(place), this.#cells[at]];
      const aim = target(scene, spot);
      const isOpen = open.some((hop) => same(hop, aim));
      const facts = [
        ...describe(scene, spot, game),
        same(spot, scene.last_move.at(-1)) && say("page-cell-last-move"),
        touched.some((hop) => same(hop, spot)) && say("page-cell-selected"),
        same(spot, unsent.at(-1)) && say("page-cell-unsent"),
        isOpen && say("page-cell-playable"),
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
    } else if (event.key === "Escape") {
      this.#touched = [];
      this.#refresh();
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * Whether a finger made the click on a board where it easily misses.
   * @param {MouseEvent} event
   */
  #isFiddly(event) {
    const isFinger = event instanceof PointerEvent && event.pointerType === "touch";
    const isCrowded = this.#cells.length > 100 || (this.#cells[0]?.offsetWidth ?? 0) < 32;
    return isFinger && isCrowded && !this.#now?.scene.behaviour.pieces_fall;
  }

  /**
   * @param {Spot | undefined} pressed
   * @param {boolean} aimsFirst The first press on a cell only aims the piece there.
   */
  #press(pressed, aimsFirst = false) {
    if (!this.#now || !pressed) return;
    const { scene, mayMove, pending, isConnected } = this.#now;
    if (pending && isConnected) return;
    if (!mayMove) return this.#player.pressedIdle();
    const spot = target(scene, pressed);
    const isHeld = same(spot, this.#touched.at(-1));
    const whole = choiceOf(scene, [spot]);
    if (whole) {
      this.#touched = aimsFirst && !isHeld ? [spot] : [];
      this.#refresh();
      return this.#touched[0] ? this.#player.aimed() : this.#player.play(whole.move);
    }
    if (!scene.behaviour.pieces_travel) this.#touched = [];
    const path = isHeld ? this.#touched.slice(0, -1) : follow(scene, this.#touched, spot);
    const choice = path && choiceOf(scene, path);
    this.#touched = choice ? [] : (path ?? this.#touched);
    this.#refresh();
    if (choice) this.#player.play(choice.move);
    else if (!path) this.#refuse(scene, spot, isConnected);
  }

  /**
   * @param {Scene} scene
   * @param {Spot} spot
   * @param {boolean} isConnected
   */
  #refuse(scene, spot, isConnected) {
    const name = cellAt(scene, spot)?.name;
    if (scene.behaviour.pieces_travel) {
      this.#player.refuse(say(this.#touched[0] ? "page-piece-cannot-go" : "page-pick-a-piece"));
    } else if (isConnected && name) {
      // The server knows why this is no move.
      this.#player.play(name);
    } else {
      this.#player.refuse(say("page-no-move-there"));
    }
  }
}

/**
 * A cell's place and what is on it, such as `d4` and `Black`.
 * @param {Scene} scene
 * @param {Spot} spot
 * @param {Welcome} game
 */
function describe(scene, spot, game) {
  const { name = "", piece, ground } = cellAt(scene, spot) ?? {};
  if (ground === "unused") return [say("page-cell-unused")];
  const row = scene.rows - spot.row;
  const place = scene.behaviour.pieces_fall ? say("page-cell-in-column", { name, row }) : name;
  if (!piece) return [place, say("page-cell-empty")];
  const side = game.side_names[game.sides.findIndex((it) => it.piece.ink === piece.ink)] ?? "";
  const { shape } = piece;
  const isCrowned = typeof shape === "object" && "disc" in shape && shape.disc === "crown";
  return [place, isCrowned ? say("page-cell-king", { side }) : side];
}
