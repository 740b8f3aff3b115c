// What this browser keeps: a name, a few choices, and a token for each room.

const PREFIX = "noughts:";
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

/**
 * Where storage is off, the history entry still keeps a value over a reload.
 * @param {string} key
 * @returns {string | null}
 */
export function recall(key) {
  const fallback = history.state?.[key] ?? null;
  try {
    return localStorage.getItem(PREFIX + key) ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {string | null} value Null removes it.
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
  } catch {
    history.replaceState({ ...history.state, [key]: value }, "");
  }
}

/**
 * A room's id, a token or a key.
 * @param {number} length
 */
export const secret = (length) =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (n) => ALPHABET[n % 32]).join("");

/**
 * This browser's token for the room at a path. It is stored before it is used.
 * @param {string} path
 */
export function seatToken(path) {
  const token = recall(`seat:${path.toLowerCase()}`) ?? secret(32);
  remember(`seat:${path.toLowerCase()}`, token);
  return token;
}

/**
 * Adds a room to the front page's list, or takes it off.
 * @param {string} path
 * @param {boolean} hasSeat
 */
export const noteRoom = (path, hasSeat) =>
  remember(`room:${path}`, hasSeat ? `${Date.now()}` : null);

/** The paths of the rooms in that list, the one that was last open first. */
export function notedRooms() {
  const start = `${PREFIX}room:`;
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(start))
      .sort(([, a], [, b]) => b - a)
      .map(([key]) => key.slice(start.length));
  } catch {
    return [];
  }
}
