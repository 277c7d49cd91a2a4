// Keeps the game in the browser playable without a network: its page and its replay's, a notice that
// stands in for every other page, and the files that those need.

const CACHE = "offline";
const GAME_PAGES = ["/play", "/play/replay"];
const NOTICE_PAGE = "/offline";
/** Each file here has a hash in its name, so a copy is never stale. */
const STATIC = "/_next/static/";
/** The build writes it, with scripts/offline-files.js. */
const FILE_LIST = `${STATIC}offline.json`;
/** How long a page that has a copy waits for a connection that may have stalled. */
const PATIENCE_MS = 3000;

let updating = Promise.resolve();

self.addEventListener("message", (event) => {
  if (event.data?.type !== "keep-offline") return;
  // One at a time, or one would delete the other's files. A failure leaves the last whole copy.
  updating = updating.then(() => updateCopy(event.data.locale)).catch(() => {});
  event.waitUntil(updating);
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== self.location.origin) return;
  if (pathname.startsWith(STATIC)) event.respondWith(staticFile(request, pathname));
  else if (request.mode === "navigate" && !pathname.startsWith("/api/"))
    event.respondWith(page(request, pathname));
});

/** Undefined if there is no copy, or the browser's storage fails. */
function copyOf(path) {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

async function staticFile(request, path) {
  const file = (await copyOf(path)) ?? (await fetch(request));
  // A worker reads the list of its scripts from its address, after the "#". A response would put
  // its own address in place of that one, unless it is new and so has none.
  return request.destination === "worker" ? new Response(file.body, file) : file;
}

async function page(request, path) {
  const isGame = GAME_PAGES.includes(path);
  const fetching = fetch(request).catch(() => null);
  const copy = isGame && (await copyOf(path));
  const answer = await (copy ? Promise.race([fetching, stalled()]) : fetching);
  // A proxy answers with an error while the site is down, and the game needs no site.
  if (answer && !(isGame && answer.status >= 500)) return answer;
  return (isGame ? copy : await copyOf(NOTICE_PAGE)) ?? answer ?? Response.error();
}

function stalled() {
  return new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
}

/** Without cookies, so that nothing in the answer is anyone's own. */
async function download(path, options) {
  const response = await fetch(path, { ...options, credentials: "omit", redirect: "error" });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response;
}

async function updateCopy(locale) {
  const cache = await caches.open(CACHE);
  const paths = [...GAME_PAGES, NOTICE_PAGE];
  // The language that was picked is in a cookie, so it has to be asked for in this way.
  const headers = { "Accept-Language": locale };
  const pages = await Promise.all(paths.map((path) => download(path, { headers })));

  // The list keeps its name from build to build, so no cache on the way may answer for it.
  const needed = await (await download(`${FILE_LIST}?${Date.now()}`, { cache: "no-store" })).json();
  for (const path of needed) if (!(await copyOf(path))) await cache.put(path, await download(path));

  // The pages come after their files, so that a page in the cache always works.
  await Promise.all(paths.map((path, index) => cache.put(path, pages[index])));
  for (const request of await cache.keys()) {
    const { pathname } = new URL(request.url);
    if (!needed.includes(pathname) && !paths.includes(pathname)) await cache.delete(request);
  }
}
