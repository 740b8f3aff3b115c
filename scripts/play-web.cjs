// Tests the browser build, served on loopback.
// Run it with `scripts/check-pages.sh --site FOLDER [SCREENSHOTS]`. $ONLY picks tests by name.

const assert = require("node:assert/strict");
const { launchChromium, launchFirefox } = require("./browser.cjs");
const { CHROMIUM_ARGS, Site } = require("./web/site.cjs");

const { FIREFOX, ONLY = "" } = process.env;

/** @type {Record<string, (site: Site) => Promise<void>>} */
const TESTS = {
  ...require("./web/games.cjs"),
  ...require("./web/manners.cjs"),
  ...require("./web/offline.cjs"),
  // These speak Chromium's own protocol.
  ...(FIREFOX ? {} : { ...require("./web/install.cjs"), ...require("./web/touch.cjs") }),
};

async function main() {
  const [folder, screenshots] = process.argv.slice(2);
  const browser = await (FIREFOX ? launchFirefox(FIREFOX) : launchChromium(CHROMIUM_ARGS));
  for (const [name, test] of Object.entries(TESTS)) {
    if (!name.match(ONLY)) continue;
    const site = new Site(browser, folder, screenshots);
    try {
      await site.start();
      await test(site);
      assert.deepEqual(site.faults, []);
      console.log(`ok: ${name}`);
    } catch (error) {
      console.error(`FAILED: ${name}\n`, error, site.faults);
      await site.tabs
        .at(-1)
        ?.shoot(`failed-${name.replaceAll(/\W+/g, "-")}`)
        .catch(console.error);
      process.exitCode = 1;
    } finally {
      await site.end();
    }
  }
  await browser.close();
}

main();
