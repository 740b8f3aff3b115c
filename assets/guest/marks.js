// What the coach draws over the board.

/** @import { Annotation, Commentary, Spot, Welcome } from "./types.js" */
/** @import { Layout } from "./shapes.js" */

import { svg } from "./dom.js";
import { bySide } from "./scene.js";
import { drawPiece, tile } from "./shapes.js";

/**
 * Shows the idea of the last move, and the better move in green.
 * @param {SVGElement} hints
 * @param {Layout} layout
 * @param {Commentary} commentary
 * @param {Welcome} game
 */
export function drawCommentary(hints, layout, { marks, better }, game) {
  const isLine = (/** @type {Annotation} */ mark) => "line" in mark;
  const ordered = [...marks.filter(isLine), ...marks.filter((mark) => !isLine(mark))];
  hints.append(...ordered.flatMap((mark) => draw(mark, layout, game)));
  better.forEach((spot, at) => {
    const from = better[at - 1];
    if (from) hints.append(arrow(from, spot, layout, "better"));
    else if (!better[1]) hints.append(layout.place(spot, tile("better", 7)));
  });
}

/**
 * @param {Annotation} mark
 * @param {Layout} layout
 * @param {Welcome} game
 */
function draw(mark, layout, game) {
  if ("ring" in mark) {
    return layout.place(mark.ring.at.spot, svg("circle", ring(layout)));
  }
  if ("line" in mark) {
    const [from, to] = [layout.centre(mark.line.from), layout.centre(mark.line.to)];
    return svg("path", { class: "idea band", d: `M${from.x} ${from.y}L${to.x} ${to.y}` });
  }
  if ("arrow" in mark) return arrow(mark.arrow.from, mark.arrow.to, layout, "idea");
  if ("ghost" in mark) {
    const { at, side, number } = mark.ghost;
    const piece = svg("g", { class: "ghost" }, drawPiece(bySide(game.sides, side).piece));
    return layout.place(at, piece, svg("text", { class: "order" }, `${number ?? ""}`));
  }
  return [];
}

/**
 * Where a ring could be taken for a nought, it is a dot.
 * @param {Layout} layout
 */
const ring = ({ look }) => (look.isPaper ? { class: "idea spot", r: 9 } : { class: "idea", r: 43 });

/**
 * @param {Spot} start
 * @param {Spot} end
 * @param {Layout} layout
 * @param {string} style
 */
function arrow(start, end, layout, style) {
  const [from, to] = [layout.centre(start), layout.centre(end)];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (180 / Math.PI) * Math.atan2(to.y - from.y, to.x - from.x);
  return svg("path", {
    class: `${style} arrow`,
    d: `M20 0H${length}m-22-18l22 18l-22 18`,
    transform: `translate(${from.x} ${from.y}) rotate(${degrees})`,
  });
}
