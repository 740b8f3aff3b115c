// A static host for the browser build, and the tabs that one test opens on it.

const { once } = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { newTab } = require("./tab.cjs");

const CHROMIUM_ARGS = [
  "--enable-unsafe-swiftshader",
  "--autoplay-policy=document-user-activation-required",
];
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".txt": "text/plain; charset=utf-8",
};
/** The game must not take it that it has a site to itself. */
const BASE = "/games/noughts/";

class Site {
  /** Errors that a page did not catch. */
  faults = [];
  /** The files that were asked for. */
  requests = [];
  /** Texts that are served in place of files. */
  changed = {};
  isDown = false;
  tabs = [];
  /** Contexts and browsers. */
  toClose = [];

  constructor(browser, folder, screenshots) {
    Object.assign(this, { browser, folder, screenshots });
    this.server = http.createServer((request, response) => this.answer(request, response));
  }

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.server.address().port}${BASE}`;
  }

  answer(request, response) {
    if (this.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url, this.url);
    if (pathname === "/elsewhere.html") return response.end("<!doctype html>Another page");
    const name = pathname.slice(BASE.length) || "index.html";
    const file = path.join(this.folder, name);
    if (!pathname.startsWith(BASE) || !fs.existsSync(file)) return response.writeHead(404).end();
    this.requests.push(name);
    response.setHeader("content-type", TYPES[path.extname(file)] ?? "application/octet-stream");
    response.end(this.changed[name] ?? fs.readFileSync(file));
  }

  /** A tab of a new player. */
  async visitor(options = {}, browser = this.browser) {
    const context = await browser.newContext({ viewport: { width: 600, height: 712 }, ...options });
    this.toClose.push(context);
    return this.tabIn(context);
  }

  async tabIn(context) {
    this.tabs.push(await newTab(context, this));
    return this.tabs.at(-1);
  }

  async end() {
    for (const it of this.toClose.reverse()) await it.close();
    this.server.closeAllConnections();
    this.server.close();
  }
}

module.exports = { CHROMIUM_ARGS, Site };
