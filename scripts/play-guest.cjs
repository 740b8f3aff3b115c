// Plays every game for two on the guest page in Chromium, against a server on loopback.
// Run it with `scripts/check-pages.sh --play PROGRAM [SCREENSHOTS]`.

const assert = require("node:assert/strict");
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { launchChromium, until } = require("./browser.cjs");

const [program, screenshots] = process.argv.slice(2);
const MARKUP = `<img src=x onerror=alert(1)><b>"&amp;`;
const PHONE = {
  viewport: { width: 375, height: 667 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
const DESK = { viewport: { width: 1100, height: 700 }, colorScheme: "dark" };

const home = fs.mkdtempSync(path.join(os.tmpdir(), "noughts-guest-"));
const children = [];
const faults = [];

/** Starts the program. `said(pattern)` waits until its output matches. */
function start(...args) {
  const child = spawn(program, args, { env: { ...process.env, NOUGHTS_HOME: home } });
  children.push(child);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const said = (pattern) =>
    until(
      () => output.match(pattern)?.[0],
      () => `${pattern} in ${output}`,
    );
  return { child, said, type: (line) => child.stdin.write(`${line}\n`) };
}

/** A person with a browser of their own. */
class Guest {
  /** The last state that the page was sent. */
  state = null;

  static async arrive(browser, device, link) {
    const guest = new Guest();
    const page = (guest.page = await (await browser.newContext(device)).newPage());
    guest.touch = device.hasTouch ? "tap" : "click";
    page.on("pageerror", (error) => faults.push(error));
    page.on("dialog", (dialog) => faults.push(`a dialog opened: ${dialog.message()}`));
    page.on("console", (line) => {
      if (line.type() === "error" && !line.text().includes("WebSocket")) faults.push(line.text());
    });
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => {
        const report = JSON.parse(payload);
        if (report.type === "state") guest.state = report;
      }),
    );
    await page.addInitScript(() => {
      const { start: begin } = window.OscillatorNode.prototype;
      window.OscillatorNode.prototype.start = function (at) {
        window.lastAudio = this.context;
        begin.call(this, at);
      };
    });
    await page.goto(link);
    await guest.sees("#status", /^(?!Connecting)/);
    return guest;
  }

  sees(selector, hasText) {
    return this.page.locator(selector, { hasText }).first().waitFor();
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true })[this.touch]();
  }

  /** Touches the cell that a screen reader would call by this spot's name. */
  async touchCell({ row, column }) {
    const { cells, columns } = this.state.shown.scene;
    const label = new RegExp(`^(column )?${cells[row * columns + column].name},`);
    const box = await this.page.getByLabel(label).first().boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await (this.touch === "tap" ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async shoot(name) {
    if (!screenshots) return;
    await this.page.screenshot({
      path: path.join(screenshots, `${name}.png`),
      animations: "disabled",
    });
  }
}

/** A terminal hosts, and a phone plays it through all that can happen in a room. */
async function againstTheTerminal(browser) {
  const hosting = ["host", "tictactoe", "--terminal", "--bind", "127.0.0.1", "--name", MARKUP];
  let host = start(...hosting);
  const link = await host.said(/^http:\S+$/m);
  const guest = await Guest.arrive(browser, PHONE, link);
  const { page } = guest;
  assert.equal(await page.locator("#first .name").textContent(), MARKUP);

  await guest.touchCell({ row: 0, column: 0 });
  await guest.sees("#note", "It is not your turn.");
  await page.waitForFunction(() => window.lastAudio?.state === "running", null, { polling: 50 });
  await guest.press("Change your name");
  await page.getByLabel("Your name", { exact: true }).last().fill("<script>Zoë</script>");
  await guest.shoot("name");
  await guest.press("Save");
  await host.said(/O \(<script>Zoë<\/script>\)/);

  host.type("4");
  await guest.sees("#note", MARKUP);
  assert.equal(await page.locator("main img, main script, .name *, #note *").count(), 0);
  await guest.touchCell({ row: 1, column: 1 });
  await guest.sees("#note", "Cell 4 is taken");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await host.said(/O plays 1/);
  await guest.press("Take back");
  await host.said(/asks to take back/);
  host.type("y");
  await guest.sees("#note", "taken back");
  host.type("draw");
  await guest.sees("#note", "offers a draw");
  await guest.shoot("offer");
  await guest.press("Decline");
  await host.said(/declines the draw/);

  await page.reload();
  await guest.sees("#status", "Your move");
  host.child.kill("SIGKILL");
  await guest.sees("#status", "Reconnecting");
  await guest.touchCell({ row: 0, column: 2 });
  await guest.shoot("reconnecting");
  host = start(...hosting);
  assert.equal(await host.said(/^http:\S+$/m), link);
  await guest.sees("#note", "You played 2.");

  host.type("0");
  await guest.sees("#status", "Your move");
  await page.getByRole("gridcell").first().press("5");
  host.type("8");
  await guest.sees("#status", "X wins");
  await host.said(/^X wins$/m);
  await guest.shoot("tictactoe-end");

  await guest.press("Rematch");
  await host.said(/offers a rematch/);
  host.type("y");
  await guest.sees("#note", "You play X.");
  const watcher = await Guest.arrive(
    browser,
    { ...PHONE, viewport: { width: 667, height: 375 } },
    link,
  );
  await guest.sees("#watchers", "1 watching");
  await watcher.shoot("watcher");
  await guest.press("Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).tap();
  await host.said(/^O wins by resignation$/m);
  await watcher.sees("#status", "O wins by resignation");

  await watcher.page.goto(link.replace(/\w+$/, "0".repeat(20)));
  await watcher.sees("#note", "There is no game at this link");
  await watcher.shoot("no-room");
  await Promise.all([page.close(), watcher.page.close()]);
}

/** A phone and a desktop play a whole game, touching the cells of moves that the server lists. */
async function betweenBrowsers(browser, server, game) {
  // The room is made by a terminal, whose seat the desktop then takes over by its token.
  const host = start("host", game, "--terminal", "--server", server, "--name", "Ann");
  const link = await host.said(/^http:\S+$|for one player/m);
  if (link === "for one player") return;
  host.type("quit");
  await once(host.child, "exit");
  const { token } = fs
    .readdirSync(path.join(home, "online"))
    .map((seat) => JSON.parse(fs.readFileSync(path.join(home, "online", seat, "ticket.json"))))
    .find((ticket) => ticket.link === link);
  const localStorage = [{ name: `noughts:seat:${new URL(link).pathname}`, value: token }];
  const storageState = { cookies: [], origins: [{ origin: server, localStorage }] };
  const first = await Guest.arrive(browser, { ...DESK, storageState }, link);
  const second = await Guest.arrive(browser, PHONE, link);

  let [seed, moves, longest] = [1, 0, 0];
  for (; first.state.shown.turn; moves += 1) {
    const { step, shown } = first.state;
    const mover = shown.turn === "first" ? first : second;
    await until(
      () => mover.state.step === step,
      () => "the mover's state",
    );
    await mover.page.locator("#cells .open").first().waitFor();
    seed = (seed * 48271) % 2147483647;
    const most = Math.max(...shown.scene.choices.map((choice) => choice.path.length));
    const choices = shown.scene.choices.filter((choice) => choice.path.length === most);
    const { move, path: hops } = choices[seed % choices.length];
    for (const [at, hop] of hops.entries()) {
      if (at > 1 && hops.length > longest) await mover.shoot(`${game}-hops`);
      await mover.touchCell(hop);
    }
    longest = Math.max(longest, hops.length);
    await until(
      () => first.state.step > step,
      () => `${game} move ${move}`,
    );
    assert.equal(first.state.shown.last[0].mv, move);
    if (moves === 10) await second.shoot(`${game}-phone`);
  }
  const { result } = first.state.shown;
  await Promise.all([first.sees("#status", result), second.sees("#status", result)]);
  await first.shoot(`${game}-desk`);
  await Promise.all([first.page.close(), second.page.close()]);
  console.log(`${game}: ${result} after ${moves} moves`);
}

async function main() {
  if (screenshots) fs.mkdirSync(screenshots, { recursive: true });
  const browser = await launchChromium(["--disable-gpu"]);
  try {
    await againstTheTerminal(browser);
    console.log("tictactoe: played against the terminal");
    const server = await start("serve", "--bind", "127.0.0.1", "--port", "0").said(
      /http:\S+(?=\n)/,
    );
    // The refusal of an unknown game lists them all.
    const games = await start("host", "?").said(/(?<=games: )[^)]+(?=\))/);
    for (const game of games.split(", ")) await betweenBrowsers(browser, server, game);
    assert.deepEqual(faults, []);
  } finally {
    const running = children.filter((child) => child.kill("SIGKILL"));
    await Promise.all([browser.close(), ...running.map((child) => once(child, "exit"))]);
    fs.rmSync(home, { recursive: true });
  }
}

main();
