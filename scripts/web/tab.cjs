// One tab of the browser build, as the tests use it.

const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const { until } = require("../browser.cjs");

async function newTab(context, site) {
  const page = await context.newPage();
  page.on("pageerror", (error) => site.faults.push(error));

  /** The game takes one input a frame, so this waits until it has had time for all that was sent. */
  const settle = () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 12; frame += 1) await new Promise(window.requestAnimationFrame);
    });
  const open = async () => {
    await page.goto(site.url);
    await page.locator("#loading").waitFor({ state: "hidden", timeout: 120_000 });
    await settle();
  };
  const records = (folder) =>
    page.evaluate(
      (start) =>
        Object.entries(window.localStorage)
          .filter(([key]) => key.startsWith(start))
          .map(([, text]) => JSON.parse(text)),
      `noughts/${folder}/`,
    );
  const saved = async (folder, game) => (await records(folder)).find((it) => it.game === game);

  return {
    context,
    page,
    open,
    settle,
    records,
    saved,

    /** Waits for the unfinished game of a kind to have so many moves, and gives it. */
    played: (game, plies) =>
      until(
        async () => {
          const record = await saved("unfinished", game);
          return record?.moves.length === plies && record;
        },
        () => `move ${plies} of ${game} ${site.faults}`,
      ),

    /** Starts afresh, on a game with these choices. */
    async choose(choices, more = {}) {
      await page.goto(`${site.url}OFL.txt`);
      await page.evaluate(
        (settings) => {
          window.localStorage.clear();
          window.localStorage.setItem("noughts/settings.json", JSON.stringify(settings));
        },
        { version: 1, choices: [{ seats: ["human", "expert"], ...choices }], ...more },
      );
      await open();
    },

    async shoot(name) {
      if (!site.screenshots) return;
      await sleep(1000);
      await page.screenshot({ path: path.join(site.screenshots, `web-${name}.png`) });
    },
  };
}

module.exports = { newTab };
