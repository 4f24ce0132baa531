import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { createClient } from "./access/client";
import { signedInAs } from "./access/world";
import { list } from "./support/economy";
import { expect } from "./support/fixtures";
import { test } from "./support/postgres";

const SECRET = { asset: "card:nature_mooshroom", name: "Champimeuh" };
const GIFTS = ["dust", "card:nature_cow", "card:nature_fox", "holo:nature_cow", SECRET.asset];

const who = fc.nat(2);
const instance = fc.nat(1);
const change = fc.oneof(
  fc.record({ do: fc.constant("grant"), who, instance, asset: fc.constantFrom(...GIFTS) }),
  fc.record({ do: fc.constantFrom("list", "buy", "privacy", "rename"), who, instance }),
);
/** Player 3 is a visitor. */
const look = fc.record({
  page: fc.constantFrom("binder", "binder", "market", "leaderboards"),
  who: fc.nat(3),
  owner: who,
  instance,
  cookie: fc.constantFrom("classeur.locale=en", "classeur.locale=fr; classeur.layout=double"),
  isPayload: fc.boolean(),
});

/** The values that were filled into a shared page for this answer. */
const filledIn = (text) =>
  [...text.matchAll(/~(%7B[^"\\]+)/g)].map(([, value]) => JSON.parse(decodeURIComponent(value)));

/** What a browser would show of a page, without what differs in every answer. */
function shownIn(html) {
  const tags = html
    .replace(/<script.*?<\/script>|<link[^>]*>|nonce="[^"]*"/gs, "")
    .replace(/once=[\w-]+/g, "")
    .split("><");
  // React writes the head's tags in the order in which their data arrives.
  const head = tags.splice(0, tags.indexOf("/head"));
  return [...head.sort(), ...tags];
}

test("on two instances, no cached page is out of date for its reader or shows what it must not", async ({
  database,
  newSite,
}) => {
  const env = { DATABASE_URL: database.url(), CLASSEUR_SERVER_KEY: randomUUID() };
  const sites = await Promise.all([0, 1].map(async () => (await newSite({ env })).start()));
  const [{ api }] = sites;
  const [nonces, hits] = [new Set(), { binder: 0, market: 0, leaderboards: 0 }];

  async function play(steps) {
    const players = [];
    for (const name of ["Ann", "Ben", "Cleo"]) {
      const player = await api.join(name, { dust: 1000, "card:nature_pig": 20 });
      const cookie = (await signedInAs(sites[0], player)).cookie();
      players.push({ ...player, cookie, isPrivate: false, hasSecret: false });
    }
    const offers = [];

    async function apply({ do: verb, who, instance, asset }) {
      const [player, { api }] = [players[who], sites[instance]];
      if (verb === "grant") await api.grant(player, asset);
      if (asset === SECRET.asset) player.hasSecret = true;
      if (verb === "list")
        offers.push({ player, terms: await list(api, player, "card:nature_pig", 7) });
      if (verb === "buy" && offers.length > 0 && offers.at(-1).player !== player)
        await api.call(`/players/${player.uuid}/purchases`, offers.pop().terms);
      if (verb === "rename")
        await api.join({ uuid: player.uuid, name: (player.name = `N${randomUUID().slice(0, 8)}`) });
      // Straight in the database, so that no signal and no command can have told the cache.
      if (verb === "privacy")
        await database.sql`update players set private = ${(player.isPrivate = !player.isPrivate)} where uuid = ${player.uuid}`;
    }

    async function ask({ page, who, owner, instance, cookie, isPayload }) {
      const [viewer, other] = [players[who], players[owner]];
      const path = page === "binder" ? `/players/${other.name}/binder/nature?once=0` : `/${page}`;
      const headers = { cookie: [cookie, viewer?.cookie].filter(Boolean).join("; ") };
      const client = createClient(sites[instance].url, headers);
      const answer = await (isPayload
        ? client.send(path, { headers: { rsc: "1" }, redirect: "follow" })
        : client.send(path));
      const text = await answer.text();
      const isHit = answer.headers.get("cache-status")?.includes("; hit");
      return { viewer, other, client, path, answer, text, isHit };
    }

    async function check(look) {
      const { page, isPayload } = look;
      const { viewer, other, client, path, answer, text, isHit } = await ask(look);
      if (isHit) hits[page]++;
      const [, nonce] = /'nonce-([^']+)'/.exec(answer.headers.get("content-security-policy"));
      expect(nonces.has(nonce)).toBe(false);
      nonces.add(nonce);
      const used = [...text.matchAll(/<script[^>]* nonce="([^"]+)"/g)].map(([, one]) => one);
      expect([...new Set(used)]).toEqual(isPayload ? [] : [nonce]);

      if (page === "binder") {
        const maySee = !other.isPrivate || viewer === other;
        expect(text.includes("Cochon"), "privacy").toBe(maySee);
        const mayKnow = maySee && other.hasSecret && viewer?.hasSecret === true;
        if (!viewer?.hasSecret || mayKnow)
          expect(text.includes(SECRET.name), "secret").toBe(mayKnow);
        if (!maySee || isPayload) return;
        // An address that was never asked for has to be rendered.
        const fresh = await client.send(path + randomUUID());
        expect(shownIn(text)).toEqual(shownIn(await fresh.text()));
        return;
      }
      const values = filledIn(text);
      const named = new Set(values.flatMap(({ uuid }) => uuid ?? []));
      expect([...named]).toEqual(viewer ? [viewer.uuid] : []);
      if (!viewer) return;
      expect(values.find(({ handle }) => handle).name).toBe(viewer.name);
      if (page !== "market") return;
      const { vault } = await api.player(viewer);
      expect(values.find(({ funds }) => funds).funds.dust).toBe(vault.dust);
      const shown = text.replaceAll("\\", "").split(`"seller":{"uuid":"${viewer.uuid}"`).length - 1;
      expect(shown, "own listings").toBe(offers.filter(({ player }) => player === viewer).length);
    }

    for (const { looks, change } of steps) {
      // Look until the cache answers, which for a shared page means using up the spare renders.
      for (const one of looks) {
        let tries = one.page === "binder" ? 1 : 40;
        while (tries-- > 0 && !(await ask(one)).isHit);
      }
      await Promise.all(looks.map(check));
      await apply(change);
      await Promise.all(looks.map(check));
    }
  }

  const step = fc.record({ looks: fc.array(look, { minLength: 3, maxLength: 3 }), change });
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 16, maxLength: 16 }), play), {
    seed: 1,
    numRuns: 3,
    endOnFailure: true,
  });
  for (const [page, count] of Object.entries(hits))
    expect(count, `hits on ${page}`).toBeGreaterThan(0);
});

