// The list of moves, and the ways to step through it.

/** @import { Room } from "./main.js" */

import { find, html } from "./dom.js";
import { reviewOf } from "./history.js";
import { say } from "./words.js";

const list = find("#moves", HTMLElement);
const [back, on] = [find("#back", HTMLElement), find("#on", HTMLElement)];

export class MoveList {
  /** What the list was last built from. */
  #built = "";
  #marked = -1;

  /**
   * @param {(ply: number) => void} seek
   * @param {(by: number) => void} step
   */
  constructor(seek, step) {
    back.onclick = () => step(-1);
    on.onclick = () => step(1);
    list.onclick = ({ target }) => {
      const at = [...list.querySelectorAll("button")].findIndex((it) => it === target);
      if (at >= 0) seek(at + 1);
    };
    /** @type {Record<string, number>} */
    const keys = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
    addEventListener("keydown", (press) => {
      const by = keys[press.key];
      const isTaken = press.target instanceof Element && press.target.closest("#cells, dialog");
      if (!by || isTaken || press.altKey || press.ctrlKey || press.metaKey) return;
      press.preventDefault();
      step(by);
    });
  }

  /** @param {Room} room */
  show({ state, look }) {
    const moves = look?.game.steps.map((step) => step.mv) ?? state.record.moves;
    const [ply, commentaries] = [look?.ply ?? moves.length, reviewOf(look)?.moves];
    const built = JSON.stringify([moves, commentaries?.map((commentary) => commentary.mark)]);
    if (built === this.#built && ply === this.#marked) return;
    if (built !== this.#built) {
      const buttons = moves.map((mv, at) => {
        const { mark = "", symbol = "" } = commentaries?.[at] ?? {};
        const label = say("page-move-label", { number: at + 1, mv: mv + symbol });
        const attributes = { class: mark, tabindex: -1, "aria-label": label, "data-repeats": "" };
        return html("button", attributes, html("small", {}, `${at + 1}.`), mv + symbol);
      });
      list.replaceChildren(...(moves.length > 0 ? buttons : [say("page-no-moves")]));
    }
    [this.#built, this.#marked] = [built, ply];
    find("#stepper", HTMLElement).hidden = false;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = list.querySelectorAll("button")[ply - 1];
    current?.setAttribute("aria-current", "step");
    list.scrollTo(
      current ? current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2 : 0,
      current ? current.offsetTop - (list.clientHeight - current.offsetHeight) / 2 : 0,
    );
    back.classList.toggle("disabled", ply === 0);
    on.classList.toggle("disabled", ply === moves.length);
  }
}
