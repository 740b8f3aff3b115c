// What the scripts that drive Chromium share.

const { spawnSync } = require("node:child_process");
const { setTimeout: sleep } = require("node:timers/promises");
const { chromium } = require("playwright-core");

/**
 * Chromium is found on PATH, or in $CHROMIUM.
 * @param {string[]} args
 */
function launchChromium(args) {
  const onPath = spawnSync("sh", ["-c", "command -v chromium || command -v google-chrome"]);
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? `${onPath.stdout}`.trim(),
    args: ["--disable-quic", "--disable-background-networking", ...args],
  });
}

/**
 * @template T
 * @param {() => T} condition
 * @param {() => string} describe
 */
async function until(condition, describe) {
  for (let tries = 0; tries < 3000; tries += 1) {
    const value = await condition();
    if (value) return value;
    await sleep(10);
  }
  throw new Error(`Gave up waiting for ${describe()}`);
}

module.exports = { launchChromium, until };
