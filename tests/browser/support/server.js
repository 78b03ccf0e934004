import { createServer } from "node:http";
import sirv from "sirv";

/** The built site under test. */
export const siteFolder = process.env.SITE ?? "dist";

/**
 * A static host on loopback. `pages` maps paths to HTML or to handlers, `base` is where the
 * folder appears, `headers` go on every answer, and `requests` lists the paths asked for.
 */
export async function serve(folder = siteFolder, options = {}) {
  const site = { folder, base: "/", pages: {}, headers: {}, requests: [] };
  const hosts = {};
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0];
    site.requests.push(path);
    for (const [name, value] of Object.entries(site.headers)) response.setHeader(name, value);
    const page = site.pages[path] ?? site.pages[path.slice(path.lastIndexOf("."))];
    if (typeof page === "function") return page(request, response);
    if (page !== undefined) {
      const type = { js: "text/javascript", css: "text/css" }[path.split(".").at(-1)];
      return response.setHeader("content-type", `${type ?? "text/html"}; charset=utf-8`).end(page);
    }
    if (!path.startsWith(site.base)) return response.writeHead(404).end();
    request.url = request.url.slice(site.base.length - 1);
    hosts[site.folder] ??= sirv(site.folder, { dev: true, ...options });
    hosts[site.folder](request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.origin = `http://127.0.0.1:${server.address().port}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
