// A room's games as the server replays them, and where in one of them the visitor is looking.

/** @import { Cell, Frame, Heading, Progress, Replay } from "./types.js" */
/** @import { Scene, ShownReview, State } from "./types.js" */

import { html } from "./dom.js";
import { say } from "./words.js";

/** How often a review that is not ready is asked for, in milliseconds. */
const POLL = 700;

/** @typedef {Replay & { scenes: Scene[] }} Game */

/**
 * @typedef {object} Look
 * @property {Game} game
 * @property {number} ply How many of its moves are on the board.
 * @property {ShownReview | Progress | null} review
 */

/**
 * Throws the sentence for the player if there is no answer.
 * @param {string} path
 */
async function get(path) {
  const unreachable = () => Promise.reject(new Error(say("page-unreachable")));
  const signal = AbortSignal.timeout(10_000);
  const response = await fetch(`${location.pathname}/${path}`, { signal }).catch(unreachable);
  const body = await response.json().catch(unreachable);
  if (!response.ok) throw new Error(body.message);
  return body;
}

/** @returns {Promise<Heading[]>} */
export const headings = () => get("games");

/**
 * @param {Frame[]} frames
 * @param {Cell[]} cells Those of the position before the first frame.
 */
export function scenesOf(frames, cells = []) {
  return frames.map(({ scene, changes }) => {
    cells = [...cells];
    for (const [at, cell] of changes) cells[at] = cell;
    return { ...scene, cells };
  });
}

export class Past {
  /** @type {Look | null} Null while the visitor looks at the present. */
  look = null;
  /** @type {Map<number, Promise<Game>>} */
  #games = new Map();
  /** @type {Map<number, ShownReview>} */
  #reviews = new Map();
  /** @type {{ number: number, ply: number } | null} What is being fetched to be looked at. */
  #wanted = null;
  #changed;
  #failed;

  /**
   * @param {() => void} changed
   * @param {(sentence: string) => void} failed
   */
  constructor(changed, failed) {
    this.#changed = changed;
    this.#failed = (/** @type {Error} */ error) => failed(error.message);
  }

  /** The ply that is looked at, or soon will be. */
  get ply() {
    return (this.#wanted ?? this.look)?.ply;
  }

  /**
   * Keeps up with the room. A change to the game brings a player back to it.
   * @param {State | null} old
   * @param {State} state
   * @param {boolean} isHosted
   */
  follow(old, state, isHosted) {
    const names = (/** @type {State} */ it) => JSON.stringify(it.players.map((by) => by?.name));
    if (old?.step === state.step && names(old) === names(state)) return;
    if (old) this.#games.delete(old.number);
    if (old?.step !== state.step && (state.you || !this.look?.game.result)) this.#return();
    // What is fetched now can be looked at and downloaded even if the server goes.
    if (state.shown.outcome) this.#game(state.number).catch(() => {});
    if (isHosted && state.may.includes("review")) this.#review(state.number).catch(() => {});
  }

  /** @param {number} number */
  #game(number) {
    const game =
      this.#games.get(number) ??
      get(`games/${number}`).then((/** @type {Replay} */ it) => ({
        ...it,
        scenes: scenesOf(it.frames),
      }));
    this.#games.set(number, game);
    game.catch(() => this.#games.delete(number));
    return game;
  }

  /**
   * Gives the review, or null once `waits` says that it is no longer wanted.
   * @param {number} number
   * @param {(progress: Progress) => boolean} waits
   */
  async #review(number, waits = () => true) {
    while (!this.#reviews.has(number)) {
      /** @type {ShownReview | Progress} */
      const answer = await get(`games/${number}/review`);
      if ("moves" in answer) this.#reviews.set(number, answer);
      else if (waits(answer)) await new Promise((wake) => setTimeout(wake, POLL));
      else return null;
    }
    return this.#reviews.get(number) ?? null;
  }

  /**
   * @param {number} number
   * @param {number} ply
   */
  async show(number, ply) {
    const wanted = (this.#wanted = { number, ply });
    const game = await this.#game(number).catch(this.#failed);
    if (this.#wanted !== wanted) return;
    this.#wanted = null;
    if (!game) return;
    const look = this.look?.game.number === number ? this.look : { review: null };
    this.look = Object.assign(look, { game, ply: Math.max(0, Math.min(ply, game.steps.length)) });
    this.#changed();
  }

  /**
   * Opens on the key moment.
   * @param {number} number
   */
  async review(number) {
    await this.show(number, Infinity);
    const { look } = this;
    if (look?.game.number !== number || look.review) return;
    const waits = (/** @type {Progress} */ progress) => {
      look.review = progress;
      this.#changed();
      return this.look === look;
    };
    waits({ ahead: 0, share: 0 });
    const review = await this.#review(number, waits).catch(this.#failed);
    look.review = review ?? null;
    if (review && review.key_moment !== null) look.ply = review.key_moment + 1;
    this.#changed();
  }

  /** @param {number} number */
  async download(number) {
    const game = await this.#game(number).catch(this.#failed);
    if (!game) return;
    const href = URL.createObjectURL(new Blob([game.file], { type: "application/octet-stream" }));
    html("a", { href, download: game.file_name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  close() {
    this.#return();
    this.#changed();
  }

  #return() {
    this.look = this.#wanted = null;
  }
}

/**
 * The review of what is looked at, once it is ready.
 * @param {Look | null} look
 */
export const reviewOf = (look) => (look?.review && "moves" in look.review ? look.review : null);
