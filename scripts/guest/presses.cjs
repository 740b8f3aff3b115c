// A press does what the player saw, once, and each kind of message keeps its place.

/** @import { World } from "./world.cjs" */

const assert = require("node:assert/strict");
const { setTimeout: sleep } = require("node:timers/promises");
const { PAUSE, playInTurn } = require("./guest.cjs");

/** @type {Record<string, (world: World) => Promise<void>>} */
module.exports = {
  async "a question stays with its buttons, and a remark passes and replaces nothing"(world) {
    const { host, friend } = await world.pair();
    await host.play("4");
    const board = await host.page.locator("#board").boundingBox();
    await friend.press("Offer draw");
    await host.touchCell("0");
    await host.sees("#remark", "It is not your turn.");
    await host.sees("#question", "O offers a draw.");
    assert.deepEqual(await host.page.locator("#board").boundingBox(), board);
    await host.fits("question");
    await host.press("Accept");
    await friend.sees("#status", "Draw by agreement");
    await host.page.close();
    await friend.sees("#remark", "X is disconnected.");
    assert.equal(await friend.reads("#status"), "Draw by agreement");
    assert.equal(await friend.reads("#note"), "X played 4.");
    await friend.page.locator("#remark:empty").waitFor({ state: "attached" });
  },

  async "a tap meant for Resign does not accept a draw that has just come"(world) {
    const { host, friend } = await world.pair();
    const resign = await host.aimAt("Resign");
    await friend.button("Offer draw").tap();
    await host.hears((state) => state.offer);
    await host.touch(resign);
    await host.sees("dialog[open]", "Resign this game?");
    assert.equal(host.state.shown.outcome, null);
  },

  async "a press that began before a button came does not count"(world) {
    const server = await world.serve();
    const host = await world.guest("desk");
    const friend = await world.guest("phone", await host.create(server.address, {}));
    await host.settles();
    await friend.press("Offer draw");
    const accept = await host.aimAt("Accept");
    await host.page.mouse.move(accept.x, accept.y);
    await host.page.mouse.down();
    await friend.press("Withdraw");
    await friend.press("Offer draw");
    await host.page.mouse.up();
    await sleep(PAUSE);
    assert.equal(host.state.shown.outcome, null);
  },

  async "a double tap does one thing"(world) {
    const { host, friend } = await world.pair();
    await playInTurn([host, friend], "4 0");
    await friend.press("Offer draw");
    for (const name of ["Decline", "Resign", "Play on"]) {
      const point = await host.aimAt(name);
      await Promise.all([host.touch(point), sleep(120).then(() => host.touch(point))]);
      await sleep(PAUSE);
      const { offer, step } = host.state;
      assert.deepEqual({ offer, step }, { offer: null, step: 2 }, name);
    }
    assert.equal(await host.reads("#status"), "Your move");
  },

  async "Enter does nothing once the focused button has gone"(world) {
    const { host, friend } = await world.pair();
    await friend.press("Offer draw");
    await host.aimAt("Decline");
    await host.button("Decline").press("Enter");
    await host.button("Decline").waitFor({ state: "hidden" });
    await host.page.keyboard.press("Enter");
    await sleep(PAUSE);
    assert.deepEqual([host.state.step, host.state.offer], [0, null]);
  },

  async "the question of resigning goes with the game"(world) {
    const { host, friend } = await world.pair();
    await playInTurn([host, friend], "0 3 1 4");
    await friend.press("Resign");
    await host.play("2");
    await friend.settles();
    await friend.sees("#note", "You lost.");
  },
};
