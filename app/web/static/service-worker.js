// Keeps one whole version of the app, so that it works offline. The class folder is never cached.
// RELEASE is put above this when the site is made.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = worker.registration.scope;
const prefix = `wordwren ${site} `;
const own = prefix + RELEASE.version;

/** Each file must match its digest, so a version that is half uploaded is never installed. */
async function install() {
  const requests = Object.entries(RELEASE.files).map(
    ([name, integrity]) => new Request(name, { integrity, cache: name.includes("/") ? "default" : "reload" }),
  );
  await (await caches.open(own)).addAll(requests);
  await worker.skipWaiting();
}

/** A page that is open keeps its version's files, so nothing changes under a child. Opening another closes it. */
async function dropOlderVersions() {
  if (worker.registration.installing || worker.registration.waiting) return;
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== own);
  await Promise.all(older.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  if (!event.request.url.startsWith(site)) return;
  const name = event.request.url.split(/[?#]/)[0].slice(site.length) || "index.html";
  const isOwn = Object.hasOwn(RELEASE.files, name);
  if (isOwn || name.startsWith("app-")) {
    event.respondWith(caches.match(name, isOwn ? { cacheName: own } : {}).then((kept) => kept ?? fetch(event.request)));
  }
  if (name === "index.html") event.waitUntil(dropOlderVersions());
});
