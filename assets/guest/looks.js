// What each kind of board looks like. How it acts is in the scene's `behaviour`.

/** @import { Scene } from "./types.js" */
/** @import { Layout } from "./shapes.js" */

import { svg } from "./dom.js";
import { cellAt, spots } from "./scene.js";
import { circle, drawPiece, drawRegion, tile } from "./shapes.js";

/**
 * @typedef {object} Look
 * @property {string} name Its `board` in a scene, and its class in `board.css`.
 * @property {boolean} [isPaper] It has no frame, and highlights go under its lines.
 * @property {number} [margin] The room round its cells, where the usual will not do.
 * @property {boolean} [ringsLastMove] The last piece gets a ring, in place of a tint on its path.
 * @property {(scene: Scene, layout: Layout) => Surface} drawSurface
 */

/**
 * @typedef {object} Surface
 * @property {SVGElement[]} [under] Behind the highlights.
 * @property {SVGElement[]} back Behind the pieces.
 * @property {SVGElement[]} [front]
 */

/** @type {[Look, ...Look[]]} */
const LOOKS = [
  { name: "lines", isPaper: true, drawSurface: (_, layout) => ({ back: [rules(layout)] }) },
  { name: "rack", ringsLastMove: true, drawSurface: drawRack },
  { name: "felt", ringsLastMove: true, drawSurface: drawFelt },
  { name: "chequered", drawSurface: drawChequered },
  { name: "nested", isPaper: true, drawSurface: drawNested },
  { name: "crossings", margin: 60, ringsLastMove: true, drawSurface: drawCrossings },
];

/**
 * A board that the page has no look for is drawn with plain lines.
 * @param {Scene} scene
 */
export const lookOf = (scene) => LOOKS.find(({ name }) => name === scene.board) ?? LOOKS[0];

/**
 * @param {Scene} scene
 * @param {Layout} layout
 */
function drawRack(scene, layout) {
  const { width, height } = layout;
  const centres = spots(scene).map((spot) => layout.centre(spot));
  const holes = centres.map(({ x, y }) => circle(x, y, 40)).join("");
  const bend = "a20 20 0 0 1";
  const outline = `M20 0H${width - 20}${bend} 20 20V${height - 20}${bend}-20 20H20${bend}-20-20V20${bend} 20-20`;
  const face = svg("path", { class: "front", d: outline + holes });
  const rims = svg("path", { class: "rim", d: holes });
  return { back: [field("hollow", layout)], front: [face, rims] };
}

/**
 * @param {Scene} _
 * @param {Layout} layout
 */
function drawFelt(_, layout) {
  return { back: [frame(layout), field("cloth", layout), rules(layout)] };
}

/**
 * @param {Scene} scene
 * @param {Layout} layout
 */
function drawChequered(scene, layout) {
  const light = spots(scene).filter((spot) => cellAt(scene, spot)?.ground === "unused");
  const squares = light.map((spot) => layout.place(spot, tile("square unused")));
  return { back: [frame(layout), field("square", layout), ...squares] };
}

/**
 * @param {Scene} scene
 * @param {Layout} layout
 */
function drawNested(scene, layout) {
  const { margin, width, height } = layout;
  const bold = [300, 600].map((at) => {
    const place = margin + at;
    return `M${margin} ${place}H${width - margin}M${place} ${margin}V${height - margin}`;
  });
  const regions = scene.regions ?? [];
  const lights = regions.flatMap((it) => (it.is_open ? drawRegion(it, layout, "lit") : []));
  const front = regions.flatMap((region) => {
    if (!region.piece) return [];
    const middle = { row: region.from.row + 1, column: region.from.column + 1 };
    const large = svg("g", { transform: "scale(3.6)" }, drawPiece(region.piece));
    return [drawRegion(region, layout, "veil"), layout.place(middle, large)];
  });
  const lines = [rules(layout), svg("path", { class: "rule bold", d: bold.join("") })];
  return { under: lights, back: lines, front };
}

/**
 * @param {Scene} scene
 * @param {Layout} layout
 */
function drawCrossings(scene, layout) {
  const last = scene.rows - 1;
  const [near, far] = [0, last].map((at) => layout.centre({ row: at, column: at }).x);
  const lines = Array.from({ length: layout.rows }, (_, at) => {
    const { x } = layout.centre({ row: 0, column: at });
    return `M${near} ${x}H${far}M${x} ${near}V${far}`;
  });
  const stars = [3, 11].flatMap((row) => [3, 11].map((column) => ({ row, column })));
  const dots = [...stars, { row: 7, column: 7 }].map((spot) =>
    layout.place(spot, svg("circle", { class: "point-star", r: 11 })),
  );
  return { back: [frame(layout), svg("path", { class: "rule", d: lines.join("") }), ...dots] };
}

/** @param {Layout} layout */
function frame({ width, height }) {
  return svg("rect", { class: "frame", width, height, rx: 20 });
}

/**
 * The area inside the frame.
 * @param {string} style
 * @param {Layout} layout
 */
function field(style, { margin, rows, columns }) {
  const [width, height] = [100 * columns, 100 * rows];
  return svg("rect", { class: style, x: margin, y: margin, width, height });
}

/** @param {Layout} layout */
function rules({ rows, columns, margin, width, height }) {
  /** @param {number} count */
  const between = (count) => Array.from({ length: count - 1 }, (_, at) => margin + 100 * (at + 1));
  const across = between(rows).map((y) => `M${margin} ${y}H${width - margin}`);
  const down = between(columns).map((x) => `M${x} ${margin}V${height - margin}`);
  return svg("path", { class: "rule", d: [...across, ...down].join("") });
}
