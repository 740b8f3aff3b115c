// The picture of a scene: its pieces, how they arrive, and the marks over them.

/** @import { Piece, Scene, Spot } from "./types.js" */

import { svg } from "./dom.js";
import { lookOf } from "./looks.js";
import { cellAt, choiceOf, flipped, nextHops, same, spots } from "./scene.js";
import { Layout, drawLettering, drawPiece, drawRegion, tile } from "./shapes.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** How long a piece takes to arrive, in milliseconds. */
export const ARRIVAL = 240;

/**
 * A small picture of a scene, for a list.
 * @param {Scene} scene
 */
export function drawMiniature(scene) {
  const bare = { ...scene, row_labels: [], column_labels: [], last_move: [] };
  const layout = new Layout(bare, lookOf(bare), false);
  const art = svg("svg", { class: `miniature ${layout.look.name}`, "aria-hidden": "true" });
  drawScene(art, bare, layout, null);
  return art;
}

/**
 * @param {SVGElement} art
 * @param {Scene} scene
 * @param {Layout} layout
 * @param {Scene | null} before The scene one move earlier, to animate from.
 */
export function drawScene(art, scene, layout, before) {
  const from = stillness.matches ? null : before;
  const { isPaper, ringsLastMove, drawSurface } = layout.look;
  const { under: lights = [], back, front = [] } = drawSurface(scene, layout);
  const end = scene.last_move.at(-1);
  const pieces = svg("g");
  const turning = from ? flipped(from, scene) : [];
  // The piece that moved is drawn last, so that it passes over the others.
  for (const spot of [
    ...spots(scene).filter((other) => !same(other, end)),
    ...(end ? [end] : []),
  ]) {
    const [was, is] = [from && cellAt(from, spot)?.piece, cellAt(scene, spot)?.piece];
    const drawn = is ? [drawPiece(is)] : [];
    if (drawn[0] && from && same(spot, end)) {
      arrive(drawn[0], scene, layout);
    } else if (drawn[0] && was && end && turning.some((other) => same(other, spot))) {
      const distance = Math.max(Math.abs(spot.row - end.row), Math.abs(spot.column - end.column));
      drawn.push(flip(drawPiece(was), drawn[0], 40 * distance));
    } else if (was && !is && !same(spot, scene.last_move[0])) {
      drawn.push(vanish(drawPiece(was)));
    }
    if (drawn.length > 0) pieces.append(layout.place(spot, ...drawn));
  }

  const lines = scene.winning_lines.map((line) => strike(line, layout));
  const trail = ringsLastMove || lines.length > 0 ? [] : scene.last_move;
  const under = trail.map((spot) => layout.place(spot, tile("trail", isPaper ? 6 : 0)));
  const over =
    end && ringsLastMove ? [layout.place(end, svg("circle", { class: "latest", r: 43 }))] : [];
  (isPaper ? under : over).push(...lines);
  for (const mark of from ? [...under, ...over] : []) {
    mark.animate({ opacity: [0, 1] }, { duration: 150, delay: ARRIVAL - 60, fill: "backwards" });
  }
  art.setAttribute("viewBox", `0 0 ${layout.width} ${layout.height}`);
  // On paper the highlight goes under the lines, and elsewhere on top of the squares.
  const ground = isPaper ? [...under, ...back] : [...back, ...under];
  art.replaceChildren(
    ...lights,
    ...ground,
    pieces,
    ...front,
    ...drawLettering(scene, layout),
    ...over,
  );
}

/**
 * Shows a move that the server has not acknowledged: its piece, in a broken ring.
 * @param {SVGElement} hints
 * @param {Layout} layout
 * @param {Spot[]} path
 * @param {Piece} piece
 */
export function drawPending(hints, layout, path, piece) {
  const ring = () => svg("circle", { class: "unsent", r: 45, pathLength: 24 });
  const marks = path.map((spot) => layout.place(spot, ring()));
  marks.at(-1)?.prepend(drawPiece(piece));
  hints.append(...marks);
}

/**
 * Shows what can be touched next, and the move in the making.
 * @param {SVGElement} hints
 * @param {Scene} scene
 * @param {Layout} layout
 * @param {{ piece: Piece, touched: Spot[], hover: Spot | undefined }} hand
 */
