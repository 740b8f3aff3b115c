// A link to pass on: as text, as a QR code, and through the system's own sharing.

import { Dialog } from "./dialogs.js";
import { find, svg, write } from "./dom.js";
import { say } from "./words.js";

/** The light border that a reader of QR codes needs, in modules. */
const QUIET_ZONE = 4;

export const sharing = new Dialog("sharing");
const field = find("#link", HTMLInputElement);
const advice = find("#sharing-advice", Element);
const code = find("#qr", SVGSVGElement);
const [copy, send] = [find("#copy", HTMLElement), find("#send", HTMLElement)];

// A browser has neither `share` nor `clipboard` on a page that came by plain HTTP.
send.hidden = !navigator.share;
copy.classList.toggle("main", !navigator.share);
send.onclick = () => navigator.share({ url: field.value }).catch(() => {});
field.onclick = () => field.select();
copy.onclick = async () => {
  try {
    await navigator.clipboard.writeText(field.value);
    write(advice, say("page-copied"));
  } catch {
    field.focus();
    field.select();
    write(advice, say(document.execCommand("copy") ? "page-copied" : "page-copy-by-hand"));
  }
};

/**
 * @param {string} title
 * @param {string} words
 * @param {string} fragment What follows the room's address.
 */
export async function share(title, words, fragment = "") {
  const link = location.origin + location.pathname + fragment;
  field.value = link;
  write(find("#sharing-title", Element), title);
  write(advice, words);
  code.replaceChildren();
  sharing.open();
  /** @type {boolean[][] | null} */
  const rows = await fetch(`${location.pathname}/qr`, { method: "POST", body: link })
    .then((response) => response.json())
    .catch(() => null);
  if (field.value !== link) return;
  code.toggleAttribute("hidden", !rows);
  if (!rows) return;
  const modules = rows.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  const size = rows.length + 2 * QUIET_ZONE;
  code.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`);
  code.replaceChildren(svg("path", { d: modules.join("") }));
}
