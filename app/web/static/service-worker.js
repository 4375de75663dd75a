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
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== own);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const name = event.request.url.split(/[?#]/)[0].slice(site.length) || "index.html";
  if (event.request.url.startsWith(site) && Object.hasOwn(RELEASE.files, name)) {
    event.respondWith(caches.match(name, { cacheName: own }).then((kept) => kept ?? fetch(event.request)));
  }
});
