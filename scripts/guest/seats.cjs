// Seats, names and links.

/** @import { Guest } from "./guest.cjs" */
/** @import { World } from "./world.cjs" */

const assert = require("node:assert/strict");

/**
 * @param {Guest} guest
 * @param {string} name
 */
async function rename(guest, name) {
  await guest.press("Change your name");
  await guest.page.locator("#name").fill(name);
  await guest.press("Save");
}

/** @type {Record<string, (world: World) => Promise<void>>} */
module.exports = {
  async "the host frees a seat that the wrong person took, and the friend sits down"(world) {
    const { host, friend: stranger, link } = await world.pair();
    const friend = await world.guest("sideways", link);
    await friend.sees("#note", "Both seats are taken, so you are watching.");
    await host.sees("#watchers", "1 watching");
    await friend.fits("watcher");
    await host.press("Menu");
    await host.fits("menu");
    for (const name of ["Free the other seat", "Free the seat"]) await host.press(name);
    await stranger.open(link);
    await stranger.sees("#note", "Your seat was freed");
    await friend.press("Take the free seat");
    await host.play("4");
    await friend.play("0");
    await host.press("Menu");
    assert.equal(await host.button("Free the other seat").count(), 0);
  },

  async "a seat moves to another browser by a link that works once"(world) {
    const { host, friend, link } = await world.pair();
    await host.play("4");
    for (const name of ["Menu", "Move to another browser"]) await friend.press(name);
    await friend.page.locator("#qr path").waitFor();
    await friend.fits("move-seat");
    const key = await friend.page.locator("#link").inputValue();
    const laptop = await world.guest("desk", `${key}).`);
    assert.equal(laptop.page.url(), link);
    await friend.settles();
    await friend.sees("#note", "You moved your seat to another browser");
    await laptop.play("0");
    await laptop.fits("desk");
    const late = await world.guest("small", key);
    await late.sees("#remark", "has been used");
  },

  async "a player who goes to the front page after a game is said to have left"(world) {
    const { host, friend } = await world.pair();
    for (const name of ["Resign", "Resign", "All games"]) await host.press(name);
    await friend.sees("#note", "X has left.");
    await friend.press("New game");
    await friend.sees("#yours a", "O wins by resignation");
  },

  async "a room with no name does not wipe the name that another room stored"(world) {
    const { server, host, friend } = await world.pair();
    const [unnamed, tab] = [host.page, await host.page.context().newPage()];
    host.page = tab;
    await host.create(server.address, {});
    await host.press("Close");
    await rename(host, "Ann");
    await host.sees("#first .name", "Ann");
    await friend.press("Offer draw");
    await unnamed.locator("#question", { hasText: "offers a draw" }).waitFor();
    await tab.goto(server.address);
    await tab.locator("#new").waitFor();
    assert.equal(await tab.locator("#name").inputValue(), "Ann");
  },

  async "a name that shows nothing is no name"(world) {
    const { host, friend } = await world.pair();
    await rename(host, "Ann");
    await friend.sees("#first .name", "Ann");
    await rename(host, "\u3164");
    await friend.sees("#first .name", /^X$/);
  },

  async "a link works with the punctuation of a message, and in capitals"(world) {
    const { friend, link } = await world.pair();
    const shouted = link.replace(/\w+$/, (id) => id.toUpperCase());
    for (const written of [`${link}.`, `${link})`, `${link}%22,`, `${link}/`, shouted]) {
      await friend.open(written);
      assert.deepEqual([friend.page.url(), await friend.reads("#note")], [link, "You play O."]);
    }
  },
};
