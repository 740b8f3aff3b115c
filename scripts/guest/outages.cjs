// The server stalls, dies and comes back.

/** @import { World } from "./world.cjs" */

const assert = require("node:assert/strict");
const { setTimeout: sleep } = require("node:timers/promises");
const { playInTurn } = require("./guest.cjs");

/** @type {Record<string, (world: World) => Promise<void>>} */
module.exports = {
  async "a move that is not sent looks so, and can be changed or cancelled"(world) {
    const { server, host, friend } = await world.pair();
    await host.play("4");
    await server.kill();
    await friend.sees("#status", "Reconnecting");
    await friend.touchCell("0");
    await friend.sees("#question", "0 is not sent yet");
    await friend.press("Cancel move");
    assert.equal(await friend.page.locator("#art .unsent").count(), 0);
    for (const cell of ["1", "4", "2"]) await friend.touchCell(cell);
    await friend.page.getByLabel("2, empty, not sent yet").waitFor();
    await friend.fits("unsent");
    await world.serve(server.address);
    await host.sees("#note", "O played 2.");
    assert.deepEqual(host.state.record.moves, ["4", "2"]);
  },

  async "a move to a server that hangs is soon shown as not sent, and is played once"(world) {
    const { server, host, friend } = await world.pair();
    server.child.kill("SIGSTOP");
    await host.touchCell("4");
    await host.sees("#status", "Sending your move");
    await host.sees("#question", "4 is not sent yet");
    server.child.kill("SIGCONT");
    await host.sees("#note", "You played 4.");
    await friend.play("0");
    assert.deepEqual(friend.state.record.moves, ["4", "0"]);
  },

  async "the clocks stand while the server is down, and a reload loses nothing"(world) {
    const { server, host, friend, link } = await world.pair({ clock: "1+1" });
    await playInTurn([host, friend], "4 0");
    await server.kill();
    await host.sees("#status", "Reconnecting");
    const shown = await host.reads("#first .clock");
    await sleep(2500);
    assert.equal(await host.reads("#first .clock"), shown);
    await world.serve(server.address);
    await host.open(link);
    await host.sees("#first .clock.running", /^(0:5|1:00)/);
    await host.play("8");
  },

  async "a clock that runs out ends the game on both phones"(world) {
    const { address } = await world.serve();
    const link = `${address}/r/${"7".repeat(20)}`;
    const wish = encodeURIComponent(JSON.stringify({ create: "tictactoe", clock: "0.05+0" }));
    const host = await world.guest("small", `${link}#new=${wish}`);
    const friend = await world.guest("phone", link);
    await host.settles();
    await host.play("4");
    for (const guest of [host, friend]) await guest.sees("#status", "X wins on time");
    assert.equal(await friend.reads("#second .clock"), "0.0");
    await friend.fits("out-of-time");
  },
};
