// A person at a page.

/** @import { Page } from "playwright-core" */
/** @import { State } from "../../assets/guest/types.js" */
/** @import { Picks, World } from "./world.cjs" */

const assert = require("node:assert/strict");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const { until } = require("../browser.cjs");

/** Longer than the page waits before it takes a press on something new, or on the same spot. */
const PAUSE = 600;

class Guest {
  /** @type {State | null} */
  #state = null;
  #world;
  #hasTouch;

  /**
   * @param {World} world
   * @param {Page} page
   * @param {boolean} hasTouch
   */
  constructor(world, page, hasTouch) {
    [this.#world, this.#hasTouch] = [world, hasTouch];
    this.page = page;
    page.on("pageerror", (error) => world.faults.push(error));
    page.on("dialog", (dialog) => world.faults.push(`a dialog opened: ${dialog.message()}`));
    page.on("console", (line) => {
      const isOfNetwork = /WebSocket|Failed to load resource/.test(line.text());
      if (line.type() === "error" && !isOfNetwork) world.faults.push(line.text());
    });
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => {
        const report = JSON.parse(`${payload}`);
        if (report.type === "state") this.#state = report;
      }),
    );
  }

  /** The last state that the page was sent. */
  get state() {
    assert(this.#state);
    return this.#state;
  }

  /** @param {(state: State) => unknown} test */
  hears(test) {
    return until(
      () => this.#state && test(this.#state),
      () => `${test}`,
    );
  }

  /** @param {string} link */
  async open(link) {
    await this.page.goto(link);
    await this.sees("#status", /^(?!Connecting)/);
  }

  /**
   * Makes a room on the front page, and gives the link that it shows.
   * @param {string} address
   * @param {Picks} picks
   */
  async create(address, { game = "Tic-tac-toe", variant, side, clock = "None" }) {
    await this.page.goto(address);
    for (const name of [game, variant, side, clock]) {
      if (name) await this.page.getByRole("radio", { name, exact: true }).check();
    }
    if (!side) await this.page.locator("#sides input").first().check();
    await this.press("Get a link");
    await this.page.locator("#qr path").waitFor();
    return this.page.locator("#link").inputValue();
  }

  /** Waits for the invitation to close, and for the page to take presses again. */
  async settles() {
    await this.page.locator("dialog[open]").waitFor({ state: "detached" });
    await sleep(PAUSE);
  }

  /**
   * @param {string} selector
   * @param {string | RegExp} hasText
   */
  sees(selector, hasText) {
    return this.page.locator(selector, { hasText }).first().waitFor();
  }

  /** @param {string} selector */
  reads(selector) {
    return this.page.locator(selector).first().innerText();
  }

  /** @param {string | RegExp} name */
  button(name) {
    const front = this.page.locator("dialog[open], main:not(:has(~ dialog[open]))");
    return front.getByRole("button", { name, exact: true });
  }

  /**
   * Presses a button, and gives the finger time to lift.
   * @param {string | RegExp} name
   */
  async press(name) {
    await (this.#hasTouch ? this.button(name).tap() : this.button(name).click());
    await sleep(PAUSE);
  }

  /**
   * The middle of a button, once it takes a press.
   * @param {string} name
   */
  async aimAt(name) {
    await this.button(name).and(this.page.locator(":not([aria-disabled=true])")).waitFor();
    return middle(await this.button(name).boundingBox());
  }

  /** @param {{ x: number, y: number }} point */
  touch({ x, y }) {
    return this.#hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /**
   * Touches the cell that a screen reader would call by this name.
   * @param {string} name
   */
  async touchCell(name) {
    const cell = this.page.locator(
      `#cells :is([aria-label^="${name},"], [aria-label^="column ${name},"])`,
    );
    await cell.first().scrollIntoViewIfNeeded();
    await this.touch(middle(await cell.first().boundingBox()));
  }

  /**
   * Makes a move once it is this player's turn, and waits for the server to have it.
   * @param {string} move
   */
  async play(move) {
    await this.page.locator("#cells .open").first().waitFor();
    const { step, shown } = this.state;
    const { cells, columns, choices } = shown.scene;
    for (const { row, column } of choices.find((it) => it.move === move)?.path ?? []) {
      await this.touchCell(cells[row * columns + column]?.name ?? "");
      // On a crowded board the first tap only aims.
      if (await this.page.locator("#art .aimed").count()) {
        await this.touchCell(cells[row * columns + column]?.name ?? "");
      }
    }
    await this.hears((state) => state.step > step);
    assert.equal(this.state.shown.last[0]?.mv, move);
  }

  /** Doubles the size of text, as a phone's setting does. */
  enlargeText() {
    return this.page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  }

  /**
   * Asserts that nothing runs off the side of the screen or out of its button, and takes a picture.
   * @param {string} name
   */
  async fits(name) {
    await this.shoot(name);
    const width = this.page.viewportSize()?.width ?? 0;
    const overflowing = await this.page.evaluate((most) => {
      const all = document.querySelectorAll("html, :not(#moves) > button, label, p, h1, dialog, a");
      const runsOver = (/** @type {Element} */ it) => {
        const { left, right } = it.getBoundingClientRect();
        return left < 0 || right > most + 1 || it.scrollWidth > it.clientWidth + 1;
      };
      return [...all].filter(runsOver).map((it) => it.id || it.textContent.slice(0, 40));
    }, width);
    assert.deepEqual(overflowing, [], name);
  }

  /** @param {string} name */
  async shoot(name) {
    const folder = this.#world.screenshots;
    if (!folder) return;
    const file = path.join(folder, `${name}.png`);
    await this.page.screenshot({ path: file, animations: "disabled", fullPage: true });
  }
}

/** @param {{ x: number, y: number, width: number, height: number } | null} box */
function middle(box) {
  assert(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * Has two players make these moves in turn.
 * @param {[Guest, Guest]} players
 * @param {string} moves
 */
async function playInTurn(players, moves) {
  for (const [at, move] of moves.split(" ").entries()) await players[at % 2]?.play(move);
}

module.exports = { Guest, PAUSE, playInTurn };
