// Keeps the connection up, and sends each request again until the server has answered it.

/** @import { Action, Code, Hello, Request, ServerMessage, State, Welcome } from "./types.js" */

import { recall, remember, seatToken } from "./storage.js";
import { say } from "./words.js";

const VERSION = 1;
/** After this many milliseconds with no message, a connection counts as lost. */
const SILENCE = 15_000;
/** The same, while a request waits for its answer. */
const ANSWER_TIME = 4000;
/** @type {Code[]} The refusals after which a new connection may work. */
const TEMPORARY = ["too_fast", "too_slow", "storage", "bad_name"];

/**
 * @typedef {object} Listener
 * @property {(welcome: Welcome) => void} welcomed
 * @property {(state: State, done: Action | undefined) => void} changed
 * @property {(sentence: string) => void} refused
 * @property {() => void} lost
 * @property {(sentence: string) => void} failed
 */

export class Connection {
  /** @type {Request[]} The first is under way. */
  #waiting = [];
  /** @type {WebSocket | null} */
  #socket = null;
  #isIn = false;
  #hasFailed = false;
  #failures = 0;
  #started = 0;
  #timer = 0;
  #token = seatToken(location.pathname);
  #name = recall("name");
  #wish;
  #listener;

  /**
   * @param {Partial<Hello>} wish What to ask for until the room has been entered.
   * @param {Listener} listener
   */
  constructor(wish, listener) {
    this.#wish = wish;
    this.#listener = listener;
    this.#connect();
    // A phone that wakes, or finds its network, need not wait for the next try.
    const hurry = () => {
      if (!this.#socket && !this.#hasFailed && !document.hidden) this.#connect();
    };
    addEventListener("online", hurry);
    document.addEventListener("visibilitychange", hurry);
    addEventListener("offline", () => this.#socket && this.#drop());
  }

  /**
   * A request that is already waiting is not made twice.
   * @param {Action} action
   */
  send(action) {
    const [id = 0] = crypto.getRandomValues(new Uint32Array(1));
    const text = JSON.stringify({ ...action, id });
    if (this.#waiting.some((other) => JSON.stringify({ ...other, id }) === text)) return;
    if (this.#waiting.push({ ...action, id }) === 1) this.#sendFirst();
  }

  /** The move that has been made here but not yet acknowledged. */
  get pendingMove() {
    return this.#waiting.find((action) => action.type === "move")?.move ?? null;
  }

  /** If it had arrived after all, the next state shows it, and overtakes any other. */
  cancelMove() {
    if (!this.#isIn) this.#waiting = this.#waiting.filter((action) => action.type !== "move");
  }

  #sendFirst() {
    if (!this.#isIn || !this.#waiting[0]) return;
    this.#socket?.send(JSON.stringify(this.#waiting[0]));
    this.#after(ANSWER_TIME, () => this.#drop());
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
      const [token, name] = [this.#token, this.#name || undefined];
      const language = document.documentElement.lang;
      /** @type {Hello} */
      const hello = { ...this.#wish, type: "hello", version: VERSION, token, name, language };
      socket.send(JSON.stringify(hello));
    };
    socket.onmessage = (event) => {
      this.#after(this.#waiting.length > 0 ? ANSWER_TIME : SILENCE, () => this.#drop());
      this.#hear(JSON.parse(event.data));
    };
    socket.onclose = () => this.#drop();
  }

  /** @param {ServerMessage} report */
  #hear(report) {
    if (report.type === "welcome") {
      this.#listener.welcomed(report);
    } else if (report.type === "state") {
      this.#take(report);
    } else if (report.type === "refused" && report.id !== null) {
      if (this.#settle(report.id)) this.#listener.refused(report.message);
    } else if (report.type === "refused" && !TEMPORARY.includes(report.code)) {
      this.#hasFailed = true;
      this.#waiting = [];
      this.#hangUp();
      this.#listener.failed(report.message);
    } else if (report.type === "refused" && report.code === "bad_name") {
      remember("name", (this.#name = null));
    }
  }

  /** @param {State} state */
  #take(state) {
    const done = this.#settle(state.ack);
    // From here on the room knows the name, and another room's must not replace it.
    [this.#failures, this.#wish, this.#name] = [0, {}, state.you ? null : this.#name];
    let isOvertaken = false;
    if (!this.#isIn) {
      isOvertaken = this.#waiting.some((it) => it.type === "move" && it.at !== state.step);
      if (isOvertaken) this.cancelMove();
      this.#isIn = true;
      this.#sendFirst();
    }
    this.#listener.changed(state, done);
    if (isOvertaken) this.#listener.refused(say("page-move-overtaken"));
  }

  /**
   * Goes on to the next request, if this id is that of the one under way, and gives that one.
   * @param {number | null} id
   */
  #settle(id) {
    if (this.#waiting[0]?.id !== id) return undefined;
    const done = this.#waiting.shift();
    this.#after(SILENCE, () => this.#drop());
    this.#sendFirst();
    return done;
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
