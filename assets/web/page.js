// Loads the game, and gives it what only a page can.

import { clipboard } from "./clipboard.js";
import { languages, loadLanguage } from "./language.js";
import { backButton, shareKeys } from "./navigation.js";
import init, { goBack, languageToFetch, openFile, pasteText, play, wake } from "./noughts.js";
import { thinkingOnWorkers, workerScript } from "./thinking.js";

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
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** A little more than the game reads, so that it can say that a file is too large. */
const MOST_BYTES = 65 * 2 ** 20;

/** @param {File | undefined} file */
async function read(file) {
  if (file) openFile(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
}

function pickFile() {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.addEventListener("change", () => void read(picker.files?.[0]));
  picker.click();
}

function readDroppedFiles() {
  addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    void read(event.dataTransfer?.files[0]);
  });
}

/** The engine gives its title to the canvas, where it would not tell two tabs apart. */
function showTitle() {
  const canvas = /** @type {HTMLElement} */ (document.querySelector("canvas"));
  const follow = () => (document.title = canvas.getAttribute("alt") ?? document.title);
  new MutationObserver(follow).observe(canvas, { attributeFilter: ["alt"] });
}

/** Some browsers ask the player, so this waits until there is a game to keep. */
function askForLastingStorage() {
  const asked = new AbortController();
  const ask = () => {
    if (Object.keys(localStorage).some((key) => /^noughts\/(unfinished|history)\//.test(key))) {
      asked.abort();
      void navigator.storage?.persist();
    }
  };
  for (const input of ["pointerup", "keyup"]) {
    addEventListener(input, ask, { capture: true, signal: asked.signal });
  }
}

try {
  if (!document.createElement("canvas").getContext("webgl2")) {
    throw new Error("this browser has no WebGL 2.");
  }
  const [module, script] = await Promise.all([download(), workerScript()]);
  Object.assign(globalThis, {
    noughts: {
      ...thinkingOnWorkers(script, module, wake, fail),
      ...clipboard(pasteText),
      ...backButton(goBack),
      ...languages,
      fail,
      pickFile,
      saveFile,
    },
  });
  resumeSoundOnInput();
  await init({ module_or_path: module });
  const language = languageToFetch();
  if (language) await loadLanguage(language);
  showTitle();
  play();
  readDroppedFiles();
  shareKeys();
  askForLastingStorage();
  // Only a secure site has service workers, and the game runs without one.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
  loading.hidden = true;
  document.querySelector("canvas")?.focus();
} catch (error) {
  fail(error instanceof Error ? error.message : String(error));
}
