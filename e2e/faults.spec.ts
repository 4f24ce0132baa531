import { randomUUID } from "node:crypto";
import { buy, card, list, main, visitLive } from "./support/economy";
import { expect } from "./support/fixtures";
import { signInByLink } from "./support/pages";
import { METRICS_KEY, scrape, test as base } from "./support/postgres";
import { startTraffic, trafficConfig } from "./support/traffic";

/** Set FAULT_ROUNDS for a longer run by hand. */
const ROUNDS = Number(process.env.FAULT_ROUNDS ?? 1);

const test = base.extend({
  async trafficOn({}, provide) {
    let traffic;
    await provide(async (sites) => (traffic = await startTraffic(sites)));
    traffic?.abandon();
    if (ROUNDS > 1) console.log(traffic?.seen);
  },
});

test.beforeEach(() => test.setTimeout(test.info().timeout * ROUNDS));

test("two instances lose and repeat nothing through kill -9 and a database crash", async ({
  database,
  newSite,
  pageAt,
  trafficOn,
}) => {
  const env = { DATABASE_URL: database.url(), CLASSEUR_SERVER_KEY: randomUUID() };
  const sites = await Promise.all(
    [0, 1].map(async () => (await newSite({ config: trafficConfig(), env })).start()),
  );
  const [doomed, survivor] = sites;
  const watcher = await survivor.api.join("Watcher", { [card(1)]: 1 });
  const page = await pageAt(doomed.url);
  await signInByLink(page, await doomed.api.loginLink(watcher));
  await visitLive(page, "/vault");
  let copies = 1;
  /** Grants a card through one instance. A page on the other must show it without a reload. */
  const give = () => survivor.api.grant(watcher, card(1)).then(() => copies++);
  const expectShown = () => expect(main(page)).toContainText(`${copies} copies`);

  const traffic = await trafficOn(sites);
  for (let round = 0; round < ROUNDS; round++) {
    await traffic.progress();
    await doomed.stop("SIGKILL");
    await give();
    await Promise.all([traffic.progress(), doomed.start()]);
    await expectShown();

    await traffic.progress();
    const { unavailable } = traffic.seen;
    await database.halt(round % 2 === 0 ? "immediate" : "fast");
    await expect.poll(() => traffic.seen.unavailable).toBeGreaterThan(unavailable + 10);
    await database.resume();
    for (const { url } of sites)
      await expect.poll(async () => (await fetch(`${url}/api/health`)).status).toBe(200);
    await traffic.progress();
    await give();
    await expectShown();
  }
  await traffic.stopAndCheck(doomed);

  await test.step("a new config, and the limit that it sets, hold on both", async () => {
    const { api } = survivor;
    const sellers = await Promise.all([0, 1, 2].map(() => api.join("Seller", { [card(2)]: 1 })));
    const offers = await Promise.all(sellers.map((seller) => list(api, seller, card(2), 10)));
    const buyer = await api.join("Buyer", { dust: 100 });
    const stricter = trafficConfig({ transactions_per_minute: 2 });
    stricter.config.web = { name: "After the storm" };
    await survivor.cli("config", "publish", survivor.configFolder(stricter));
    for (const { url } of sites)
      await expect.poll(async () => (await fetch(url)).text()).toContain("After the storm");

    for (const [turn, site] of sites.entries()) await buy(site.api, buyer, offers[turn]);
    for (const site of sites) {
      const response = await site.api.send(`/players/${buyer.uuid}/purchases`, offers[2]);
      expect(await response.json()).toMatchObject({ status: 429, code: "rate_limited" });
    }
  });
});

test("the embedded database loses and repeats nothing through kill -9", async ({
  newSite,
  trafficOn,
}) => {
  const env = { CLASSEUR_METRICS_KEY: METRICS_KEY };
  const site = await (await newSite({ config: trafficConfig(), env })).start();
  const traffic = await trafficOn([site]);
  for (let round = 0; round < ROUNDS; round++) {
    await traffic.progress(100);
    await site.stop("SIGKILL");
    await site.start();
  }
  await traffic.progress(30);
  await traffic.stopAndCheck(site);
  expect(traffic.seen.cut, "requests under way at the kill").toBeGreaterThan(0);
  await expect
    .poll(async () => (await scrape(site)).text())
    .toMatch(/^classeur_deliveries\{[^]*^classeur_backup_last_success_timestamp_seconds \d{10}/m);
});
