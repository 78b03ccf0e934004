// Keeps one whole version of the site for offline use. A new version is fetched entirely before it
// serves anything, and a running page keeps the files it began with, since their names are hashed.
declare const self: ServiceWorkerGlobalScope;

/** From tools/build.ts. `files` maps names to integrity hashes; some are kept only once used. */
declare const release: { version: string; files: Record<string, string>; onDemand: string[] };

const { scope } = self.registration;
const cachePrefix = `game-2048 ${scope} `;
const cacheName = cachePrefix + release.version;
const page = `${scope}index.html`;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(cachePrefix));

async function download(name: string): Promise<Response> {
  const integrity = release.files[name] ?? "";
  const response = await fetch(name, { integrity, cache: integrity ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`${name} answered ${response.status}`);
  return response;
}

async function install(): Promise<void> {
  const index = await download(page);
  const text = await index.text();
  // Hosts may edit HTML, so it has no fixed hash. It must still be this version's.
  if (!text.includes(release.version)) throw new Error("The site is being deployed");
  const cached = await Promise.all(
    (await ownCaches()).map(async (name) => (await caches.open(name)).keys()),
  );
  const usedCoach = cached.flat().some(({ url }) => url.startsWith(`${scope}network-`));
  const names = Object.keys(release.files).filter(
    (name) => usedCoach || !release.onDemand.includes(name),
  );
  const files = await Promise.all(names.map(async (name) => [name, await download(name)] as const));
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
  // A new response, because a redirected one may not answer a navigation.
  await cache.put(page, new Response(text, { headers: index.headers }));
  await self.skipWaiting();
}

/** The version before stays, for pages that are still open on it. */
async function activate(): Promise<void> {
  const others = (await ownCaches()).filter((name) => name !== cacheName);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const path = request.url.replace(/[?#].*/, "");
  const isPage = path === scope || path === page;
  const options = { ignoreVary: true };
  const own = await caches.match(isPage ? page : path, { ...options, cacheName });
  const isHashed = /-[A-Z\d]{8}\.\w+$/.test(path);
  const kept = own ?? (isHashed ? await caches.match(path, options) : undefined);
  const name = path.slice(scope.length);
  if (kept || !release.onDemand.includes(name)) return kept ?? fetch(request);
  const response = await download(name);
  await (await caches.open(cacheName)).put(name, response.clone()).catch(() => {}); // no room
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(answer(request));
});

export {};
