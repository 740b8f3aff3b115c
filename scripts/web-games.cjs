// A game of tic-tac-toe across a reload, with its sound, and a first move in the other games.

const assert = require("node:assert/strict");
const { until } = require("./browser.cjs");
const { newTab } = require("./web-tab.cjs");

/** A first move in each of the other games, as keys or a tap, and how many moves it leads to. */
const OPENINGS = [
  { game: "ultimate", tap: [300, 356], plies: 2 },
  // A finger aims a stone, and then confirms it.
  { game: "gomoku", tap: [300, 356], taps: 2, plies: 2 },
  { game: "connect4", keys: ["4"], plies: 2 },
  { game: "othello", tap: [399, 389], plies: 2 },
  { game: "checkers", tap: [541, 390], plies: 2 },
  { game: "sudoku", keys: ["f"], plies: 1, level: "expert" },
  { game: "minesweeper", tap: [300, 330], plies: 1, level: "expert" },
  { game: "mastermind", keys: ["1", "1", "2", "2", "Enter"], plies: 1, level: "easy" },
];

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

module.exports = async function games(browser, site) {
  const context = await browser.newContext({
    viewport: { width: 600, height: 712 },
    hasTouch: true,
  });
  await context.addInitScript(listen);
  const { page, open, choose, played, saved, settle, shoot } = await newTab(context, site);

  // Against a perfect player, 0 and then 1 leave cell 8 a losing move.
  await choose({ game: "tictactoe" });
  for (const cell of [0, 1]) {
    await page.touchscreen.tap(100 + 200 * cell, 156);
    await played("tictactoe", 2 * cell + 2);
  }
  assert.ok(await page.evaluate(() => window.heard), "a sound follows the first tap");
  await open();
  await page.keyboard.press("8");
  const finished = await until(
    () => saved("history", "tictactoe"),
    () => "the end, after a reload",
  );
  assert.deepEqual([finished.moves.join(" "), finished.result], ["0 4 1 2 8 6", "O wins"]);
  await page.keyboard.press("r");
  await shoot("review");

  for (const { game, keys = [], tap, taps = tap ? 1 : 0, plies, level } of OPENINGS) {
    await choose({ game, level });
    for (let count = 0; count < taps; count += 1) {
      await page.touchscreen.tap(...tap);
      await settle();
    }
    for (const key of keys) await page.keyboard.press(key);
    await played(game, plies);
    await shoot(game);
  }
  await context.close();
};
