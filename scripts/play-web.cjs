// Plays the browser build in Chromium, served on loopback, and checks the results.
// Run it with `scripts/check-pages.sh --site FOLDER [SCREENSHOTS]`.

const assert = require("node:assert/strict");
const { once } = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const { launchChromium, until } = require("./browser.cjs");

const [site, screenshots] = process.argv.slice(2);
const TYPES = { ".html": "text/html", ".js": "text/javascript" };
/** A first move in each of the other games, as keys or a tap, and how many moves it leads to. */
const OPENINGS = [
  { game: "connect4", keys: ["4"], plies: 2 },
  { game: "othello", tap: [399, 389], plies: 2 },
  { game: "checkers", tap: [541, 390], plies: 2 },
  { game: "sudoku", keys: ["f"], plies: 1, level: "expert" },
  { game: "minesweeper", tap: [300, 330], plies: 1, level: "expert" },
  { game: "mastermind", keys: ["1", "1", "2", "2", "Enter"], plies: 1, level: "easy" },
];

const server = http.createServer((request, response) => {
  const file = path.join(site, path.basename(request.url) || "index.html");
  if (!fs.existsSync(file)) return response.writeHead(404).end();
  response.setHeader("content-type", TYPES[path.extname(file)] ?? "application/octet-stream");
  response.end(fs.readFileSync(file));
});

/** Runs in the page: notes its audio contexts, and whether anything but silence is played. */
function listen() {
  window.contexts = [];
  window.AudioContext = class extends window.AudioContext {
    constructor(options) {
      super(options);
      window.contexts.push(this);
    }
  };
  const { start } = window.AudioBufferSourceNode.prototype;
  window.AudioBufferSourceNode.prototype.start = function (...times) {
    window.heard ||=
      this.context.state === "running" && this.buffer.getChannelData(0).some(Boolean);
    return start.apply(this, times);
  };
}

async function main() {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const browser = await launchChromium([
    "--enable-unsafe-swiftshader",
    "--autoplay-policy=document-user-activation-required",
  ]);
  const page = await (
    await browser.newContext({ viewport: { width: 600, height: 712 }, hasTouch: true })
  ).newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  await page.addInitScript(listen);

  const open = async () => {
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await page.locator("#loading").waitFor({ state: "hidden", timeout: 120_000 });
  };
  const saved = (folder, game) =>
    page.evaluate(
      ([start, wanted]) =>
        Object.entries(window.localStorage)
          .filter(([key]) => key.startsWith(start))
          .map(([, text]) => JSON.parse(text))
          .find((record) => record.game === wanted),
      [`noughts/${folder}/`, game],
    );
  const shoot = async (name) => {
    await sleep(1000);
    if (screenshots) await page.screenshot({ path: path.join(screenshots, `web-${name}.png`) });
  };
  const choose = async (choices) => {
    await page.evaluate(
      (settings) => {
        window.localStorage.clear();
        window.localStorage.setItem("noughts/settings.json", JSON.stringify(settings));
      },
      { version: 1, choices: [choices] },
    );
    await open();
  };

  // Against a perfect player, 0 and then 1 leave cell 8 a losing move.
  await open();
  await shoot("first");
  await choose({ game: "tictactoe", seats: ["human", "expert"] });
  for (const [cell, plies] of [
    [0, 2],
    [1, 4],
  ]) {
    await sleep(1500);
    await page.touchscreen.tap(100 + 200 * (cell % 3), 156 + 200 * Math.floor(cell / 3));
    await until(
      async () => (await saved("unfinished", "tictactoe"))?.moves.length === plies,
      () => `move ${plies} ${faults}`,
    );
  }
  assert.ok(await page.evaluate(() => window.heard), "a sound follows the first tap");
  await open();
  await sleep(1500);
  await page.keyboard.press("8");
  const finished = await until(
    () => saved("history", "tictactoe"),
    () => "the end, after a reload",
  );
  assert.deepEqual([finished.moves.join(" "), finished.result], ["0 4 1 2 8 6", "O wins"]);
  await page.keyboard.press("r");
  await shoot("review");

  for (const { game, keys = [], tap, plies, level } of OPENINGS) {
    await choose({ game, seats: ["human", "expert"], level });
    await sleep(3000);
    if (tap) await page.touchscreen.tap(...tap);
    for (const key of keys) await page.keyboard.press(key);
    await until(
      async () => (await saved("unfinished", game))?.moves.length === plies,
      () => `a move in ${game} ${faults}`,
    );
    await shoot(game);
  }
  assert.deepEqual(faults, []);
  await browser.close();
  console.log("The browser build plays.");
}

main().then(
  () => process.exit(0),
  (error) => {
    console.error(error);
    process.exit(1);
  },
);
