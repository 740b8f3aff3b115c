// Reads a scene. The moves in it are the server's: nothing here knows any game.

/** @import { Scene, Side, Spot } from "./types.js" */

/** @type {[Side, Side]} */
export const SIDES = ["first", "second"];

/**
 * @template T
 * @param {[T, T]} pair
 * @param {Side} side
 */
export const bySide = (pair, side) => (side === "first" ? pair[0] : pair[1]);

/**
 * @param {Side} side
 * @returns {Side}
 */
export const opposite = (side) => (side === "first" ? "second" : "first");

/**
 * @param {Spot | undefined} a
 * @param {Spot | undefined} b
 */
export const same = (a, b) => a !== undefined && a.row === b?.row && a.column === b.column;

/**
 * @param {Spot[]} path
 * @param {Spot[]} start
 */
const startsWith = (path, start) => start.every((spot, at) => same(spot, path[at]));

/**
 * @param {Scene} scene
 * @param {Spot} spot
 */
export const cellAt = (scene, spot) => scene.cells[spot.row * scene.columns + spot.column];

/**
 * Every spot, in the order of the cells.
 * @param {Scene} scene
 * @returns {Spot[]}
 */
export const spots = ({ cells, columns }) =>
  cells.map((_, at) => ({ row: Math.floor(at / columns), column: at % columns }));

/**
 * The cell that a press means: where pieces fall, the one where it would land.
 * @param {Scene} scene
 * @param {Spot} spot
 */
export function target(scene, spot) {
  const landings = scene.behaviour.pieces_fall ? scene.choices.flatMap(({ path }) => path) : [];
  return landings.find(({ column }) => column === spot.column) ?? spot;
}

/**
 * The cells that can be touched next.
 * @param {Scene} scene
 * @param {Spot[]} touched
 */
export const nextHops = (scene, touched) =>
  scene.choices
    .filter(({ path }) => startsWith(path, touched))
    .flatMap(({ path }) => path[touched.length] ?? []);

/**
 * The start of a path that a touch comes to: the next hop, or else the whole of the only route
 * that ends there, or else the first cell of another move.
 * @param {Scene} scene
 * @param {Spot[]} touched
 * @param {Spot} spot
 */
export function follow(scene, touched, spot) {
  if (nextHops(scene, touched).some((hop) => same(hop, spot))) return [...touched, spot];
  const paths = scene.choices.map(({ path }) => path);
  const [only, other] = paths.filter(
    (path) => startsWith(path, touched) && same(path.at(-1), spot),
  );
  if (only && !other) return only;
  return paths.some((path) => same(path[0], spot)) ? [spot] : null;
}

/**
 * @param {Scene} scene
 * @param {Spot[]} touched
 */
export const choiceOf = (scene, touched) =>
  scene.choices.find(({ path }) => path.length === touched.length && startsWith(path, touched));

/**
 * The cells whose piece has turned over.
 * @param {Scene} before
 * @param {Scene} after
 */
export const flipped = (before, after) =>
  (after.behaviour.pieces_flip ? spots(after) : []).filter((spot) => {
    const [was, is] = [cellAt(before, spot)?.piece, cellAt(after, spot)?.piece];
    return was && is && was.ink !== is.ink;
  });
