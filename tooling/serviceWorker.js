/* global VERSION, FILES */
// Keeps a copy of one release, so that the site reloads without a network.
// The build writes VERSION and FILES above this.

const { scope } = self.registration;
const CACHE = `carom ${scope} ${VERSION}`;
/** On a network that hangs, the copy of the page is used after this long. */
const DELAY_MILLISECONDS = 3000;

async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll([
    new Request('index.html', { cache: 'reload' }),
    ...FILES,
  ]);
  await self.skipWaiting();
}

async function dropOtherReleases() {
  for (const name of await caches.keys())
    if (name.startsWith(`carom ${scope} `) && name !== CACHE)
      await caches.delete(name);
  await self.clients.claim();
}

const kept = (file) =>
  caches.match(file, { cacheName: CACHE, ignoreVary: true });

/** From the network if it answers without a server error, so that a new release is seen at once. */
async function page(request) {
  const copy = await kept('index.html');
  if (!copy) return fetch(request);
  // Some hosts redirect index.html, and a browser will not navigate to a redirected copy.
  const fallback = new Response(copy.body, copy);
  return Promise.race([
    fetch(request).then(
      (response) => (response.status >= 500 ? fallback : response),
      () => fallback,
    ),
    new Promise((resolve) => setTimeout(resolve, DELAY_MILLISECONDS, fallback)),
  ]);
}

self.addEventListener('install', (event) => event.waitUntil(keepRelease()));
self.addEventListener('activate', (event) =>
  event.waitUntil(dropOtherReleases()),
);

// Other pages may share the site's folder, and are left alone.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const file = request.url.replace(scope, '').replace(/[?#].*/, '');
  if (request.method !== 'GET') return;
  if (file === '' || file === 'index.html') event.respondWith(page(request));
  else if (FILES.includes(file))
    event.respondWith(kept(file).then((copy) => copy ?? fetch(request)));
});