test("past capacity, pages get a 503 that retries by itself, and the game is still answered", async ({
  newSite,
  pageAt,
}) => {
  const site = await (await newSite()).start();
  const player = await site.api.join("Hunter");
  const leaving = new AbortController();
  const crowd = Array.from({ length: 600 }, (_, number) =>
    fetch(`${site.url}/players?q=${number}`, {
      signal: leaving.signal,
      headers: { "accept-language": "en" },
    }),
  );
  const refused = await Promise.any(
    crowd.map(async (asking) => ((await asking).status === 503 ? asking : Promise.reject())),
  );
  const busy = {
    status: 503,
    headers: Object.fromEntries(refused.headers),
    body: await refused.text(),
  };
  expect(busy.headers["retry-after"]).toBe("2");

  let waiting = crowd.length;
  for (const asking of crowd) void asking.catch(() => {}).then(() => waiting--);
  expect((await site.api.kill(player, "COW", 5)).accepted).toBe(5);
  expect((await fetch(`${site.url}/api/health`)).status).toBe(200);
  expect(waiting, "pages that the game's calls overtook").toBeGreaterThan(0);
  leaving.abort();

  const page = await pageAt(site.url);
  // The page reloads when it likes, so the route stays in place rather than be removed under it.
  let isBusy = true;
  await page.route("**/leaderboards", (route) => (isBusy ? route.fulfill(busy) : route.continue()));
  await page.goto("/leaderboards", { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "It’s a full house" })).toBeVisible();
  isBusy = false;
  await expect(page.getByRole("heading", { name: "Leaderboards" })).toBeVisible({
    timeout: 60_000,
  });
  expect(site.output().match(/faster than this instance can render/g)).toHaveLength(1);
  expect(site.output()).not.toContain("Failed request");
});
