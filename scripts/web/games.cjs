// A game of tic-tac-toe across a reload, with its sound, and a first move in the other games.

const assert = require("node:assert/strict");
const { until } = require("../browser.cjs");

/** A first move in each of the other games, as keys or a click, and how many moves it leads to. */
const OPENINGS = [
  { game: "ultimate", click: [300, 356], plies: 2 },
  { game: "gomoku", click: [300, 356], plies: 2 },
  { game: "connect4", keys: ["4"], plies: 2 },
  { game: "othello", click: [399, 389], plies: 2 },
  { game: "checkers", click: [541, 390], plies: 2 },
  { game: "sudoku", keys: ["f"], plies: 1, level: "expert" },
  { game: "minesweeper", click: [300, 330], plies: 1, level: "expert" },
  { game: "mastermind", keys: ["1", "1", "2", "2", "Enter"], plies: 1, level: "easy" },
];

/** Runs in the page: notes whether anything but silence is played. */
function listen() {
  const { start } = window.AudioBufferSourceNode.prototype;
  window.AudioBufferSourceNode.prototype.start = function (...times) {
    window.heard ||=
      this.context.state === "running" && this.buffer.getChannelData(0).some(Boolean);
    return start.apply(this, times);
  };
}

module.exports = {
  async "a game with sound goes on after a reload"(site) {
    const { context, page, open, choose, played, saved, shoot } = await site.visitor();
    await context.addInitScript(listen);
    // Against a perfect player, 0 and then 1 leave cell 8 a losing move.
    await choose({ game: "tictactoe" });
    for (const cell of [0, 1]) {
      await page.mouse.click(100 + 200 * cell, 156);
      await played("tictactoe", 2 * cell + 2);
    }
    await page.waitForFunction(() => window.heard);
    await open();
    await page.keyboard.press("8");
    const finished = await until(
      () => saved("history", "tictactoe"),
      () => "the end, after a reload",
    );
    assert.deepEqual([finished.moves.join(" "), finished.result], ["0 4 1 2 8 6", "O wins"]);
    await page.keyboard.press("r");
    await shoot("review");
  },

  async "a drill is set, and its rating is kept"(site) {
    const { page, choose, settle, shoot } = await site.visitor();
    await choose({ game: "tictactoe" });
    await page.keyboard.press("Escape");
    // Learn, the course of tic-tac-toe, and its drills.
    for (const [x, y] of [
      [205, 685],
      [300, 280],
      [300, 120],
    ]) {
      await settle();
      await shoot(`learn-${y}`);
      await page.mouse.click(x, y);
    }
    await settle();
    // The second hint tells the move, which counts as a failure.
    for (const key of "hh") await page.keyboard.press(key);
    await page.waitForFunction(() =>
      window.localStorage.getItem("noughts/learning/progress.json")?.includes('"drill_rating":{'),
    );
    await shoot("drill");
  },

  async "every other game takes a first move"(site) {
    const { page, choose, played, shoot } = await site.visitor();
    for (const { game, keys = [], click, plies, level } of OPENINGS) {
      await choose({ game, level });
      if (click) await page.mouse.click(...click);
      for (const key of keys) await page.keyboard.press(key);
      await played(game, plies);
      await shoot(game);
    }
  },
};
