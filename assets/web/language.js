// Fetches a language's messages, and its fonts if it has its own.

import { addLanguage } from "./noughts.js";

/** @param {string} name */
async function get(name) {
  const response = await fetch(`languages/${name}`);
  if (!response.ok) throw new Error(name);
  return response;
}

/**
 * A language that cannot be had is not added, which the game then reports.
 * @param {string} tag
 */
export async function loadLanguage(tag) {
  try {
    const messages = await (await get(`${tag}.ftl`)).text();
    const face = async (/** @type {string} */ weight) =>
      /\p{Script=Han}/u.test(messages)
        ? new Uint8Array(await (await get(`Noto-${tag}-${weight}.otf`)).arrayBuffer())
        : new Uint8Array();
    // Some hosts answer with a page of their own for a file that they lack.
    if (!messages.includes("language-name =")) return;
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
