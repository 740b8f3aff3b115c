// The service worker, which keeps one whole build so that the game starts with no network.

// The build script fills these in.
const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other pages of the same site share the caches. */
const PREFIX = `noughts ${worker.registration.scope} `;

async function keepThisBuild() {
  const cache = await caches.open(PREFIX + BUILD);
  await cache.addAll(["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
}

/** A new build takes over only once no page of the old one is open. */
async function dropOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== PREFIX + BUILD) await caches.delete(name);
  }
}

/** @param {Request} request */
async function answer(request) {
  const kept = await caches.match(request, { cacheName: PREFIX + BUILD, ignoreSearch: true });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
