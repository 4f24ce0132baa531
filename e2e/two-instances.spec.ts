import { randomUUID } from "node:crypto";
import { startPostgres } from "../test/throwaway-postgres";
import { announce, banner } from "./support/announcements";
import { tameZooConfig } from "./support/binder";
import {
  acceptWarning,
  card,
  itemPage,
  list,
  main,
  stalls,
  submit,
  vaultOf,
  visitLive,
} from "./support/economy";
import { expect, test } from "./support/fixtures";
import {
  acceptInvitation,
  button,
  captureAction,
  field,
  reload,
  replayAction,
  signInByLink,
  visit,
} from "./support/pages";

const BUYS = 50;

test("50 buys at once on two instances make one sale, seen live on both", async ({
  newSite,
  pageAt,
}) => {
  const postgres = await startPostgres();
  test.skip(!postgres, "This machine has no PostgreSQL.");
  try {
    const env = { DATABASE_URL: postgres.url(), CLASSEUR_SERVER_KEY: randomUUID() };
    const options = { config: tameZooConfig(), env };
    const sites = await Promise.all([0, 1].map(async () => (await newSite(options)).start()));
    const [{ api }] = sites;
    const signedIn = async (site, player) => {
      const page = await pageAt(site.url);
      await signInByLink(page, await site.api.loginLink(player));
      return page;
    };
    const seller = await api.join("Seller", { [card(1)]: 2 });
    const buyers = await Promise.all(
      [...sites, ...sites].map(async (site) => ({
        site,
        player: await api.join("Buyer", { dust: 500 }),
      })),
    );
    const [inbox, ...pages] = await Promise.all([
      signedIn(sites[1], seller),
      ...buyers.slice(0, 2).map(({ site, player }) => signedIn(site, player)),
    ]);

    // A first purchase on one instance must show on the other. Its request is captured, to be
    // repeated below.
    const first = await list(api, seller, card(1), 100);
    await visitLive(inbox, "/inbox");
    await visitLive(pages[1], "/market");
    await expect(stalls(pages[1])).toHaveCount(1);
    await visit(pages[0], itemPage(1));
    await button(pages[0], /^Buy /).click();
    await acceptWarning(pages[0]);
    const request = await captureAction(pages[0], () => submit(pages[0]));
    await expect(stalls(pages[1])).toHaveCount(0);
    await expect(main(inbox)).toContainText("bought your listing");

    const wanted = await list(api, seller, card(1), 100);
    await expect(button(pages[1], "1 new listing: show it")).toBeVisible();
    const answers = await Promise.all(
      Array.from({ length: BUYS }, async (_, turn) => {
        const { site, player } = buyers[turn % buyers.length];
        const page = pages[turn % buyers.length];
        if (!page) return (await site.api.send(`/players/${player.uuid}/purchases`, wanted)).text();
        return replayAction(page, request, (body) =>
          body
            .replace('["', `["${turn}-`)
            .replace(`"listing":${first.listing}`, `"listing":${wanted.listing}`),
        );
      }),
    );
    expect(answers.filter((text) => /"operation":\d/.test(text))).toHaveLength(1);
    expect(answers.filter((text) => text.includes('"code":"offer_closed"'))).toHaveLength(BUYS - 1);

    const vaults = await Promise.all(buyers.map(({ player }) => vaultOf(api, player)));
    const total = (asset) => vaults.reduce((sum, vault) => sum + (vault[asset] ?? 0), 0);
    expect([total("dust"), total(card(1))]).toEqual([1800, 2]);
    expect(await vaultOf(api, seller)).toEqual({ dust: 190 });
    expect((await api.call("/operations?kind=sale")).rows).toHaveLength(2);

    const admin = await pageAt(sites[0].url);
    await test.step("a banner reaches open and cached pages of the other instance", async () => {
      const [text, binder] = ["<b>Sale</b> & more", `/players/${seller.name}/binder`];
      const visitor = await pageAt(sites[1].url);
      await visit(visitor, binder);
      await acceptInvitation(admin, await sites[0].cli("invite", "Herald", "--role", "admin"));
      await announce(admin, text, "/shop");
      await expect(banner(inbox)).toContainText(text);
      await expect(main(inbox)).toContainText(text);
      await reload(visitor);
      await button(banner(visitor), "Dismiss the announcement").click();
      await reload(visitor);
      await expect(banner(visitor)).toHaveCount(0);
      await visitor.context().clearCookies();
      await reload(visitor);
      await expect(banner(visitor)).toContainText(text);
      await button(admin, "Take the banner down").click();
      await expect(banner(inbox)).toHaveCount(0);
      await reload(visitor);
      await expect(banner(visitor)).toHaveCount(0);
      await visitor.close();
    });

    await test.step("both instances hand out a gift, which arrives once", async () => {
      await visit(admin, "/admin/announcements/gifts");
      await field(admin, "Quantity").fill("10");
      await admin.getByLabel(/^Message in/).fill("Happy new year");
      await button(admin, "Review the gift").click();
      await expect(admin.getByRole("dialog").getByRole("cell").last()).toHaveText("50");
      await button(admin, "Give to 5 players").dblclick();
      await expect(main(admin).getByText("Given to 5 players")).toHaveCount(1);
      await expect(main(inbox)).toContainText("Happy new year");
      expect(await vaultOf(api, seller)).toEqual({ dust: 200 });
    });

    expect(await api.call("/ledger/check")).toMatchObject({ ok: true });
    expect(await sites[0].cli("ledger", "verify")).toBe("The ledger is consistent.");
    await signInByLink(inbox, await sites[1].cli("login-link", seller.name));
    for (const page of [admin, inbox, ...pages]) await page.close();
    for (const site of sites) expect(await site.stop()).toMatchObject({ status: 0, stderr: "" });
  } finally {
    await postgres.stop();
  }
});
