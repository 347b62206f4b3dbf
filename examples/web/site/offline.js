// Loads the site from a cache when there is no network.
//
// The page registers this script with the names of its files as the query. They hold hashes, so a
// new build is a new service worker, which fills a cache of its own and deletes the old one.

const cacheName = registration.scope + location.search;
const files = ["./", "worker.js", ...new URLSearchParams(location.search).getAll("file")];

async function fillCache() {
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  await skipWaiting();
}

async function deleteOldCaches() {
  const isOld = (name) => name.startsWith(registration.scope + "?") && name !== cacheName;
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
  await clients.claim();
}

// The page itself comes from the network if it can, since that is how a new build is noticed.
async function load(request) {
  const cached = (file) => caches.match(file, { cacheName, ignoreVary: true });
  return request.mode === "navigate"
    ? fetch(request, { cache: "no-cache" }).catch(() => cached("./"))
    : ((await cached(request)) ?? fetch(request));
}

addEventListener("install", (event) => event.waitUntil(fillCache()));
addEventListener("activate", (event) => event.waitUntil(deleteOldCaches()));
addEventListener("fetch", (event) => event.respondWith(load(event.request)));
