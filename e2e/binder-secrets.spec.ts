import { beast, expectCards, pockets, zooConfig, zooOf } from "./support/binder";
import { list, order, visitLive } from "./support/economy";
import { expect, test } from "./support/fixtures";
import { expectAccessible, title, visit } from "./support/pages";

test.use({ siteConfig: zooConfig() });

const LAYOUTS = ["grid", "binder", "double"];

/** All that the site sends for each address: its HTML, and its data for a navigation. */
async function everythingSent(page, addresses) {
  const bodies = [];
  for (const address of addresses) {
    for (const [headers, type] of [
      [{}, "text/html"],
      [{ rsc: "1" }, "text/x-component"],
    ]) {
      const response = await page.request.get(address, { headers });
      expect(response.status()).toBe(200);
      expect(response.headers()["content-type"]).toContain(type);
      bodies.push(await response.text());
    }
  }
  return bodies.join("\n");
}

async function artOf(page, player, id) {
  await visit(page, zooOf(player, `?card=${id}`));
  return page.getByRole("dialog").locator(".tilt img").getAttribute("src");
}

test("a plan to finish a set names only the cards that are on sale", async ({
  api,
  join,
  playerPage,
  publish,
}) => {
  await publish(zooConfig({ shop: { allow_undiscovered: false } }));
  const seller = await join("Seller", { [`card:${beast(77)}`]: 1, "card:zoo_yeti": 1 });
  const listings = [
    await list(api, seller, `card:${beast(77)}`, 5),
    await list(api, seller, "card:zoo_yeti", 5),
  ];
  const sent = await everythingSent(await playerPage(await join("Planner")), ["/shop/sets/zoo"]);
  // The other tests of this site must not find these cards on sale.
  for (const { listing: id } of listings)
    await api.call(`/players/${seller.uuid}/listings/cancellations`, { id });
  const traces = ["Bête 077", beast(33), "Bête 033", "zoo_yeti", "Abominable"];
  expect(traces.filter((trace) => sent.includes(trace))).toEqual(["Bête 077"]);
  expect(sent).toMatch(/Zoo No\.\s33/);
});

test("hidden and secret cards leave no trace", async ({ page, join, playerPage }) => {
  const finder = await join("Finder", { [`card:${beast(2)}`]: 1, "card:zoo_yeti": 1 });
  const finderPage = await playerPage(finder);
  const hidden = [beast(2), "Bête 002", "Légende 002", await artOf(finderPage, finder, beast(2))];
  const secret = ["zoo_yeti", "Abominable", await artOf(finderPage, finder, "zoo_yeti")];
  const addressesOf = (player) => [
    `/players/${player.name}/binder`,
    ...LAYOUTS.map((layout) => zooOf(player, `?layout=${layout}`)),
    zooOf(player, "?layout=double&at=110"),
    zooOf(player, "?holo=1"),
    zooOf(player, "?show=missing&rarity=RARE"),
  ];
  const tracesIn = (sent, traces) => traces.filter((trace) => sent.includes(trace));

  const all = [...hidden, ...secret];
  expect(tracesIn(await everythingSent(finderPage, addressesOf(finder)), all)).toEqual(all);

  const owner = await join("Owner", { [`card:${beast(1)}`]: 1 });
  const ownerPage = await playerPage(owner);
  for (const viewer of [ownerPage, finderPage, page]) {
    const sent = await everythingSent(viewer, addressesOf(owner));
    expect(tracesIn(sent, [...all, "Bête 001"])).toEqual(["Bête 001"]);
  }
  for (const viewer of [ownerPage, page]) {
    const addresses = [`/players/${finder.name}`, ...addressesOf(finder)];
    expect(tracesIn(await everythingSent(viewer, addresses), all)).toEqual(hidden);
  }

  // A page repeats its own address, card id included. So these two are only checked for what the
  // address does not say.
  const asked = [zooOf(owner, `?card=${beast(2)}`), zooOf(finder, "?card=zoo_yeti&at=111")];
  const unknown = [...hidden.slice(1), ...secret.slice(1)];
  expect(tracesIn(await everythingSent(page, [asked[0]]), unknown)).toEqual([]);
  expect(tracesIn(await everythingSent(page, [asked[1]]), secret.slice(1))).toEqual([]);
  const byNumber = [zooOf(owner, "?card=no.2"), zooOf(owner, "?card=no.111")];
  expect(tracesIn(await everythingSent(page, byNumber), all)).toEqual([]);

  await visit(ownerPage, zooOf(owner));
  await pockets(ownerPage).nth(1).getByRole("button").click();
  const dialog = ownerPage.getByRole("dialog", { name: "Not discovered yet" });
  await expect(dialog).toContainText(
    /Zoo · No\. 2\?\?\?.*How to get it.*Look in the shop.*Zoo pack/,
  );
  expect(tracesIn(await ownerPage.content(), all)).toEqual([]);
  await expectAccessible(ownerPage);

  await visit(page, zooOf(owner, "?q=bete"));
  await expectCards(page, [1]);
});

