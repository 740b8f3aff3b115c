// Loads the game, and gives it what only a page can.

import init, { play, wake } from "./noughts.js";
import { thinkingOnWorkers } from "./thinking.js";

const loading = /** @type {HTMLElement} */ (document.querySelector("#loading"));
const message = /** @type {HTMLElement} */ (loading.querySelector("p"));
const bar = /** @type {HTMLProgressElement} */ (loading.querySelector("progress"));

/** @param {string} cause */
function fail(cause) {
  message.textContent = `Noughts has stopped: ${cause}`;
  bar.hidden = true;
  loading.hidden = false;
}

/** The file is compressed beforehand, so that the host need not do it. */
async function download() {
  const response = await fetch("noughts.wasm.gzip");
  if (!response.ok || !response.body) throw new Error(`the download failed (${response.status}).`);
  bar.max = Number(response.headers.get("content-length")) || 8e6;
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  const bytes = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(bytes, { headers }));
}

/** A browser keeps sound off until the player has touched the page. */
function resumeSoundOnInput() {
  window.AudioContext = class extends window.AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      for (const input of ["pointerdown", "pointerup", "keydown"]) {
        addEventListener(input, () => void this.resume(), { capture: true });
      }
    }
  };
}

/**
 * @param {string} name
 * @param {string} text
 */
function saveFile(name, text) {
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

try {
  if (!document.createElement("canvas").getContext("webgl2")) {
    throw new Error("this browser has no WebGL 2.");
  }
  const module = await download();
  Object.assign(globalThis, {
    noughts: { ...thinkingOnWorkers(module, wake, fail), fail, saveFile },
  });
  resumeSoundOnInput();
  await init({ module_or_path: module });
  play();
  loading.hidden = true;
  document.querySelector("canvas")?.focus();
} catch (error) {
  fail(error instanceof Error ? error.message : String(error));
}
