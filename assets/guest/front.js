// The front page: a new game, and the visitor's own games.

/** @import { Hello, MenuGame, SeatSummary } from "./types.js" */

import { find, html } from "./dom.js";
import menu from "./games.js";
import { drawMiniature } from "./picture.js";
import { SIDES, bySide } from "./scene.js";
import { noteRoom, notedRooms, recall, remember, seatToken, secret } from "./storage.js";
import { isolated, say } from "./words.js";

/** How many of the visitor's rooms are asked about, and how many finished games are listed. */
const MOST = { rooms: 30, finished: 3 };
/** How often the list is brought up to date, in milliseconds. */
const REFRESH = 20_000;

const form = find("#new", HTMLFormElement);
const name = find("#name", HTMLInputElement);
const create = find("#create", HTMLButtonElement);

/**
 * Fills a group of radio buttons. The last choice is picked again, or else the first one.
 * @param {string} id
 * @param {[string, ...(Node | string)[]][]} choices Each value, and what shows it.
 */
function offer(id, choices) {
  const last = recall(`choice:${id}`);
  const picked = choices.find(([value]) => value === last) ?? choices[0];
  const labels = choices.map(([value, ...face]) => {
    const input = html("input", { type: "radio", name: id, value });
    input.checked = value === picked?.[0];
    input.onchange = () => remember(`choice:${id}`, value);
    return html("label", {}, input, ...face);
  });
  find(`#${id}`, Element).replaceChildren(...labels);
}

/** @param {string} id */
const chosen = (id) => `${new FormData(form).get(id) ?? ""}`;

/** @param {MenuGame | undefined} game */
function offerOptions(game = menu.games.find(({ id }) => id === chosen("games"))) {
  if (!game) return;
  find("#variant-set", HTMLElement).hidden = game.variants.length < 2;
  offer(
    "variants",
    game.variants.map(([variant, title]) => [JSON.stringify(variant), title]),
  );
  offer("sides", [
    ...SIDES.map((side) => /** @type {[string, string]} */ ([side, bySide(game.side_names, side)])),
    ["", say("page-either-side")],
  ]);
}

/** @param {SubmitEvent} event */
function start(event) {
  event.preventDefault();
  create.disabled = true;
  remember("name", name.value.trim() || null);
  /** @type {Partial<Hello>} */
  const wish = {
    create: chosen("games"),
    variant: JSON.parse(chosen("variants")),
    side: SIDES.find((side) => side === chosen("sides")) ?? SIDES[Math.floor(2 * Math.random())],
    clock: chosen("clocks") || undefined,
  };
  location.assign(`r/${secret(20)}#${new URLSearchParams({ new: JSON.stringify(wish) })}`);
}

/**
 * @param {string} path
 * @returns {Promise<(SeatSummary & { path: string })[]>} None, or one.
 */
async function summary(path) {
  try {
    const response = await fetch(`${path}/seat`, { method: "POST", body: seatToken(path) });
    if (response.status === 410) noteRoom(path, false);
    return response.ok ? [{ ...(await response.json()), path }] : [];
  } catch {
    return [];
  }
}

let listed = "";

async function listOwnGames() {
  if (document.hidden) return;
  const here = new URL("r/", location.href).pathname;
  const paths = notedRooms().filter((path) => path.startsWith(here));
  const all = (await Promise.all(paths.slice(0, MOST.rooms).map(summary))).flat();
  if (listed === (listed = JSON.stringify(all))) return;
  const games = [
    ...all.filter((game) => !game.result),
    ...all.filter((game) => game.result).slice(0, MOST.finished),
  ];
  const items = games.map(({ path, title, opponent, is_your_turn, result, scene }) => {
    const turn = say(is_your_turn ? "page-your-move" : "page-their-move");
    const words = [
      html("b", {}, title),
      html("small", {}, opponent ? say("page-against", { opponent: isolated(opponent) }) : ""),
      html(
        "span",
        { class: is_your_turn && opponent ? "due" : "" },
        result ?? (opponent ? turn : say("page-waiting")),
      ),
    ];
    return html(
      "li",
      {},
      html("a", { href: path }, drawMiniature(scene), html("div", {}, ...words)),
    );
  });
  find("#yours ul", Element).replaceChildren(...items);
  find("#yours", HTMLElement).hidden = items.length === 0;
}

offer(
  "games",
  menu.games.map(({ id, title, picture }) => [id, drawMiniature(picture), title]),
);
offer("clocks", [
  ["", say("page-no-clock")],
  ...menu.clocks.map((clock) => /** @type {[string, string]} */ ([clock, clock])),
]);
offerOptions();
find("#games", HTMLElement).onchange = () => offerOptions();
form.onsubmit = start;
addEventListener("pageshow", async () => {
  create.disabled = false;
  name.value = recall("name") ?? "";
  // The form waits a moment for the list above it, so that it does not jump under a finger.
  await Promise.race([listOwnGames(), new Promise((wake) => setTimeout(wake, 1000))]);
  form.hidden = false;
});
document.addEventListener("visibilitychange", listOwnGames);
setInterval(listOwnGames, REFRESH);