test("the binder's routes tell no more than its page", async ({ page, api, join, playerPage }) => {
  const owner = await join("Owner", { [`card:${beast(1)}`]: 1, "card:zoo_yeti": 1 });
  const ownerPage = await playerPage(owner);
  async function ask(viewer, route, query) {
    const params = { player: owner.uuid, collection: "zoo", ...query };
    const response = await viewer.request.get(`/api/binder/${route}`, { params });
    expect(response.headers()["cache-control"]).toBe("no-store");
    return { status: response.status(), text: await response.text() };
  }

  const unknown = await ask(page, "card", { card: "zoo_nothing" });
  expect(unknown.status).toBe(404);
  for (const layout of LAYOUTS) {
    for (const card of [beast(2), "zoo_yeti", "no.111"])
      expect(await ask(page, "card", { card, layout })).toEqual(unknown);
    const batches = [
      await ask(page, "pockets", { layout }),
      await ask(page, "pockets", { layout, at: 111 }),
    ];
    expect(JSON.stringify(batches).match(/Bête \d+|Abominable|yeti/g)).toEqual(["Bête 001"]);
  }
  // A rare and a legendary card are told apart by their numbers alone.
  const [rare, legendary] = [
    await ask(page, "card", { card: "no.2" }),
    await ask(page, "card", { card: "no.4" }),
  ];
  expect(rare.text).not.toMatch(/Bête|beast|Légende|RARE|"chance"/);
  expect(rare.text.replace('"number":2', '"number":4')).toBe(legendary.text);
  expect((await ask(ownerPage, "pockets", { at: 111 })).text).toContain("Abominable");
  expect((await ask(ownerPage, "card", { card: "zoo_yeti" })).text).toContain('"held":1');
  expect((await ask(page, "card", { card: beast(1) })).text).toContain(
    '"dealing":null,"askable":null',
  );
  expect(await ask(page, "pockets", { at: 9999, layout: "?" })).toEqual({
    status: 200,
    text: "[]",
  });

  await api.call(`/players/${owner.uuid}/privacy`, { private: true });
  for (const route of ["card", "pockets"]) {
    expect((await ask(page, route, { card: beast(1) })).status).toBe(403);
    expect((await ask(ownerPage, route, { card: beast(1) })).status).toBe(200);
  }
});

test("a link preview shows only what a visitor may see", async ({ page, api, join }) => {
  const owner = await join("Owner", { [`card:${beast(1)}`]: 1, "card:zoo_yeti": 2 });
  await list(api, owner, "card:zoo_yeti", 10);
  async function previewOf(address) {
    const html = await (await page.request.get(address)).text();
    const tag = (name) => RegExp(`property="og:${name}" content="([^"]+)"`).exec(html)?.[1];
    return { title: tag("title"), image: tag("image")?.replaceAll("&amp;", "&") };
  }
  const picture = async (address) => (await page.request.get(address)).body();
  const collection = await previewOf(zooOf(owner));
  const plain = await picture(collection.image);

  const found = await previewOf(zooOf(owner, `?card=${beast(1)}`));
  expect(found.title).toBe(`Bête 001 · Zoo · ${owner.name}’s binder`);
  expect((await picture(found.image)).equals(plain)).toBe(false);
  for (const id of [beast(2), "zoo_yeti", "zoo_nothing"]) {
    expect(await previewOf(zooOf(owner, `?card=${id}`))).toEqual(collection);
    expect((await picture(`${collection.image}&card=${id}`)).equals(plain)).toBe(true);
  }

  const masked = await previewOf("/market/items/holo/%C3%A9cureuil");
  expect(masked.title).toBe("Forêt No. 1 · Auction house");
  const back = await picture(masked.image);
  await list(api, await join("Vendor", { "holo:écureuil": 1 }), "holo:écureuil", 5);
  const item = await previewOf("/market/items/holo/%C3%A9cureuil");
  expect(item.title).toBe("Écureuil · Auction house");
  expect((await picture(item.image)).equals(back)).toBe(false);
  for (const { image } of [item, await previewOf("/")])
    expect((await page.request.get(image)).headers()["content-type"]).toBe("image/png");
  expect(await previewOf("/market/items/card/zoo_yeti")).toEqual({});
  expect((await page.request.get("/market/items/card/zoo_yeti/preview.png")).status()).toBe(404);

  await api.call(`/players/${owner.uuid}/privacy`, { private: true });
  expect((await page.request.get(found.image)).status()).toBe(404);
});

