// Tests a server's pages in Chromium, on loopback.
// Run it with `scripts/check-pages.sh --play PROGRAM [SCREENSHOTS]`. $ONLY picks tests by name.

const { launchChromium } = require("./browser.cjs");
const { World } = require("./guest/world.cjs");

/** @type {Record<string, (world: World) => Promise<void>>} */
const TESTS = {
  ...require("./guest/games.cjs"),
  ...require("./guest/presses.cjs"),
  ...require("./guest/outages.cjs"),
  ...require("./guest/seats.cjs"),
  ...require("./guest/screens.cjs"),
  ...require("./guest/proxy.cjs"),
};

async function main() {
  const [program = "noughts", screenshots] = process.argv.slice(2);
  const browser = await launchChromium(["--disable-gpu"]);
  for (const [name, test] of Object.entries(TESTS)) {
    if (!name.match(process.env.ONLY ?? "")) continue;
    const world = new World(browser, program, screenshots);
    try {
      await test(world);
      world.assertNoFaults();
      console.log(`ok: ${name}`);
    } catch (error) {
      console.error(`FAILED: ${name}\n`, error, world.faults);
      await world.shootAll(`failed-${name.replaceAll(/\W+/g, "-")}`);
      process.exitCode = 1;
    } finally {
      await world.end();
    }
  }
  await browser.close();
}

main();
