// Words a message of `assets/locales`. No other script holds a word.

/** @import { Part, Words } from "./types.js" */

import messages from "./messages.js";

const plurals = new Intl.PluralRules(document.documentElement.lang);

/**
 * @template {keyof Words} Id
 * @param {Id} id
 * @param {Words[Id]} args
 */
export const say = (id, ...args) => format(messages[id], args[0] ?? {});

/**
 * @param {Part[]} pattern
 * @param {Record<string, string | number>} args
 * @returns {string}
 */
function format(pattern, args) {
  const pieces = pattern.map((part) => {
    if (typeof part === "string") return part;
    const value = args[part.name];
    const find = (/** @type {unknown} */ key) => part.variants.find(([it]) => it === `${key}`);
    const byPlural = typeof value === "number" ? find(plurals.select(value)) : undefined;
    const variant = find(value) ?? byPlural ?? part.variants.at(-1);
    return variant ? format(variant[1], args) : value;
  });
  return pieces.join("");
}

/**
 * Keeps a name that is written from the right from reordering its sentence.
 * @param {string} name
 */
export const isolated = (name) => `\u2068${name}\u2069`;

/**
 * Runs sentences together as the language does.
 * @param {string[]} sentences
 */
export const paragraph = ([opening = "", ...rest]) =>
  rest.reduce((first, second) => say("page-sentences", { first, second }), opening);
