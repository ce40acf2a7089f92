// Shows the offline page when a page can't be reached. It stores nothing but that page and its
// files, and always tries the network first, so it never serves anything stale.
declare const self: ServiceWorkerGlobalScope;

const PAGE = "/hors-ligne";
const PAGE_FILES = ["/static/offline.css", "/static/offline.js", "/static/favicon.svg"];
/** The operator's pages and the API fail as they would without a service worker. */
const NOT_FOR_PLAYERS = /^\/(api|ops)(\/|$)/;
/** Each build registers this script under its own query string, and so stores its own copies. */
const CACHE = `offline${self.location.search}`;

self.addEventListener("install", (event) => event.waitUntil(storeOfflinePage()));
self.addEventListener("activate", (event) => event.waitUntil(deleteOlderCopies()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET" || NOT_FOR_PLAYERS.test(pathname)) return;
  if (request.mode === "navigate") event.respondWith(fetchOrStored(request, PAGE));
  else if (PAGE_FILES.includes(pathname)) event.respondWith(fetchOrStored(request, pathname));
});

// No `skipWaiting`: in Chromium, replacing a worker under an open page can hang the next navigation.
async function storeOfflinePage(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([PAGE, ...PAGE_FILES]);
}

async function deleteOlderCopies(): Promise<void> {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
}

async function fetchOrStored(request: Request, stored: string): Promise<Response> {
  try {
    return await fetch(request);
  } catch {
    return (await caches.match(stored, { cacheName: CACHE, ignoreVary: true })) ?? Response.error();
  }
}

export {};
