// An Expert minefield on a phone: it is turned, a pinch zooms, a drag pans, and neither is a move.

const assert = require("node:assert/strict");
const { setTimeout: sleep } = require("node:timers/promises");
const { newTab } = require("./web-tab.cjs");

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** The cells that 135 px span while the whole field shows. */
const CELLS_IN_VIEW = 6;

module.exports = async function touch(browser, site) {
  for (const deviceScaleFactor of [1, 2, 3]) {
    const context = await browser.newContext({ ...PHONE, deviceScaleFactor });
    const { page, choose, played, saved, settle, shoot } = await newTab(context, site);
    const screen = await context.newCDPSession(page);
    const send = (type, points) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    /** Each step has the places of all the fingers. They rest for longer than a long press. */
    const gesture = async (first, ...steps) => {
      await send("touchStart", first);
      for (const step of steps) await send("touchMove", step);
      await sleep(600);
      await send("touchEnd", []);
      await settle();
    };
    /** The row and column at a place, found by flagging it. Open ground takes no flag. */
    const flag = async (place) => {
      const before = (await saved("unfinished", "minesweeper")).moves.length;
      await gesture([place]);
      const { moves } = await played("minesweeper", before + 1);
      return moves.at(-1).split(" ").slice(1).map(Number);
    };

    await choose({ game: "minesweeper", level: "expert" });
    await page.touchscreen.tap(25, 72);
    assert.deepEqual((await played("minesweeper", 1)).moves, ["1 1"]);
    const [row, column] = await flag([205, 590]);
    assert.deepEqual(await flag([205, 725]), [row, column + CELLS_IN_VIEW]);
    await shoot(`field-${deviceScaleFactor}`);

    const apart = (gap) => [
      [205 - gap, 590],
      [205 + gap, 590],
    ];
    await gesture(apart(40), apart(60), apart(80));
    assert.deepEqual(await flag([205, 455]), [row, column - CELLS_IN_VIEW / 2]);
    await gesture([[205, 590]], [[205, 520]], [[205, 455]]);
    assert.deepEqual(await flag([205, 455]), [row, column]);
    await played("minesweeper", 5);
    await shoot(`zoomed-${deviceScaleFactor}`);
    await context.close();
  }
};
