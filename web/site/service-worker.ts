// Keeps one whole version of the site for offline use. A new version is fetched entirely before it
// serves anything, and a running page keeps the files it began with, since their names are hashed.
import { chooseLanguage } from "../words/languages.ts";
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

/** The files that are on their way to a page, and from there into the cache. */
const passing = new Set<string>();

async function integrityOf(body: Blob): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", await body.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}`;
}

/**
 * A script in the page arrives sooner, but only one in a file is kept compiled. It comes from the
 * cache at once, so a blank frame before it would only take time.
 */
const withScriptAsFile = (html: string) =>
  html.replace(
    /type="module" data-copy=(".*?")>.*?(?=<\/script>)/s,
    "defer blocking=render src=$1>",
  );

/** Rejects unless it is this version's file. Some hosts answer with a page for any missing one. */
async function checked(name: string, response: Response): Promise<Response> {
  const { ok, headers } = response;
  const [body, integrity] = [await response.clone().blob(), release.files[name]];
  let isRight = !/html/.test(body.type);
  if (name === page) isRight = (await body.text()).includes(release.version);
  if (integrity) isRight = integrity === (await integrityOf(body));
  if (!ok || !isRight) throw new Error(`${name} is not there`);
  // The browser keeps compiled code only with the response that it has fetched itself.
  if (name.endsWith(".js") && !response.redirected) return response;
  // A new response, because a redirected one may not answer a navigation.
  return new Response(name === page ? withScriptAsFile(await body.text()) : body, { headers });
}

async function download(name: string): Promise<Response> {
  const isHashed = name !== page && name !== "manifest.json";
  return checked(name, await fetch(name, { cache: isHashed ? "default" : "no-cache" }));
}

const languageOf = (name: string) => name.match(/words-([\w-]+)-[a-z]+-[A-Z\d]{8}\.js$/)?.[1];

/** Fetches what the cache lacks. The page goes in last, since it needs all the rest. */
async function fill(tier: number, languages: (string | undefined)[] = []): Promise<void> {
  const isWanted = (name: string) =>
    tierOf(name) <= tier && (!languageOf(name) || languages.includes(languageOf(name)));
  const names = Object.keys(release.files).filter((name) => isWanted(name) && !passing.has(name));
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
  const urls = cached.flat().map(({ url }) => url);
  const languages = urls.map(languageOf).filter(Boolean);
  // The new version may speak the browser's language where the old one did not, and start offline.
  if (urls.length > 0 && languages.length === 0)
    languages.push(chooseLanguage(navigator.languages).language);
  await fill(Math.max(0, ...urls.map(tierOf)), languages);
  await self.skipWaiting();
}

/** The version before stays, for pages that are still open on it. */
async function activate(): Promise<void> {
  const others = (await ownCaches()).filter((name) => name !== cacheName);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const name = request.url.replace(/[?#].*/, "").slice(scope.length) || page;
  const isHashed = /-[A-Z\d]{8}\.\w+$/.test(name);
  const response = await kept(name, isHashed ? {} : { cacheName });
  if (response || !tierOf(name) || !(name in release.files)) return response ?? fetch(request);
  // The page gets a file of the coach as it comes, so that it can show progress.
  passing.add(name);
  const fetching = fetch(request);
  const keep = fetching
    .then((it) => checked(name, it.clone()))
    .then(async (whole) => (await caches.open(cacheName)).put(name, whole));
  event.waitUntil(keep.catch(() => {}).finally(() => passing.delete(name)));
  return fetching;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  // Only the host can lead a player to where the game has moved.
  if (request.url.endsWith("?moved")) return;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(answer(event));
});
// Each visit asks for this, since browsers and people empty caches. Offline it has to wait.
self.addEventListener("message", (event) =>
  event.waitUntil(
    fill(0, [event.data.language])
      .then(() => fill(event.data.tier ?? 0))
      .catch(() => {}),
  ),
);
