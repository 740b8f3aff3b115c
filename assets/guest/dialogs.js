// What opens in front of the room.

import { find } from "./dom.js";
import { holdPresses } from "./presses.js";

export class Dialog {
  #element;

  /**
   * @param {string} id
   * @param {() => void} [onYes]
   */
  constructor(id, onYes) {
    const element = (this.#element = find(`#${id}`, HTMLDialogElement));
    element.addEventListener("submit", ({ submitter }) => {
      if (submitter?.getAttribute("value") === "yes") onYes?.();
    });
    // Its form fills it, so a press on the dialog itself is one on the backdrop.
    element.addEventListener("click", ({ target }) => {
      if (target === element) element.close();
    });
  }

  open() {
    for (const other of document.querySelectorAll("dialog")) other.close();
    this.#element.showModal();
  }

  /**
   * Closes it once it has nothing left to ask.
   * @param {boolean} isWanted
   */
  keepIf(isWanted) {
    if (isWanted || !this.#element.open) return;
    this.#element.close();
    holdPresses();
  }
}
