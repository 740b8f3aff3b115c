// What one test starts: programs, servers and browsers. All of it ends with the test.

/** @import { ChildProcess } from "node:child_process" */
/** @import { Browser, BrowserContextOptions } from "playwright-core" */

const assert = require("node:assert/strict");
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { until } = require("../browser.cjs");
const { Guest } = require("./guest.cjs");

const TOUCH = { deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** @satisfies {Record<string, BrowserContextOptions>} */
const DEVICES = {
  small: { ...TOUCH, viewport: { width: 320, height: 568 } },
  phone: { ...TOUCH, viewport: { width: 390, height: 740 }, colorScheme: "dark" },
  sideways: { ...TOUCH, viewport: { width: 667, height: 375 } },
  desk: { viewport: { width: 1100, height: 700 } },
};

/** @typedef {{ game?: string, variant?: string, side?: string, clock?: string }} Picks */

class World {
  /** @type {unknown[]} Errors of the pages' scripts. */
  faults = [];
  home = fs.mkdtempSync(path.join(os.tmpdir(), "noughts-guest-"));
  /** @type {NodeJS.ProcessEnv} */
  env = { ...process.env, NOUGHTS_HOME: this.home };
  /** @type {ChildProcess[]} */
  #children = [];
  /** @type {Guest[]} */
  #guests = [];
  #browser;
  #program;

  /**
   * @param {Browser} browser
   * @param {string} program
   * @param {string | undefined} screenshots
   */
  constructor(browser, program, screenshots) {
    [this.#browser, this.#program] = [browser, program];
    this.screenshots = screenshots;
  }

  /**
   * Starts a program. `said(pattern)` waits until its output matches.
   * @param {string[]} args
   */
  start(args, program = this.#program) {
    const child = spawn(program, args, { env: this.env });
    this.#children.push(child);
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (it) => (output += it));
    return {
      child,
      /** @param {RegExp} pattern */
      said: (pattern) =>
        until(
          () => output.match(pattern)?.[0],
          () => `${pattern} in ${output}`,
        ),
      /** @param {string} line */
      type: (line) => child.stdin.write(`${line}\n`),
      kill: () => (child.kill("SIGKILL"), once(child, "exit")),
    };
  }

  /** Starts a server, or starts it again at its old address. */
  async serve(again = "http://127.0.0.1:0", database = "server.redb") {
    const place = ["--bind", "127.0.0.1", "--port", new URL(again).port];
    const server = this.start(["serve", ...place, "--database", path.join(this.home, database)]);
    return { ...server, address: await server.said(/http:\S+(?=\n)/) };
  }

  /**
   * Somebody with a browser of their own.
   * @param {keyof typeof DEVICES} device
   * @param {string} [link]
   */
  async guest(device, link) {
    const context = await this.#browser.newContext({ ...DEVICES[device], ignoreHTTPSErrors: true });
    context.setDefaultTimeout(20_000);
    const guest = new Guest(this, await context.newPage(), device !== "desk");
    this.#guests.push(guest);
    if (link) await guest.open(link);
    return guest;
  }

  /**
   * Two phones in a new game on a new server. The host plays first.
   * @param {Picks} picks
   */
  async pair(picks = {}) {
    const server = await this.serve();
    const host = await this.guest("small");
    const link = await host.create(server.address, picks);
    const friend = await this.guest("phone", link);
    await host.settles();
    return { server, host, friend, link };
  }

  assertNoFaults() {
    assert.deepEqual(this.faults, []);
  }

  /** @param {string} name */
  async shootAll(name) {
    for (const [at, it] of this.#guests.entries()) await it.shoot(`${name}-${at}`).catch(() => {});
  }

  async end() {
    await Promise.all(this.#guests.map((guest) => guest.page.context().close()));
    for (const child of this.#children) {
      child.kill("SIGCONT");
      if (child.kill("SIGTERM")) await once(child, "exit");
    }
    fs.rmSync(this.home, { recursive: true });
  }
}

module.exports = { World };
