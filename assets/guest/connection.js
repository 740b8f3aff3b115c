// Keeps the connection up, and sends each request again until the server has answered it.

/** @import { Action, ServerMessage, State, Welcome } from "./types.js" */

import { recall, remember } from "./dom.js";

const VERSION = 1;
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
/** After this many milliseconds with no message, a connection counts as lost. */
const SILENCE = 15_000;
/** The refusals after which a new connection may work. */
const TEMPORARY = ["too_fast", "too_slow", "storage"];

/**
 * @typedef {object} Listener
 * @property {(welcome: Welcome) => void} welcomed
 * @property {(state: State) => void} changed
 * @property {(sentence: string) => void} refused
 * @property {() => void} lost
 * @property {(sentence: string) => void} failed
 */

export class Connection {
  /** @type {(Action & { id: number })[]} The first is under way. */
  #waiting = [];
  /** @type {WebSocket | null} */
  #socket = null;
  #isIn = false;
  #hasFailed = false;
  #failures = 0;
  #started = 0;
  #timer = 0;
  #token = seatToken();
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#connect();
    // A phone that wakes, or finds its network, need not wait for the next try.
    const hurry = () => {
      if (!this.#socket && !this.#hasFailed && !document.hidden) this.#connect();
    };
    addEventListener("online", hurry);
    document.addEventListener("visibilitychange", hurry);
  }

  /** @param {Action} action */
  send(action) {
    const [id = 0] = crypto.getRandomValues(new Uint32Array(1));
    if (this.#waiting.push({ ...action, id }) === 1) this.#sendFirst();
  }

  /** The move that has been made here but not yet acknowledged. */
  get pendingMove() {
    return this.#waiting.find((action) => action.type === "move")?.move ?? null;
  }

  #sendFirst() {
    if (this.#isIn && this.#waiting[0]) this.#socket?.send(JSON.stringify(this.#waiting[0]));
  }

  #connect() {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}${location.pathname}/ws`);
    this.#socket = socket;
    this.#started = performance.now();
    // Quick tries come first. Later ones leave time for a slow network.
    this.#after(this.#failures < 4 ? 2000 : 10_000, () => this.#drop());
    socket.onopen = () => {
      this.#after(SILENCE, () => this.#drop());
      const name = recall("name") ?? undefined;
      socket.send(JSON.stringify({ type: "hello", version: VERSION, token: this.#token, name }));
    };
    socket.onmessage = (event) => {
      this.#after(SILENCE, () => this.#drop());
      this.#hear(JSON.parse(event.data));
    };
    socket.onclose = () => this.#drop();
  }

  /** @param {ServerMessage} report */
  #hear(report) {
    if (report.type === "welcome") {
      this.#listener.welcomed(report);
    } else if (report.type === "state") {
      const isFirst = !this.#isIn;
      this.#isIn = true;
      this.#failures = 0;
      if (!this.#settle(report.ack) && isFirst) this.#sendFirst();
      this.#listener.changed(report);
    } else if (report.type === "refused" && report.id !== null) {
      if (this.#settle(report.id)) this.#listener.refused(report.message);
    } else if (report.type === "refused" && !TEMPORARY.includes(report.code)) {
      this.#hasFailed = true;
      this.#hangUp();
      this.#listener.failed(report.message);
    }
  }

  /**
   * Goes on to the next request, if this id is that of the one under way.
   * @param {number | null} id
   */
  #settle(id) {
    if (this.#waiting[0]?.id !== id) return false;
    this.#waiting.shift();
    this.#sendFirst();
    return true;
  }

  #drop() {
    this.#hangUp();
    this.#failures += 1;
    const gap = this.#failures < 4 ? 250 : this.#failures < 120 ? 1000 : 5000;
    this.#after(this.#started + gap - performance.now(), () => this.#connect());
    this.#listener.lost();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#isIn = false;
  }

  /**
   * Replaces the one timer.
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, milliseconds);
  }
}

/** This browser's token for this room. It is stored before it is used. */
function seatToken() {
  const key = `seat:${location.pathname.toLowerCase()}`;
  const letters = Array.from(crypto.getRandomValues(new Uint8Array(32)), (n) => ALPHABET[n % 32]);
  const token = recall(key) ?? letters.join("");
  remember(key, token);
  return token;
}
