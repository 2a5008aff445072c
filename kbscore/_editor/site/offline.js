// The service worker: it keeps one whole version of the site, and serves the page from that.
//
// A new version is fetched in the background and takes over once every tab of the old one is closed, so that the
// files of two versions never mix. The build adds the constants VERSION and FILES to the top of this file.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE_PREFIX = `kbscore ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + VERSION;

async function cacheSite() {
  // The engine's files are named after their contents, so they need not be downloaded afresh.
  // The mode "force-cache" is wrong here, because it also returns a stored error, which would defeat every retry.
  const request = (name) => new Request(name, { cache: name.startsWith("engine/") ? "default" : "reload" });
  await (await caches.open(CACHE)).addAll(FILES.map(request));
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function respond(request) {
  // The page is cached under the folder's address only, because many hosts redirect index.html there.
  const address = request.url.replace(/\/index\.html([?#].*)?$/, "/");
  const stored = await (await caches.open(CACHE)).match(address, { ignoreSearch: true, ignoreVary: true });
  if (!stored) return fetch(request);
  // A browser refuses to show a page from a redirected response, but accepts a copy of it.
  return stored.redirected ? new Response(stored.body, stored) : stored;
}

worker.addEventListener("install", (event) => event.waitUntil(cacheSite()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
