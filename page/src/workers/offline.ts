// The service worker: it keeps one whole version of the site, and serves the page from that.
//
// A new version is fetched in the background and takes over once every tab of the old one is closed, so that the
// files of two versions never mix. The site's build adds the constants VERSION and FILES to the top of this script.

declare const VERSION: string;
declare const FILES: string[];
declare const self: ServiceWorkerGlobalScope;

const CACHE_PREFIX = `kbscore ${self.registration.scope} `;
const CACHE = CACHE_PREFIX + VERSION;

async function cacheSite() {
  // The engine's files are named after their contents, so they need not be downloaded afresh.
  // The mode "force-cache" is wrong here, because it also returns a stored error, which would defeat every retry.
  const request = (name: string) => new Request(name, { cache: name.startsWith("engine/") ? "default" : "reload" });
  await (await caches.open(CACHE)).addAll(FILES.map(request));
}

/** If any file is missing, all are fetched again, in case the host has another version by now. */
async function refill() {
  const stored = await (await caches.open(CACHE)).keys();
  if (stored.length < FILES.length) await cacheSite();
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request: Request) {
  // The page is cached under the folder's address only, because many hosts redirect index.html there.
  const address = request.url.replace(/\/index\.html([?#].*)?$/, "/");
  const stored = await (await caches.open(CACHE)).match(address, { ignoreSearch: true, ignoreVary: true });
  if (!stored) return fetch(request);
  // A browser refuses to show a page from a redirected response, but accepts a copy of it.
  return stored.redirected ? new Response(stored.body, stored) : stored;
}

self.addEventListener("install", (event) => event.waitUntil(cacheSite()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
self.addEventListener("message", (event) => {
  const report = (isComplete: boolean) => () => event.ports[0]?.postMessage(isComplete);
  event.waitUntil(refill().then(report(true), report(false)));
});

export {};
