// Leaves the browser its own keys, and makes its Back go back a screen.

/** What the game does with Control or Command. A paste comes as an event of its own. */
const SHORTCUTS = /^(Key[ACOPSXYZ]|Arrow\w+|Backspace|Delete|(Control|Meta|Shift)\w+)$/;

/** @param {KeyboardEvent} event */
function isForTheBrowser(event) {
  const name = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  if (event.getModifierState("AltGraph")) return false;
  if (event.ctrlKey || event.metaKey) return !SHORTCUTS.test(name);
  return (
    /^(F[2-9]|F1\d|Browser\w+)$/.test(name) || (event.altKey && /^(Arrow|Home|KeyD)/.test(name))
  );
}

/** The canvas swallows every key that reaches it. */
export function shareKeys() {
  addEventListener(
    "keydown",
    (event) => {
      if (isForTheBrowser(event)) event.stopPropagation();
    },
    { capture: true },
  );
}

/**
 * Keeps one entry of our own in the history for as long as the game is away from its board.
 *
 * @param {() => void} goBack
 */
export function backButton(goBack) {
  let isAway = false;
  let isLeaving = false;

  function follow() {
    if (isLeaving || isAway === (history.state === "away")) return;
    isLeaving = !isAway;
    if (isAway) history.pushState("away", "");
    else history.back();
  }

  addEventListener("popstate", () => {
    const wasThePlayer = !isLeaving && isAway;
    isLeaving = false;
    if (wasThePlayer) goBack();
    else follow();
  });

  return {
    /** @param {boolean} away */
    setAway(away) {
      isAway = away;
      follow();
    },
  };
}
