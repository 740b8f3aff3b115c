// Plays the browser build in Chromium, served on loopback, and checks the results.
// Run it with `scripts/check-pages.sh --site FOLDER [SCREENSHOTS]`.

const assert = require("node:assert/strict");
const { once } = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { launchChromium } = require("./browser.cjs");

const CHECKS = ["games", "touch", "manners"];
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".txt": "text/plain" };

const [folder, screenshots] = process.argv.slice(2);
const site = { screenshots, faults: [], isDown: false };

const server = http.createServer((request, response) => {
  const file = path.join(folder, path.basename(request.url) || "index.html");
  if (site.isDown || !fs.existsSync(file)) return response.writeHead(404).end();
  response.setHeader("content-type", TYPES[path.extname(file)] ?? "application/octet-stream");
  response.end(fs.readFileSync(file));
});

async function main() {
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}/`;
  const browser = await launchChromium([
    "--enable-unsafe-swiftshader",
    "--autoplay-policy=document-user-activation-required",
  ]);
  for (const name of process.env.CHECKS?.split(" ") ?? CHECKS) {
    console.log(name);
    await require(`./web-${name}.cjs`)(browser, site);
    assert.deepEqual(site.faults, []);
  }
  await browser.close();
  console.log("The browser build plays.");
}

main().then(
  () => process.exit(0),
  (error) => {
    console.error(error);
    process.exit(1);
  },
);
