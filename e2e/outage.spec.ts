import { once } from "node:events";
import { connect } from "node:net";
import { tameZooConfig } from "./support/binder";
import {
  acceptWarning,
  card,
  dialog,
  itemPage,
  list,
  submit,
  vaultOf,
  visitLive,
} from "./support/economy";
import { expect } from "./support/fixtures";
import { button, expectAccessible, signInByLink, title } from "./support/pages";
import { METRICS_KEY, scrape, test } from "./support/postgres";

const siteOn = (database, newSite) =>
  newSite({
    config: tameZooConfig(),
    env: {
      DATABASE_URL: database.url(),
      CLASSEUR_DATABASE_WAIT: "200",
      CLASSEUR_METRICS_KEY: METRICS_KEY,
    },
  });

const printed = (site, text) => expect.poll(site.output, { timeout: 60_000 }).toContain(text);
const market = (site) => fetch(`${site.url}/market`, { headers: { "accept-language": "en" } });
const health = (site) => fetch(`${site.url}/api/health`);
const healed = (site) => expect.poll(async () => (await health(site)).status).toBe(200);

async function expectUnavailable(response, type, text) {
  expect(response.status).toBe(503);
  expect(response.headers.get("retry-after")).toBe("5");
  expect(response.headers.get("content-type")).toContain(type);
  expect(await response.text()).toContain(text);
}

const expectProblem = (response) =>
  expectUnavailable(response, "application/problem+json", '"code":"database_unavailable"');

test("a database that is late, stops or hangs gives a 503, and the site heals", async ({
  database,
  newSite,
  pageAt,
}) => {
  const site = await siteOn(database, newSite);
  await test.step("late", async () => {
    await database.halt();
    const starting = site.start();
    await printed(site, "Waiting up to 200 s for PostgreSQL: nothing is listening there.");
    await database.resume();
    await starting;
  });

  const { api } = site;
  const buyer = await api.join("Buyer", { dust: 100 });
  await list(api, await api.join("Seller", { [card(1)]: 1 }), card(1), 40);
  const [shopper, visitor] = [await pageAt(site.url), await pageAt(site.url, { locale: "fr-FR" })];
  await signInByLink(shopper, await api.loginLink(buyer));
  await visitLive(shopper, itemPage(1));
  await button(shopper, /^Buy /).click();
  await acceptWarning(shopper);

  await test.step("stopped", async () => {
    await database.halt("fast");
    await expectProblem(await health(site));
    await expectProblem(await api.send(`/players/${buyer.uuid}`));
    await expectUnavailable(await market(site), "text/html", "Back in a moment");
    // A request that names no language gets the site's own.
    await expectUnavailable(await fetch(site.url), "text/html", "De retour dans un instant");
    expect((await fetch(`${site.url}/robots.txt`)).status).toBe(200);
    expect(await (await scrape(site)).text()).toContain("\nclasseur_database_up 0\n");
    expect((await visitor.goto("/leaderboards")).status()).toBe(503);
    await expect(title(visitor)).toHaveText("De retour dans un instant");
    await expectAccessible(visitor);
    await button(dialog(shopper), "Confirm").click();
    await expect(dialog(shopper).getByRole("alert").last()).toContainText(
      "cannot reach its database",
    );

    await database.resume();
    await expect(title(visitor)).toHaveText("Classements");
    await submit(shopper);
    expect(await vaultOf(api, buyer)).toEqual({ dust: 60, [card(1)]: 1 });
    for (const page of [shopper, visitor]) await page.close();
  });

  await test.step("hanging", async () => {
    database.freeze();
    const page = market(site);
    const grant = api.send(`/players/${buyer.uuid}/grants`, { asset: "dust", amount: 1 });
    await expectProblem(await health(site));
    await expectUnavailable(await page, "text/html", "Back in a moment");
    await expectProblem(await grant);
    database.thaw();
    await healed(site);
    await api.grant(buyer, "dust", 5);
    expect(await vaultOf(api, buyer)).toMatchObject({ dust: 65 });
  });

  const { status, stdout, stderr } = await site.stop();
  const down = expect.stringContaining("ERROR The database is down");
  // The health check times out before the hang counts as an outage, so it logs an error of its own.
  const errors = stderr.split("\n").filter((line) => line && !line.includes("route=/api/health"));
  expect(errors).toEqual([down, down]);
  expect(stdout.match(/The database is back/g)).toHaveLength(2);
  expect(status).toBe(0);
});

test("a signal lets requests finish, a second one does not, and both are safe", async ({
  database,
  newSite,
}) => {
  const site = await (await siteOn(database, newSite)).start();
  const player = await site.api.join("Patient");
  const port = Number(site.settings.PORT);

  /** Starts a grant that waits on a row lock until `release` is called. */
  async function stuckGrant() {
    const holder = await database.sql.reserve();
    await holder`begin`;
    await holder`select from players where uuid = ${player.uuid} for update`;
    const answer = site.api.grant(player, "dust", 7).catch(() => "cut");
    const waiting = () => database.sql`select from pg_stat_activity where wait_event_type = 'Lock'`;
    await expect.poll(async () => (await waiting()).length).toBeGreaterThan(0);
    return { answer, release: () => holder`rollback`.then(holder.release) };
  }

  await test.step("one signal", async () => {
    const stream = await fetch(`${site.url}/api/live?market`);
    const idle = connect(port, "127.0.0.1").on("error", () => {});
    await once(idle, "connect");
    const { answer, release } = await stuckGrant();
    const stopped = site.stop();
    expect(await stream.text()).toContain("retry:");
    await expect
      .poll(() =>
        health(site).then(
          ({ status }) => status,
          () => "refused",
        ),
      )
      .toBe("refused");
    await release();
    expect(await answer).toMatchObject({ amount: 7 });
    expect(await stopped).toMatchObject({ status: 0, stderr: "" });
    idle.destroy();
  });

  await test.step("two signals", async () => {
    await site.start();
    const { answer, release } = await stuckGrant();
    const stopped = site.stop();
    await printed(site, "Stopping…");
    // Signals within a tenth of a second count as one.
    const insisting = setInterval(site.stop, 150);
    expect(await stopped.finally(() => clearInterval(insisting))).toMatchObject({ status: 143 });
    expect(await answer).toBe("cut");
    await release();
    const grants = await database.sql`select from ledger_operations where kind = 'grant'`;
    expect(grants).toHaveLength(1);
  });

  await test.step("a signal during start-up", async () => {
    await database.halt();
    const starting = site.start().catch(() => "never ready");
    await printed(site, "Waiting up to");
    expect(await site.stop()).toMatchObject({ status: 0, stderr: "" });
    expect(await starting).toBe("never ready");
  });
});
