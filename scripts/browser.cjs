// What the scripts that drive a browser share.

const { spawnSync } = require("node:child_process");
const { setTimeout: sleep } = require("node:timers/promises");
const { chromium } = require("playwright-core");

/** @param {string[]} names */
function onPath(names) {
  const search = names.map((name) => `command -v ${name}`).join(" || ");
  return `${spawnSync("sh", ["-c", search]).stdout}`.trim();
}

/**
 * Chromium is found on PATH, or in $CHROMIUM.
 * @param {string[]} args
 */
function chromiumOptions(args) {
  return {
    executablePath: process.env.CHROMIUM ?? onPath(["chromium", "google-chrome"]),
    args: ["--disable-quic", "--disable-background-networking", ...args],
  };
}

/** @param {string[]} args */
function launchChromium(args) {
  return chromium.launch(chromiumOptions(args));
}

/**
 * It has WebGL only on a display.
 * @param {string} program
 */
function launchFirefox(program) {
  // Later versions of Playwright send commands that Firefox's long-term release lacks.
  const { firefox } = require("playwright-for-firefox");
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: onPath([program]),
    headless: false,
    firefoxUserPrefs: { "webgl.force-enabled": true },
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

module.exports = { chromiumOptions, launchChromium, launchFirefox, until };