test("a secret card shows to its finder, outside the total", async ({ join, playerPage }) => {
  const finder = await join("Finder", { "card:zoo_yeti": 1 });
  const page = await playerPage(finder);
  await visit(page, "/binder");
  await expect(page.getByRole("link", { name: /^Zoo/ })).toContainText(/0 \/ 110\s*\+1 secret/);
  await visit(page, zooOf(finder, "?page=3"));
  await expect(pockets(page).last()).toContainText(/Abominable\s*Secret/);
});

test("INFO names missing cards, but not their art or a secret", async ({ page, join, publish }) => {
  await publish(zooConfig({ gui: { collection: { undiscovered_display: "INFO" } } }));
  const player = await join("Info");
  await visit(page, zooOf(player, "?page=3"));
  await expect(pockets(page)).toHaveCount(20);
  await expect(pockets(page).last()).toContainText(/Bête 110.*Not discovered yet.*Rare/);
  await pockets(page).last().getByRole("link").click();
  await expect(page.getByRole("dialog")).toContainText("Légende 110");
  await expect(page.locator(".tilt img")).toHaveAttribute("src", "/art/back-rare.png");
  await expect(page.getByRole("dialog")).toContainText(/How to get it.*Zoo pack.*per opening/);
  const params = { player: player.uuid, collection: "zoo", card: beast(110) };
  const details = await (await page.request.get("/api/binder/card", { params })).json();
  expect([details.pocket.art, ...details.editions.map(({ art }) => art)]).toEqual([
    undefined,
    undefined,
  ]);
  expect(JSON.stringify(details)).not.toMatch(/Abominable|yeti/);
  await expect(pockets(page).locator("img:not([src^='/art/back'])")).toHaveCount(0);
  expect(await everythingSent(page, [page.url()])).not.toContain("Abominable");
});

test("a private site shows binders to players only", async ({
  page,
  join,
  playerPage,
  publish,
}) => {
  const owner = await join("Private");
  await publish(zooConfig({ web: { public: false } }));
  for (const address of ["/players", `/players/${owner.name}`, zooOf(owner)]) {
    await visit(page, address);
    await expect(page).toHaveURL("/login");
    const data = await page.request.get(address, { headers: { rsc: "1" } });
    expect(await data.text()).not.toContain(`${owner.name}’s binder`);
  }
  expect((await page.request.get(`/players/${owner.name}/preview.png`)).status()).toBe(404);
  const friend = await playerPage(await join("Friend"));
  await visit(friend, `/players/${owner.name}/binder`);
  await expect(title(friend)).toHaveText(`${owner.name}’s binder`);
});

test("a secret card on sale shows its orders only to who has found it", async ({
  page,
  api,
  join,
  playerPage,
}) => {
  const seller = await join("Seller", { "card:zoo_yeti": 1 });
  const buyer = await join("Buyer", { "card:zoo_yeti": 1, dust: 5 });
  await list(api, seller, "card:zoo_yeti", 900);
  await order(api, buyer, "card:zoo_yeti", 5);
  const address = "/market/items/card/zoo_yeti";
  expect(await everythingSent(page, [address])).not.toContain(buyer.name);
  expect(await everythingSent(await playerPage(seller), [address])).toContain(buyer.name);
});

test("a reward does not name the secret card that it gives", async ({ page, join, publish }) => {
  const commands = ["tcg givecard %player% zoo_yeti"];
  await publish(zooConfig({ milestones: { 50: { commands } } }));
  const sent = await everythingSent(page, [zooOf(await join("Hopeful"))]);
  expect(sent).toContain("card:hidden");
  expect(sent).not.toContain("zoo_yeti");
});

test("closing the site sends an open page to sign in, and faces name nobody", async ({
  page,
  join,
  playerPage,
  publish,
}) => {
  const player = await join("Face");
  const signedIn = await playerPage(player);
  // Leave the site, so that this page requests nothing from the skin's host.
  await signedIn.goto("about:blank");
  await visitLive(page, "/market/items");
  await publish(zooConfig({ web: { public: false, skin_url: "https://skins.invalid/{name}" } }));
  await expect(page).toHaveURL("/login");

  const face = ({ request }) => request.get(`/art/avatar-${player.uuid}.png`, { maxRedirects: 0 });
  expect((await face(page)).status()).toBe(200);
  expect((await face(signedIn)).headers().location).toContain(player.name);
});
