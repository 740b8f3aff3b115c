// Every screen fits a small phone, with large text too.

/** @import { World } from "./world.cjs" */

const { playInTurn } = require("./guest.cjs");

const LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff Sr.";

/**
 * @param {World} world
 * @param {boolean} isLarge
 */
async function tour(world, isLarge) {
  const { address } = await world.serve();
  const host = await world.guest("small");
  const fits = async (/** @type {string} */ screen) => {
    if (isLarge) await host.enlargeText();
    await host.fits(`${screen}-${isLarge ? "large" : "small"}`);
  };
  await host.page.goto(address);
  await host.page.locator("#new").waitFor();
  await fits("front");
  const link = await host.create(address, { clock: "10+5" });
  await fits("invitation");
  await host.press("Close");
  await fits("waiting");
  const friend = await world.guest("phone", link);
  await friend.press("Change your name");
  await friend.page.locator("#name").fill(LONG_NAME);
  await friend.press("Save");
  await playInTurn([host, friend], "0 8");
  await friend.press("Take back");
  await fits("asked");
  await host.press("Resign");
  await fits("resigning");
  await host.press("Resign");
  await fits("over");
  await host.press("Review");
  await host.sees("#status", /^Move \d/);
  await fits("review");
  for (const name of ["Menu", "How to play"]) await host.press(name);
  await fits("help");

  await host.open(link.replace(/\w+$/, "0".repeat(20)));
  await host.sees("#note", "There is no game at this link");
  await fits("no-room");
  await host.page.goto(link.slice(0, -3));
  await host.sees("p", "cut or mistyped");
  await fits("cut-link");
  await host.page.getByRole("link", { name: "Start a game" }).tap();
  await host.page.locator("#new").waitFor();
}

/** @type {Record<string, (world: World) => Promise<void>>} */
module.exports = {
  "every screen fits 320 pixels": (world) => tour(world, false),
  "every screen fits 320 pixels with text of twice the size": (world) => tour(world, true),
};
