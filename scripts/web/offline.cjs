// The service worker: no network, the languages that it keeps, and a new build.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { until } = require("../browser.cjs");

const JAPANESE = ["Noto-ja-Bold.otf", "Noto-ja-Regular.otf", "ja.ftl"].map(
  (it) => `languages/${it}`,
);

const languagesIn = (files) => files.filter((it) => it.startsWith("languages/")).sort();

/** Waits for a build to be kept with exactly these files of languages. */
async function kept({ page }, site, languages, build = "") {
  await page.evaluate(async () => void (await window.navigator.serviceWorker.ready));
  const list = async (ending) => {
    const name = (await window.caches.keys()).find((it) => it.endsWith(ending));
    return name ? (await (await window.caches.open(name)).keys()).map((it) => it.url) : [];
  };
  await until(
    async () => {
      const files = (await page.evaluate(list, build)).map((it) => it.replace(site.url, ""));
      return files.includes("index.html") && `${languagesIn(files)}` === `${languages}`;
    },
    () => `the build to be kept, with [${languages}]`,
  );
}

/** The title of a game's window is in its language. */
const speaks = ({ page }, title) =>
  page.waitForFunction((it) => window.document.title.includes(it), title);

module.exports = {
  async "it starts with no network, and English fetches no language"(site) {
    const tab = await site.visitor({ locale: "en-GB" });
    await tab.choose({ game: "tictactoe" });
    await kept(tab, site, []);
    assert.deepEqual(languagesIn(site.requests), []);
    site.isDown = true;
    await tab.open();
    await tab.page.keyboard.press("0");
    await tab.played("tictactoe", 2);
  },

  async "the language of a first visit works offline, also in the next build"(site) {
    const first = await site.visitor({ locale: "ja-JP" });
    await first.choose({ game: "connect4" });
    await speaks(first, "四目並べ");
    await kept(first, site, JAPANESE);
    assert.deepEqual(languagesIn(site.requests), JAPANESE);
    site.isDown = true;
    await first.open();
    await speaks(first, "四目並べ");
    await first.page.keyboard.press("?");
    await first.shoot("japanese");

    const read = (name) => fs.readFileSync(path.join(site.folder, name), "utf8");
    site.changed["offline.js"] = read("offline.js").replace(/BUILD = "\d+"/, 'BUILD = "next"');
    site.changed["languages/ja.ftl"] = read("languages/ja.ftl").replaceAll("四目並べ", "Next");
    site.isDown = false;
    await first.page.evaluate(
      async () => void (await (await window.navigator.serviceWorker.ready).update()),
    );
    await kept(first, site, JAPANESE, "next");
    // The new build takes over when no page of the old one is open.
    await first.page.goto(new URL("/elsewhere.html", site.url).href);
    await until(
      () => first.page.evaluate(async () => (await window.caches.keys()).length === 1),
      () => "the old build to go",
    );
    site.isDown = true;
    await first.open();
    await speaks(first, "Next");
  },

  async "a language that cannot be fetched leaves the game in English"(site) {
    const tab = await site.visitor({ locale: "en-GB" });
    await tab.choose({ game: "connect4" });
    await kept(tab, site, []);
    await tab.page.evaluate(() => {
      const settings = JSON.parse(window.localStorage.getItem("noughts/settings.json"));
      window.localStorage.setItem(
        "noughts/settings.json",
        JSON.stringify({ ...settings, language: "de" }),
      );
    });
    site.isDown = true;
    await tab.open();
    await speaks(tab, "Connect Four");
  },
};
