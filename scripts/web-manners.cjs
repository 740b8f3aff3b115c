// The page as a guest of the browser: its keys, Back, the clipboard, two tabs, and no network.

const assert = require("node:assert/strict");
const { until } = require("./browser.cjs");
const { newTab } = require("./web-tab.cjs");

const PEOPLE = { game: "tictactoe", seats: ["human", "human"] };

const CHECKS = {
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
    await page.evaluate(() => {
      const clipboardData = new window.DataTransfer();
      clipboardData.setData("text", "0 4 8");
      window.dispatchEvent(new window.ClipboardEvent("paste", { clipboardData }));
    });
    await played("tictactoe", 3);
  },

  async "a dropped file opens"({ page, played }) {
    await page.evaluate(() => {
      const dataTransfer = new window.DataTransfer();
      dataTransfer.items.add(new window.File(['[GameType "21"]\n1. 11-15 23-19 *'], "a.pdn"));
      window.dispatchEvent(new window.DragEvent("drop", { dataTransfer }));
    });
    await played("checkers", 2);
  },

  async "cancelled hints need no download"({ page, choose, played }, context) {
    await choose({ game: "othello" });
    await context.route("**/*.js", (route) => route.abort());
    for (const key of "hnhnhn") await page.keyboard.press(key);
    await page.mouse.click(399, 389);
    await played("othello", 2);
  },

  async "two tabs keep both their games, in lasting storage"(
    { page, played, records, settle },
    context,
    site,
  ) {
    await page.evaluate(() => (window.navigator.storage.persist = () => (window.asked = true)));
    await page.keyboard.press("4");
    await played("tictactoe", 1);
    const other = await newTab(context, site);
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

  async "it starts with no network"({ page, choose, open, played }, context, site) {
    await choose({ game: "tictactoe" });
    await until(
      () =>
        page.evaluate(
          async () => (await window.navigator.serviceWorker.ready).active.state === "activated",
        ),
      () => "the service worker",
    );
    site.isDown = true;
    await open();
    await page.keyboard.press("0");
    await played("tictactoe", 2);
    site.isDown = false;
  },
};

module.exports = async function manners(browser, site) {
  for (const [name, check] of Object.entries(CHECKS)) {
    const serviceWorkers = name.includes("no network") ? "allow" : "block";
    const context = await browser.newContext({
      viewport: { width: 600, height: 712 },
      serviceWorkers,
    });
    const tab = await newTab(context, site);
    await tab.choose(PEOPLE);
    await check(tab, context, site);
    await context.close();
    console.log(`  ${name}`);
  }
};
