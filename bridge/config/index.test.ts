import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { digestOf, PUSH_PATH, pushHeaders } from "@/lib/contracts/protocol/push-signature";
import { memoryFiles, releaseOf } from "@/test/config-sync";
import { startConfigSync } from ".";

const KEY = "cls_test";
const cards = (version) => releaseOf(version, { "cards.yml": `cards ${version}` });

/** A site that holds `release`, and fails the calls for which `isDown` is true. */
async function setUp(release) {
  const site = { release, reports: [], logged: [], failed: 0, isDown: () => false };
  const server = createServer(async (request, response) => {
    if (site.isDown(request)) return (site.failed++, response.writeHead(502).end("<html>"));
    if (request.method === "POST") site.reports.push(await json(request));
    const isKnown = request.url.includes(`known=${site.release.revision}`);
    response.end(JSON.stringify({ release: isKnown ? null : site.release }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const files = memoryFiles();
  const sync = await startConfigSync({
    url: `http://127.0.0.1:${server.address().port}`,
    key: KEY,
    options: { listen: "127.0.0.1:0" },
    files,
    log: (line) => site.logged.push(line),
    watchMs: 20,
  });
  onTestFinished(() => sync.stop().then(() => server.close().closeAllConnections()));
  let pushedMs = Date.now();
  function push(pushed) {
    const body = JSON.stringify(pushed);
    const headers = pushHeaders(digestOf(KEY), new Date(++pushedMs), body);
    const address = `http://127.0.0.1:${sync.address.port}${PUSH_PATH}`;
    return fetch(address, { method: "POST", headers, body });
  }
  const eventually = (read) => expect.poll(read, { timeout: 10_000 });
  const reported = () => site.reports.map(({ version }) => version);
  await eventually(reported).toEqual([release.version]);
  const onDisk = () => files.under("classeur/config/")["cards.yml"];
  return { site, push, eventually, reported, onDisk };
}

test("a push is applied without a pull, and a late one does not go back in time", async () => {
  const { site, push, eventually, reported, onDisk } = await setUp(cards(1));
  site.isDown = ({ method }) => method === "GET";
  await push(cards(3));
  await eventually(onDisk).toBe("cards 3");
  await push(cards(2));
  const { failed } = site;
  await eventually(() => site.failed).toBeGreaterThan(failed + 1);
  expect(onDisk()).toBe("cards 3");
  expect(reported()).not.toContain(2);
});

test("a site that comes back from an older backup is followed, and told so", async () => {
  const { site, eventually, reported, onDisk } = await setUp(cards(5));
  site.isDown = () => true;
  await eventually(() => site.failed).toBeGreaterThan(0);
  Object.assign(site, { release: cards(4), isDown: () => false });
  await eventually(() => reported().at(-1)).toBe(4);
  expect(onDisk()).toBe("cards 4");
});

test("a report that does not get through is sent again ever later, and explained", async () => {
  const { site, eventually, reported } = await setUp(cards(1));
  Object.assign(site, { release: cards(2), isDown: ({ method }) => method === "POST" });
  await eventually(() => site.logged.at(-1)).toContain("HTTP 502");
  expect(site.failed).toBeLessThan(5);
  site.isDown = () => false;
  await eventually(reported).toEqual([1, 2]);
});
