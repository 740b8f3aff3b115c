// The service worker, which keeps one whole build so that the game starts with no network.

// The build script fills these in. The files are all but those of the languages.
const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other pages of the same site share the caches. */
const PREFIX = `noughts ${worker.registration.scope} `;

async function otherBuilds() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD);
}

async function keepThisBuild() {
  const cache = await caches.open(PREFIX + BUILD);
  const fresh = (/** @type {string} */ file) => new Request(file, { cache: "no-cache" });
  await cache.addAll(["./", ...FILES].map(fresh));
  // The languages that the player had go on working offline, unless this build lacks them.
  for (const name of await otherBuilds()) {
    const kept = (await (await caches.open(name)).keys()).map((request) => request.url);
    const languages = kept.filter((url) =>
      url.startsWith(`${worker.registration.scope}languages/`),
    );
    await Promise.allSettled(languages.map((url) => cache.add(fresh(url))));
  }
}

/** @param {{file: string, bytes: Uint8Array<ArrayBuffer>}} fetched What `language.js` sends. */
async function keepLanguage({ file, bytes }) {
  await (await caches.open(PREFIX + BUILD)).put(file, new Response(bytes));
}

/** A new build takes over only once no page of the old one is open. */
async function dropOtherBuilds() {
  for (const name of await otherBuilds()) await caches.delete(name);
}

/** @param {Request} request */
async function answer(request) {
  const kept = await caches.match(request, { cacheName: PREFIX + BUILD, ignoreSearch: true });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("message", (event) => event.waitUntil(keepLanguage(event.data)));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
