// Chromium offers to install the page as an app.

const assert = require("node:assert/strict");
const { chromium } = require("playwright-core");
const { chromiumOptions } = require("../browser.cjs");
const { CHROMIUM_ARGS } = require("./site.cjs");

module.exports = {
  async "it can be installed as an app"(site) {
    // Any other context is a private window, from which nothing can be installed.
    const context = await chromium.launchPersistentContext("", chromiumOptions(CHROMIUM_ARGS));
    site.toClose.push(context);
    const { page, open } = await site.tabIn(context);
    await open();
    const devtools = await context.newCDPSession(page);
    assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);
    assert.deepEqual(await devtools.send("Page.getInstallabilityErrors"), {
      installabilityErrors: [],
    });
  },
};
