// Keeps one whole version of the site for offline use. A new version is fetched entirely before it
// serves anything, and a running page keeps the files it began with, since their names are hashed.
import { tierOf } from "./page/tiers.ts";

declare const self: ServiceWorkerGlobalScope;

/**
 * From tools/build.ts. `files` maps names to integrity hashes, which only binary files have: hosts
 * may rewrite the others.
 */
declare const release: { version: string; files: Record<string, string> };

const { scope } = self.registration;
const cachePrefix = `game-2048 ${scope} `;
const cacheName = cachePrefix + release.version;
const page = "index.html";

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
const kept = (name: string, options = {}) =>
  caches.match(scope + name, { ignoreVary: true, ...options });

/** Rejects unless the host has this version's file. Some answer with a page for any missing one. */
async function download(name: string): Promise<Response> {
  const isHashed = name !== page && name !== "manifest.json";
  const integrity = release.files[name] ?? "";
  const response = await fetch(name, { integrity, cache: isHashed ? "default" : "no-cache" });
  const { ok, headers } = response;
  const body = await response.blob();
  const isRight =
    name === page
      ? (await body.text()).includes(release.version)
      : integrity || !/html/.test(body.type);
  if (!ok || !isRight) throw new Error(`${name} is not there`);
  // A new response, because a redirected one may not answer a navigation.
  return new Response(body, { headers });
}

/** Fetches what the cache lacks. The page goes in last, since it needs all the rest. */
async function fill(tier: number): Promise<void> {
  const names = Object.keys(release.files).filter((name) => tierOf(name) <= tier);
  const fetchIfMissing = async (name: string) =>
    (await kept(name, { cacheName })) ? [] : [[name, await download(name)] as const];
  const files = (await Promise.all([...names, page].map(fetchIfMissing))).flat();
  const cache = await caches.open(cacheName);
  for (const [name, response] of files) await cache.put(name, response);
}

async function install(): Promise<void> {
  const cached = await Promise.all(
    (await ownCaches()).map(async (name) => (await caches.open(name)).keys()),
  );
  await fill(Math.max(0, ...cached.flat().map(({ url }) => tierOf(url))));
  await self.skipWaiting();
}

/** The version before stays, for pages that are still open on it. */
async function activate(): Promise<void> {
  const others = (await ownCaches()).filter((name) => name !== cacheName);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const name = request.url.replace(/[?#].*/, "").slice(scope.length) || page;
  const isHashed = /-[A-Z\d]{8}\.\w+$/.test(name);
  const response = await kept(name, isHashed ? {} : { cacheName });
  if (response || !tierOf(name) || !(name in release.files)) return response ?? fetch(request);
  const fetched = await download(name).catch(() => undefined);
  if (!fetched) return fetch(request); // The page is to see the host's own answer.
  await (await caches.open(cacheName)).put(name, fetched.clone()).catch(() => {}); // no room
  return fetched;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(answer(request));
});
// Each visit asks for this, since browsers and people empty caches. Offline it has to wait.
self.addEventListener("message", (event) =>
  event.waitUntil(
    fill(0)
      .then(() => fill(event.data.tier ?? 0))
      .catch(() => {}),
  ),
);
