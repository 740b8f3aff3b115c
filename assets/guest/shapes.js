// The drawings of pieces and lettering. One cell is 100 units, and a piece is centred on 0, 0.

/** @import { Piece, Region, Scene, Spot } from "./types.js" */
/** @import { Look } from "./looks.js" */

import { svg } from "./dom.js";
import { cellAt, spots } from "./scene.js";

/** @type {Record<string, string>} */
const EMBLEMS = {
  ring: circle(0, 0, 23) + circle(0, 0, 16),
  diamond: "M0-22L19 0L0 22L-19 0z",
  triangle: "M0-21L20 14H-20z",
  square: "M-16-16H16V16H-16z",
  star: "M0-23L6-8L22-7L10 3L14 19L0 10L-14 19L-10 3L-22-7L-6-8z",
  plus: "M-6-20H6V-6H20V6H6V20H-6V6H-20V-6H-6z",
  heart: "M0 20C-36-4-14-30 0-10C14-30 36-4 0 20z",
  moon: "M8-20A21 21 0 1 0 19 10A17 17 0 0 1 8-20z",
  crown: "M-19 15L-24-13L-10-2L0-20L10-2L24-13L19 15z",
};

/**
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
export function circle(x, y, r) {
  return `M${x} ${y - r}a${r} ${r} 0 0 0 0 ${2 * r}a${r} ${r} 0 0 0 0 ${-2 * r}`;
}

/** @param {Piece} piece */
export function drawPiece({ shape, ink }) {
  /** @param {string} d */
  const stroke = (d) => svg("path", { class: "stroke", pathLength: 1, d });
  const piece = svg("g", { class: `ink-${ink}` });
  if (shape === "cross") {
    piece.append(stroke("M-23-23L23 23"), stroke("M23-23L-23 23"));
  } else if (shape === "nought") {
    piece.append(stroke(circle(0, 0, 26)));
  } else if (typeof shape === "object" && "disc" in shape) {
    piece.append(
      svg("circle", { class: "shadow", r: 40, cy: 3.5 }),
      svg("circle", { class: "disc", r: 39 }),
      svg("path", { class: "gloss", d: "M-29-14A32 32 0 0 1-6-31.5" }),
      svg("path", { class: `emblem ${shape.disc}`, d: EMBLEMS[shape.disc] ?? "" }),
    );
  }
  return piece;
}

/** Where a scene's cells lie in the drawing, for one viewer. */
export class Layout {
  /**
   * @param {Scene} scene
   * @param {Look} look
   * @param {boolean} isTurned
   */
  constructor(scene, look, isTurned) {
    this.look = look;
    this.isTurned = isTurned;
    this.rows = scene.rows;
    this.columns = scene.columns;
    const hasLabels = scene.row_labels.length + scene.column_labels.length > 0;
    this.margin = look.margin ?? (look.isPaper ? 4 : hasLabels ? 34 : 16);
    this.width = 100 * scene.columns + 2 * this.margin;
    this.height = 100 * scene.rows + 2 * this.margin;
  }

  /**
   * Takes a spot of the scene to its place on the screen, and back.
   * @param {Spot} spot
   * @returns {Spot}
   */
  turn(spot) {
    if (!this.isTurned) return spot;
    return { row: this.rows - 1 - spot.row, column: this.columns - 1 - spot.column };
  }

  /** @param {Spot} spot */
  centre(spot) {
    const { row, column } = this.turn(spot);
    return { x: this.margin + 100 * column + 50, y: this.margin + 100 * row + 50 };
  }

  /**
   * @param {Spot} spot
   * @param {SVGElement[]} children
   */
  place(spot, ...children) {
    const { x, y } = this.centre(spot);
    return svg("g", { transform: `translate(${x} ${y})` }, ...children);
  }
}

/**
 * A square that fills a cell, less an inset.
 * @param {string} look
 * @param {number} inset
 */
export function tile(look, inset = 0) {
  const [corner, size] = [inset - 50, 100 - 2 * inset];
  return svg("rect", {
    class: look,
    x: corner,
    y: corner,
    width: size,
    height: size,
    rx: 2 * inset,
  });
}

/**
 * @param {Region} region
 * @param {Layout} layout
 * @param {string} look
 */
export function drawRegion(region, layout, look) {
  const [from, to] = [layout.centre(region.from), layout.centre(region.to)];
  const [width, height] = [to.x - from.x + 82, to.y - from.y + 82];
  return svg("rect", { class: look, x: from.x - 41, y: from.y - 41, width, height, rx: 14 });
}

/**
 * The coordinates on the frame, and the numbers in the corners of cells.
 * @param {Scene} scene
 * @param {Layout} layout
 */
export function drawLettering(scene, layout) {
  const edge = layout.margin / 2 + 1;
  const corner = layout.look.isPaper ? { x: -35, y: -35 } : { x: -36, y: -38 };
  return [
    ...scene.column_labels.map((label, column) =>
      svg("text", { class: "label", x: layout.centre({ row: 0, column }).x, y: edge }, label),
    ),
    ...scene.row_labels.map((label, row) =>
      svg("text", { class: "label", x: edge, y: layout.centre({ row, column: 0 }).y }, label),
    ),
    ...spots(scene).flatMap((spot) => {
      const cell = cellAt(scene, spot);
      if (!cell?.numbered) return [];
      const name = Math.max(scene.rows, scene.columns) > 4 ? "number crowded" : "number";
      return layout.place(spot, svg("text", { class: name, ...corner }, cell.name));
    }),
  ];
}
