// Fetches a language's messages, and its fonts if it has its own.

import { addLanguage } from "./noughts.js";

/** @param {string} name */
async function get(name) {
  const response = await fetch(`languages/${name}`, { cache: "no-cache" });
  // Some hosts answer with a page of their own for a file that they lack.
  if (!response.ok || response.headers.get("content-type")?.startsWith("text/html")) {
    throw new Error(`${name} could not be fetched.`);
  }
  const [file, bytes] = [`languages/${name}`, new Uint8Array(await response.arrayBuffer())];
  // On a first visit the service worker comes too late to see the request, so it is sent the file.
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage({ file, bytes }));
  return bytes;
}

/**
 * A language that cannot be had is not added, which the game then reports.
 * @param {string} tag
 */
export async function loadLanguage(tag) {
  try {
    const messages = new TextDecoder().decode(await get(`${tag}.ftl`));
    const face = async (/** @type {string} */ weight) =>
      /\p{Script=Han}/u.test(messages) ? get(`Noto-${tag}-${weight}.otf`) : new Uint8Array();
    addLanguage(tag, messages, ...(await Promise.all([face("Regular"), face("Bold")])));
  } catch (error) {
    console.warn(error);
  }
}

export const languages = {
  languages: () => [...navigator.languages],
  /**
   * @param {string} tag
   * @param {() => void} done
   */
  fetchLanguage: (tag, done) => void loadLanguage(tag).then(done),
};
