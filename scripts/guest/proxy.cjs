// The manual's set-up of nginx, TLS and two servers, with only its ports and paths changed.

/** @import { AddressInfo } from "node:net" */
/** @import { World } from "./world.cjs" */

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const https = require("node:https");
const net = require("node:net");
const path = require("node:path");
const { until } = require("../browser.cjs");
const { playInTurn } = require("./guest.cjs");

async function freePort() {
  const listener = net.createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = /** @type {AddressInfo} */ (listener.address());
  await once(listener.close(), "close");
  return port;
}

/**
 * @param {World} world
 * @param {string[]} servers
 */
async function startNginx(world, servers) {
  const { home } = world;
  const subject = "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1";
  const leaf = "-addext basicConstraints=critical,CA:FALSE -keyout key.pem -out fullchain.pem";
  const request = `req -x509 -newkey rsa:2048 -nodes -days 1 ${subject} ${leaf}`;
  execFileSync("openssl", request.split(" "), { cwd: home, stdio: "ignore" });
  world.env.SSL_CERT_FILE = path.join(home, "fullchain.pem");

  const manual = fs.readFileSync(path.join(__dirname, "../../docs/server.md"), "utf8");
  const port = await freePort();
  const sample = (manual.match(/```nginx\n([^]*?)```/)?.[1] ?? "")
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll(/\/etc\/ssl\/example\.org|\/var\/log\/nginx/g, home)
    .replaceAll(/127\.0\.0\.1:(3339|3340)/g, (_, old) => new URL(servers[old - 3339] ?? "").host);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const temporary = folders.map((name) => `${name}_temp_path ${home}/${name};`).join("\n");
  const top = `daemon off; master_process off; pid ${home}/pid; error_log ${home}/error.log;`;
  const config = path.join(home, "nginx.conf");
  fs.writeFileSync(config, `${top} events {} http { ${temporary}\n${sample} }`);
  const nginx = world.start(
    ["-e", "stderr", "-p", home, "-c", config],
    process.env.NGINX ?? "nginx",
  );
  await until(
    () => fs.existsSync(path.join(home, "pid")) || nginx.child.exitCode,
    () => "nginx",
  );
  if (nginx.child.exitCode) assert.fail(await nginx.said(/[^]+/));
  return `https://127.0.0.1:${port}`;
}

/**
 * Says hello on a room's socket, as a client that leaves the id as it was written.
 * @param {string} socketPath
 */
function greet(socketPath) {
  const socket = new WebSocket(`wss://${location.host}${socketPath}`);
  socket.onopen = () =>
    socket.send(JSON.stringify({ type: "hello", version: 1, token: "z".repeat(32) }));
  return new Promise((heard) => {
    socket.onmessage = ({ data }) => (heard(JSON.parse(data).type), socket.close());
    socket.onerror = () => heard("error");
  });
}

/** @type {Record<string, (world: World) => Promise<void>>} */
module.exports = {
  async "the manual's nginx, TLS and two servers work from the front page on"(world) {
    const servers = [
      await world.serve(undefined, "a.redb"),
      await world.serve(undefined, "b.redb"),
    ];
    const address = await startNginx(
      world,
      servers.map((it) => it.address),
    );
    const ca = fs.readFileSync(path.join(world.home, "fullchain.pem"));
    const status = async (/** @type {string} */ url) =>
      (await once(https.get(url, { ca, agent: false }), "response"))[0].resume().statusCode;
    const counts = () =>
      Promise.all(
        servers.map(async (it) => (await (await fetch(`${it.address}/health`)).json()).rooms),
      );

    const [host, friend] = [await world.guest("small"), await world.guest("phone")];
    /** @type {string[]} */
    const links = [];
    while (links.length < 4 || (await counts()).includes(0)) {
      const link = await host.create(address, { clock: "5+3" });
      links.push(link);
      await friend.open(link.replace(/\w+$/, (id) => id.toUpperCase()));
      await friend.sees("#note", "You play O.");
      const shouted = `/r/${link.slice(-20).toUpperCase()}/ws`;
      assert.equal(await friend.page.evaluate(greet, shouted), "welcome");
    }
    await host.settles();
    await playInTurn([host, friend], "0 8 6 3 2 1 4");
    await friend.press("Review");
    await friend.sees("#status", "Blunder");
    await world.start(["join", host.page.url(), "--terminal"]).said(/you are watching/);
    await host.press("All games");
    await host.sees("#yours a", "X wins");
    assert.equal(await host.page.locator("#yours a").count(), links.length);
    assert.equal(await status(`${address}/metrics`), 404);

    // With one server down, the front page and the other server's rooms go on.
    const [lost] = await counts();
    await servers[0]?.kill();
    for (let times = 0; times < 4; times += 1) assert.equal(await status(address), 200);
    const statuses = await Promise.all(links.map((link) => status(`${link}/games`)));
    assert.equal(statuses.filter((it) => it === 502).length, lost);
    const logs = fs.readdirSync(world.home).filter((name) => name.endsWith(".log"));
    const logged = logs.map((name) => fs.readFileSync(path.join(world.home, name))).join("");
    assert.match(logged, /502/);
    for (const link of links) assert(!logged.toLowerCase().includes(link.slice(-20)), logged);
  },
};
