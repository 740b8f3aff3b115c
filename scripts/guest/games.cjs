// Whole games: from the front page to the review, and against a terminal.

/** @import { Guest } from "./guest.cjs" */
/** @import { World } from "./world.cjs" */

const assert = require("node:assert/strict");
const { playInTurn } = require("./guest.cjs");

const MARKUP = `<img src=x onerror=alert(1)><b>"&amp;`;

/** After this many moves the second player resigns, which keeps the reviews short. */
const MOST_MOVES = 24;

/**
 * Plays seeded moves, the longest where a move has hops.
 * @param {[Guest, Guest]} players
 */
async function playOut([first, second]) {
  let seed = 1;
  while (first.state.shown.turn && first.state.step < MOST_MOVES) {
    const { step, shown } = first.state;
    const mover = shown.turn === "first" ? first : second;
    await mover.hears((state) => state.step === step);
    seed = (seed * 48271) % 2147483647;
    const most = Math.max(...shown.scene.choices.map((choice) => choice.path.length));
    const choices = shown.scene.choices.filter((choice) => choice.path.length === most);
    await mover.play(choices[seed % choices.length]?.move ?? "");
    await first.hears((state) => state.step > step);
  }
}

/**
 * Presses Download, and gives the file.
 * @param {Guest} guest
 */
async function download(guest) {
  const [file] = await Promise.all([guest.page.waitForEvent("download"), guest.press("Download")]);
  const text = (await (await file.createReadStream()).toArray()).join("");
  return { name: file.suggestedFilename(), text };
}

/** @type {Record<string, (world: World) => Promise<void>>} */
module.exports = {
  async "two phones take every game from the front page to its review"(world) {
    const { address } = await world.serve();
    const [host, friend] = [await world.guest("small"), await world.guest("phone")];
    await host.page.goto(address);
    await host.page.locator("#new").waitFor();
    const games = await host.page.locator("#games label").allInnerTexts();
    assert(games.length >= 4);
    for (const game of games.filter((title) => title.match(process.env.GAME ?? ""))) {
      await friend.open(await host.create(address, { game, clock: "10+5" }));
      await host.settles();
      await playOut([host, friend]);
      await host.fits(`${game}-small`);
      if (host.state.shown.turn)
        for (let times = 0; times < 2; times += 1) await friend.press("Resign");
      await host.hears((state) => state.shown.result);
      await friend.sees("#status", host.state.shown.result ?? "");
      await friend.press("Review");
      await friend.page.locator("#graph .curve").waitFor({ state: "attached", timeout: 300_000 });
      await friend.fits(`${game}-review`);
      const file = await download(friend);
      const replay = world.start(["replay", file.name.split("-")[0] ?? ""]);
      replay.child.stdin.end(file.text);
      await replay.said(new RegExp(`^${host.state.shown.result?.split(" ")[0]}`));
    }
  },

  async "a game is stepped through, reviewed and still downloaded after a rematch"(world) {
    const { server, host, friend } = await world.pair();
    await playInTurn([host, friend], "0 8 6 3");
    await friend.press("Previous move");
    await friend.sees("#status", "Move 3 of 4");
    await friend.page.getByLabel("3, empty").waitFor();
    await host.play("2");
    await friend.sees("#status", "Your move");
    await playInTurn([friend, host], "1 4");
    await friend.press("Review");
    await friend.sees("#status", "Move 2: O played cell 8 (blunder)");
    assert((await friend.page.locator("#art .idea").count()) > 0);
    await host.press("Rematch");
    await friend.fits("review-with-offer");
    await friend.press("Accept");
    await friend.sees("#note", "You play X.");

    await server.kill();
    await world.serve(server.address);
    await friend.open(friend.page.url());
    await friend.press("Menu");
    await friend.press("Games in this room");
    await friend.fits("games");
    await friend.press(/^Game 1/);
    await friend.sees("#note", "X wins");
    assert.match(
      (await download(friend)).text,
      /\[Result "1-0"\][^]*1\. 0 8 2\. 6 3 3\. 2 1 4\. 4/,
    );
    await friend.press("Review");
    await friend.sees("#status", "Blunder");
    const metrics = await (await fetch(`${server.address}/metrics`)).text();
    assert.match(metrics, /^noughts_reviews_total 0$/m, "the stored review was used");
    await friend.press("Close");
    await friend.sees("#status", "Your move");
  },

  async "the front page lists the visitor's own games, and whose move it is"(world) {
    const { server, host, friend } = await world.pair({ game: "Othello", side: "White" });
    await friend.play("f5");
    await host.create(server.address, { game: "Checkers" });
    await host.page.goto(server.address);
    await host.sees("#yours a", /Checkers.*Waiting for a friend/);
    await host.sees("#yours a", /Othello.*Against.*Black.*Your move/);
    await host.fits("front-with-games");
    await host.page.getByRole("link", { name: /Othello/ }).tap();
    await host.sees("#status", "Your move");
  },

  async "a phone plays a terminal, and is told when that host has left"(world) {
    const place = ["--terminal", "--bind", "127.0.0.1", "--clock", "5+3"];
    const host = world.start(["host", "tictactoe", ...place, "--name", MARKUP]);
    const link = await host.said(/^http:\S+$/m);
    const guest = await world.guest("phone");
    const { page } = guest;
    await page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) {
        Object.assign(window, { lastAudio: this.context });
        start.call(this, at);
      };
    });
    await guest.open(link);
    assert.equal(await guest.reads("#first .name"), MARKUP);
    assert.equal(await guest.reads("#second .clock"), "5:00");
    await guest.touchCell("0");
    await guest.sees("#remark", "It is not your turn.");
    await page.waitForFunction(() => Reflect.get(window, "lastAudio")?.state === "running", null, {
      polling: 50,
    });
    await guest.press("Change your name");
    await page.locator("#name").fill("<script>Zoë</script>");
    await guest.press("Save");
    await host.said(/O \(<script>Zoë<\/script>\)/);

    host.type("4");
    await guest.sees("#note", MARKUP);
    await guest.sees("#second .clock.running", "4:5");
    assert.equal(await page.locator("main img, main script, .name *, #note *").count(), 0);
    await guest.touchCell("4");
    await guest.sees("#remark", "Cell 4 is taken");
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Enter");
    await host.said(/O plays 1/);
    await guest.press("Take back");
    await host.said(/asks to take back/);
    await guest.press("Withdraw");
    await host.said(/no longer asks/);
    host.type("resign");
    await guest.sees("#status", "O wins by resignation");
    await guest.press("Review");
    await page.locator("#graph .curve").waitFor({ state: "attached" });
    await guest.press("Close");
    const stranger = await world.guest("small");
    await stranger.page.goto(new URL(link).origin);
    await stranger.sees("p", "hosts only their game");

    host.type("quit");
    await guest.sees("#note", "The host has left");
    await guest.fits("host-left");
    assert.match((await download(guest)).text, /1\. 4 1 0-1/);
  },
};
