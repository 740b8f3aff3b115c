// An Expert minefield on a phone: it is turned, a pinch zooms, a drag pans, and it can be won.

const assert = require("node:assert/strict");
const { setTimeout: sleep } = require("node:timers/promises");
const { launchChromium, until } = require("../browser.cjs");
const { CHROMIUM_ARGS } = require("./site.cjs");

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** The cells that 135 px span while the whole field shows. */
const CELLS_IN_VIEW = 6;

async function phoneWithAField(site, deviceScaleFactor) {
  // An emulated ratio alone does not reach the size that a canvas is told it has.
  const browser = await launchChromium([
    ...CHROMIUM_ARGS,
    `--force-device-scale-factor=${deviceScaleFactor}`,
  ]);
  site.toClose.push(browser);
  const tab = await site.visitor({ ...PHONE, deviceScaleFactor }, browser);
  const screen = await tab.context.newCDPSession(tab.page);
  const send = (type, points) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  /** Each step has the places of all the fingers. They rest for longer than a long press. */
  const gesture = async (first, ...steps) => {
    // An event is acknowledged only after a frame. To wait for each would make the finger rest.
    await Promise.all([send("touchStart", first), ...steps.map((step) => send("touchMove", step))]);
    await sleep(600);
    await send("touchEnd", []);
    await tab.settle();
  };
  await tab.choose({ game: "minesweeper", level: "expert" });
  return { ...tab, gesture };
}

const apart = (gap) => [
  [205 - gap, 590],
  [205 + gap, 590],
];

const gestures = (ratio) => async (site) => {
  const { page, gesture, played, saved, shoot } = await phoneWithAField(site, ratio);
  /** The row and column at a place, found by flagging it. Open ground takes no flag. */
  const flag = async (place) => {
    const before = (await saved("unfinished", "minesweeper")).moves.length;
    await gesture([place]);
    const { moves } = await played("minesweeper", before + 1);
    return moves.at(-1).split(" ").slice(1).map(Number);
  };

  await page.touchscreen.tap(25, 72);
  assert.deepEqual((await played("minesweeper", 1)).moves, ["1 1"]);
  const [row, column] = await flag([205, 590]);
  assert.deepEqual(await flag([205, 725]), [row, column + CELLS_IN_VIEW]);
  await shoot(`field-${ratio}`);

  await gesture(apart(40), apart(60), apart(80));
  assert.deepEqual(await flag([205, 455]), [row, column - CELLS_IN_VIEW / 2]);
  await gesture([[205, 590]], [[205, 520]], [[205, 455]]);
  assert.deepEqual(await flag([205, 455]), [row, column]);
  await played("minesweeper", 5);
  await shoot(`zoomed-${ratio}`);
};

/** The cells that must be tapped to clear a field, given as rows with `*` for a mine. */
function tapsToClear(rows) {
  const cells = rows.flatMap((row, r) => [...row].map((_, c) => [r, c]));
  const isMine = ([r, c]) => rows[r][c] === "*";
  const around = ([r, c]) => cells.filter(([y, x]) => Math.abs(y - r) < 2 && Math.abs(x - c) < 2);
  const isBlank = (cell) => !around(cell).some(isMine);
  const opened = new Set();
  const open = (cell) => {
    if (opened.has(cell)) return;
    opened.add(cell);
    if (isBlank(cell)) around(cell).forEach(open);
  };
  const safe = cells.filter((cell) => !isMine(cell));
  return [...safe.filter(isBlank), ...safe].filter((cell) => {
    const isNew = !opened.has(cell);
    open(cell);
    return isNew;
  });
}

module.exports = {
  async "an Expert field is won by touch"(site) {
    const { page, played, saved, shoot } = await phoneWithAField(site, 1);
    const pitch = 135 / CELLS_IN_VIEW;
    await page.touchscreen.tap(25, 72);
    const { setup } = await played("minesweeper", 1);
    const taps = tapsToClear(setup.split("/")).slice(1);
    for (const [done, [row, column]] of taps.entries()) {
      await played("minesweeper", done + 1);
      await page.touchscreen.tap(26 + pitch * row, 72 + pitch * column);
    }
    const { outcome } = await until(
      () => saved("history", "minesweeper"),
      () => "the end",
    );
    assert.equal(outcome, "solved");
    await shoot("field-won");
  },
  "touch at a pixel ratio of 1": gestures(1),
  "touch at a pixel ratio of 2": gestures(2),
  "touch at a pixel ratio of 3": gestures(3),
};
