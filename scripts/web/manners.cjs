// The page as a guest of the browser: its keys, Back, the clipboard, files and two tabs.

const assert = require("node:assert/strict");

const PEOPLE = { game: "tictactoe", seats: ["human", "human"] };

function paste(page, text) {
  return page.evaluate((pasted) => {
    // Firefox empties the data of a ClipboardEvent that a script makes.
    const clipboardData = { getData: () => pasted };
    window.dispatchEvent(Object.assign(new window.Event("paste"), { clipboardData }));
  }, text);
}

/** Each starts at the empty board of two people. */
const TESTS = {
  async "the browser keeps its own keys"({ page, played, settle }) {
    await page.evaluate(() => {
      window.pressed = [];
      window.addEventListener("keydown", (event) => window.pressed.push(event), { capture: true });
    });
    for (const key of ["F5", "Control+l", "Control+=", "Control+q", "4"])
      await page.keyboard.press(key);
    await settle();
    const swallowed = await page.evaluate(() =>
      window.pressed.filter((it) => it.defaultPrevented).map((it) => it.key),
    );
    assert.deepEqual(
      swallowed.filter((key) => key !== "Control"),
      ["4"],
    );
    await played("tictactoe", 1);
  },

  async "Back goes back a screen"({ page, played, settle }) {
    await page.keyboard.press("Escape");
    await page.waitForFunction(() => window.history.state === "away");
    await page.goBack();
    await settle();
    await page.keyboard.press("4");
    await played("tictactoe", 1);
  },

  async "with no clipboard a game is shown to copy, and can be pasted"({ page, played, shoot }) {
    await page.evaluate(() =>
      Object.defineProperty(window.navigator, "clipboard", { value: undefined }),
    );
    await page.keyboard.press("4");
    await page.keyboard.press("Control+c");
    await page.locator("dialog").waitFor();
    assert.match(await page.locator("textarea").inputValue(), /1\. 4/);
    await shoot("copy");
    await page.getByRole("button").click();
    await paste(page, "0 4 8");
    await played("tictactoe", 3);
  },

  async "a refused copy is shown to copy"({ page }) {
    await page.evaluate(() => {
      window.navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
    });
    for (const key of ["4", "Control+c"]) await page.keyboard.press(key);
    await page.locator("dialog").waitFor();
    assert.match(await page.locator("textarea").inputValue(), /1\. 4/);
  },

  async "a game is copied and pasted with the keys"({ page, played, settle }) {
    for (const key of ["4", "8", "Control+c"]) await page.keyboard.press(key);
    await settle();
    for (const key of "n0") await page.keyboard.press(key);
    await played("tictactoe", 1);
    await page.keyboard.press("Control+v");
    assert.deepEqual((await played("tictactoe", 2)).moves, ["4", "8"]);
  },

  async "an invitation and a link are each answered"({ page, settle, shoot }) {
    const look = async (name) => {
      await settle();
      await shoot(name);
      return (await page.screenshot()).toString("base64");
    };
    const before = await look("empty");
    await page.keyboard.press("i");
    const invited = await look("invite");
    await paste(page, "https://example.com/r/abcd");
    assert.equal(new Set([before, invited, await look("link")]).size, 3);
  },

  async "a dropped file opens"({ page, played }) {
    await page.evaluate(() => {
      const dataTransfer = new window.DataTransfer();
      dataTransfer.items.add(new window.File(['[GameType "21"]\n1. 11-15 23-19 *'], "a.pdn"));
      window.dispatchEvent(new window.DragEvent("drop", { dataTransfer }));
    });
    await played("checkers", 2);
  },

  async "cancelled hints need no download"({ page, choose, played }, site) {
    await choose({ game: "othello" });
    site.isDown = true;
    for (const key of "hnhnhn") await page.keyboard.press(key);
    await page.mouse.click(399, 389);
    await played("othello", 2);
  },

  async "two tabs keep both their games, in lasting storage"(
    { context, page, played, records, settle },
    site,
  ) {
    await page.evaluate(() => (window.navigator.storage.persist = () => (window.asked = true)));
    await page.keyboard.press("4");
    await played("tictactoe", 1);
    const other = await site.tabIn(context);
    await other.open();
    for (const key of "n0") await other.page.keyboard.press(key);
    await other.settle();
    await page.bringToFront();
    await page.keyboard.press("8");
    await settle();
    const games = [...(await records("unfinished")), ...(await records("earlier"))];
    assert.deepEqual(games.map((it) => it.moves.join(" ")).sort(), ["0", "4 8"]);
    assert.ok(await page.evaluate(() => window.asked));
  },

  async "two tabs that go on with one game keep both its lines"(
    { context, page, played, records, settle },
    site,
  ) {
    await page.keyboard.press("4");
    await played("tictactoe", 1);
    const other = await site.tabIn(context);
    await other.open();
    await other.page.keyboard.press("0");
    await other.played("tictactoe", 2);
    await page.bringToFront();
    await page.keyboard.press("8");
    await settle();
    const games = [...(await records("unfinished")), ...(await records("earlier"))];
    assert.deepEqual(games.map((it) => it.moves.join(" ")).sort(), ["4 0", "4 8"]);
  },
};

const atTheBoard = (test) => async (site) => {
  const tab = await site.visitor();
  // With no service worker, every download reaches the site.
  site.changed["offline.js"] = "";
  await tab.choose(PEOPLE);
  await test(tab, site);
};

module.exports = Object.fromEntries(
  Object.entries(TESTS).map(([name, test]) => [name, atTheBoard(test)]),
);
