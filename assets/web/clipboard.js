// Copies and pastes. Where the browser refuses, a box lets the player do it by hand.

const box = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
const field = /** @type {HTMLTextAreaElement} */ (box.querySelector("textarea"));

/**
 * @param {string} text Empty if the player is to paste.
 * @param {string} advice
 * @param {string} close
 */
function showBox(text, advice, close) {
  /** @type {HTMLElement} */ (box.querySelector("label")).textContent = advice;
  /** @type {HTMLElement} */ (box.querySelector("button")).textContent = close;
  Object.assign(field, { value: text, readOnly: text !== "" });
  box.showModal();
  field.select();
}

/** @param {(text: string) => void} pasteText Gives the game what was pasted. */
export function clipboard(pasteText) {
  addEventListener("paste", (event) => {
    if (box.open && field.readOnly) return;
    event.preventDefault();
    box.close();
    pasteText(event.clipboardData?.getData("text") ?? "");
  });
  box.addEventListener("close", () => document.querySelector("canvas")?.focus());

  // On a plain http:// site there is no `navigator.clipboard` at all.
  return {
    /**
     * @param {string} text
     * @param {string} advice
     * @param {string} close
     * @param {() => void} onCopied
     */
    async copyText(text, advice, close, onCopied) {
      try {
        await navigator.clipboard.writeText(text);
        onCopied();
      } catch {
        showBox(text, advice, close);
      }
    },

    /**
     * @param {string} advice
     * @param {string} close
     */
    async askForText(advice, close) {
      try {
        pasteText(await navigator.clipboard.readText());
      } catch {
        showBox("", advice, close);
      }
    },
  };
}