export function drawHints(hints, scene, layout, hand) {
  const { touched, hover } = hand;
  /** @type {(spot: Spot, look: string, r: number) => void} */
  const ring = (spot, look, r) =>
    hints.append(layout.place(spot, svg("circle", { class: look, r })));
  /** @type {(spot: Spot, piece: Piece) => void} */
  const ghost = (spot, piece) =>
    hints.append(layout.place(spot, svg("g", { class: "ghost" }, drawPiece(piece))));

  const next = nextHops(scene, touched).filter(
    (hop, at, all) => at === all.findIndex((other) => same(other, hop)),
  );
  const [first, ...hops] = touched;
  const { pieces_travel, shows_moves } = scene.behaviour;
  const marked = shows_moves ? next : [];
  if (!pieces_travel) {
    const aim = first ?? next.find((spot) => same(spot, hover));
    marked.forEach((spot) => ring(spot, "dot", 11));
    if (aim) ghost(aim, hand.piece);
    const opens = (aim && choiceOf(scene, [aim])?.opens) ?? [];
    const regions = (scene.regions ?? []).filter((_, at) => opens.includes(at));
    hints.append(...regions.map((region) => drawRegion(region, layout, "destination")));
    if (first) ring(first, "aimed", 48);
  } else if (first) {
    ring(first, "held", 43);
    hops.forEach((spot) => ghost(spot, cellAt(scene, first)?.piece ?? hand.piece));
    marked.forEach((spot) => ring(spot, "dot", 15));
  } else {
    marked.forEach((spot) => ring(spot, "ready", 44));
  }
}

/**
 * @param {SVGElement} piece
 * @param {Scene} scene
 * @param {Layout} layout
 */
function arrive(piece, scene, layout) {
  const path = scene.last_move.map((spot) => layout.centre(spot));
  const { x, y } = path.at(-1) ?? { x: 0, y: 0 };
  const strokes = [...piece.querySelectorAll(".stroke")];
  if (scene.behaviour.pieces_travel) {
    const transform = path.map((hop) => `translate(${hop.x - x}px, ${hop.y - y}px)`);
    piece.animate({ transform, easing: "ease-in-out" }, ARRIVAL + 120 * (path.length - 2));
  } else if (scene.behaviour.pieces_fall) {
    const transform = [-y - 40, 0, -9, 0].map((height) => `translateY(${height}px)`);
    const easing = ["cubic-bezier(.4, 0, .9, .6)", "ease-out", "ease-in"];
    piece.animate({ transform, easing, offset: [0, 0.76, 0.88, 1] }, ARRIVAL + 60);
  } else if (strokes.length > 0) {
    const duration = ARRIVAL / strokes.length;
    const frames = { strokeDasharray: ["1 2", "1 2"], strokeDashoffset: [1.02, 0] };
    strokes.forEach((stroke, at) =>
      stroke.animate(frames, {
        duration,
        delay: at * duration,
        easing: "ease-out",
        fill: "backwards",
      }),
    );
  } else {
    const frames = { transform: ["scale(1.35)", "scale(1)"], opacity: [0, 1] };
    piece.animate(frames, { duration: ARRIVAL - 60, easing: "ease-out" });
  }
}

/**
 * Turns one face away and the other to the front. Gives the face that goes.
 * @param {SVGElement} going
 * @param {SVGElement} coming
 * @param {number} delay
 */
function flip(going, coming, delay) {
  const [flat, edge, duration] = ["scaleX(1)", "scaleX(0)", ARRIVAL / 2];
  going.animate(
    { transform: [flat, edge] },
    { duration, delay, easing: "ease-in", fill: "forwards" },
  );
  coming.animate(
    { transform: [edge, flat] },
    { duration, delay: delay + duration, easing: "ease-out", fill: "backwards" },
  );
  return going;
}

/** @param {SVGElement} piece */
function vanish(piece) {
  const frames = { opacity: [1, 0], transform: ["scale(1)", "scale(.6)"] };
  piece.animate(frames, { duration: ARRIVAL, delay: ARRIVAL / 2, fill: "forwards" });
  return piece;
}

/**
 * @param {Spot[]} line
 * @param {Layout} layout
 */
function strike(line, layout) {
  const points = line.map((spot) => layout.centre(spot)).map(({ x, y }) => `${x},${y}`);
  return svg("g", {}, svg("polyline", { class: "win", points: points.join(" ") }));
}
