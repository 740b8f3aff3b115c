// The coach's review: its graph, its words, and what it draws on the board.

/** @import { Look } from "./history.js" */
/** @import { Progress, ShownReview, Side } from "./types.js" */

import { find, svg } from "./dom.js";
import { reviewOf } from "./history.js";
import { bySide } from "./scene.js";
import { say } from "./words.js";

const graph = find("#graph", SVGSVGElement);

/** @param {Look | null} look */
export const commentaryOf = (look) => (look && reviewOf(look)?.moves[look.ply - 1]) ?? null;

/**
 * @param {Look} look
 * @param {ShownReview | Progress} review
 * @returns {[string, string]} A headline, and what follows it.
 */
export function reviewWords(look, review) {
  if (!("moves" in review)) {
    const { ahead, share } = review;
    const percent = Math.round(100 * share);
    const detail = ahead
      ? say("page-review-queue", { ahead })
      : say("page-review-share", { percent });
    return [say("page-reviewing"), detail];
  }
  const commentary = commentaryOf(look);
  if (!commentary) return [say("page-at-the-start"), review.summary];
  return [commentary.title, commentary.explanation ?? review.summary];
}

/**
 * The ply after the next mistake: the player's own if there are any, or else anybody's.
 * @param {Look | null} look
 * @param {Side | null} side
 */
export function nextMistake(look, side) {
  const all = reviewOf(look)?.mistakes;
  if (!look || !all) return undefined;
  const own = side ? bySide(all, side) : [];
  const plies = (own.length > 0 ? own : all.flat()).map((ply) => ply + 1).sort((a, b) => a - b);
  return plies.find((ply) => ply > look.ply) ?? plies[0];
}

/**
 * @param {Look | null} look
 * @param {Side} side The one whose chances rise.
 * @param {(ply: number) => void} seek
 */
export function drawGraph(look, side, seek) {
  const review = reviewOf(look);
  graph.toggleAttribute("hidden", !look?.review);
  graph.replaceChildren();
  if (!look || !review) return;
  const last = review.graph.length - 1;
  const height = (/** @type {number} */ chance) =>
    5 + 90 * (side === "first" ? 1 - chance : chance);
  const points = review.graph.map((chance, ply) => `${ply} ${height(chance)}`);
  graph.setAttribute("viewBox", `0 0 ${last} 100`);
  graph.append(
    svg("path", { class: "area", d: `M0 100L${points.join("L")}V100z` }),
    svg("path", { class: "even", d: `M0 50H${last}` }),
    svg("path", { class: "curve", d: `M${points.join("L")}` }),
    svg("path", { class: "cursor", d: `M${look.ply} 0V100` }),
    ...review.moves.flatMap(({ mark, symbol }, at) =>
      symbol ? svg("path", { class: `point ${mark}`, d: `M${points[at + 1]}h0` }) : [],
    ),
  );
  graph.onclick = ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    seek(Math.round((last * (clientX - left)) / width));
  };
}
