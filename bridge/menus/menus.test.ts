import { describe, expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { rememberLanguage } from "@/lib/core/players/game-preferences";
import { listItem } from "@/lib/features/market/list-item";
import { browseListings } from "@/lib/features/market/listing-queries";
import { requestSignIn } from "@/lib/link/game-commands/request-sign-in";
import { cardsOn, chatOf, countOn, createLink, hears, until } from "@/test/bridge";
import { menuOf } from "@/test/menus";

const BEDROCK = { uuid: "00000000-0000-0000-0009-01f64f65c7c3" };

const onSale = async ({ world }) =>
  (await browseListings(world.db, await liveCatalog(world.db), world.now(), {})).rows;

async function list(link, seller, price) {
  await link.grant(seller, "card:pig", 1);
  const terms = { asset: "card:pig", amount: 1, price, currency: "dust" };
  await listItem(link.world, link.world.asPlayer(seller.uuid), seller.uuid, terms);
}

describe.each([
  { game: { version: "1.20.5" }, inDialogs: false },
  { game: { version: "1.21.5", flavour: "paper" }, inDialogs: false },
  { game: { version: "1.21.11", flavour: "paper", essentials: true }, inDialogs: true },
  { game: { version: "26.3" }, inDialogs: true },
])("on $game.version", ({ game, inDialogs }) => {
  test("a player buys, opens, withdraws and sells from the menu, and another buys", async () => {
    const link = await createLink({ game });
    const [alice, bob] = [await link.join("Alice"), await link.join("Bob")];
    await link.grant(alice, "dust", 100);
    await link.grant(bob, "dust", 50);
    const menu = menuOf(link, alice, { inDialogs });

    expect(await menu.open()).toContain("You have 100 dust");
    expect(alice.click("[MY BINDER]")).toContain("/login/");
    expect(Boolean(alice.dialog)).toBe(inDialogs);
    await menu.choose("Shop", "30 dust");
    await menu.choose("Farm Pack", "Buy for 30 dust");
    await menu.choose("Buy for", "Now in your vault: Farm Pack");
    await menu.choose("Open one", "Pig New!");
    await menu.choose("Vault", "Farm · 1 card");
    await menu.choose("1 card", "Pig");
    if (inDialogs) expect(alice.dialog.buttons[0].runs).toEqual([{ text: "Pig" }]);
    await menu.choose("Pig", "In your vault: 1");
    await menu.choose("Withdraw 1", "On its way");
    await link.reaches(alice, "done");
    await menu.choose("Menu", "Cards found: 1/2");
    await menu.choose("Binder", "Farm 1/1");
    await menu.choose("Back", "Cards found");
    await menu.choose("Auction house", "Newest listings");
    await menu.choose("Sell what I hold", inDialogs ? "Continue" : "Price of the whole stack");
    await menu.typePrice("-3", "Type a whole number");
    await menu.typePrice("40", "At 40 dust, you get 38 dust after tax.");
    expect(countOn(alice)).toBe(1);
    await menu.choose("Sell for 40 dust", "On sale for 48 hours, at 40 dust: Pig");
    expect(countOn(alice)).toBe(0);

    const buyer = menuOf(link, bob, { inDialogs });
    await buyer.open();
    await buyer.choose("Auction house", "Cards I am missing");
    await buyer.choose("missing", "Pig · 40 dust");
    await buyer.choose("Pig", "Sold by Alice");
    await buyer.choose("Buy for 40 dust", "Now in your vault: Pig");
    await hears(alice, "Bob bought your Pig. You got 38 dust.");
    await link.holds(alice, { dust: 108 });
    await link.holds(bob, { dust: 10, "card:pig": 1 });
    await link.isQuiet();
  });

  test("every row of a long list with long names is reached, a page at a time", async () => {
    const name = (n) =>
      `<gradient:red:blue>Épée « ${n} »  "d'or" ✨ ${"très longue ".repeat(n % 7)}</gradient>`;
    const numbers = Array.from({ length: 20 }, (_, index) => index + 1);
    const cards = numbers.map((n) => [
      `c${n}`,
      { group: "farm", number: n, name: name(n), entity: "PIG" },
    ]);
    const files = {
      cards: JSON.stringify(Object.fromEntries(cards)),
      groups: "farm: { name: Farm }",
    };
    const link = await createLink({ game, files });
    const alice = await link.join("Alice");
    const menu = menuOf(link, alice, { inDialogs });
    await menu.open();
    await menu.choose("Shop", "20 cards");
    const pages = [await menu.choose("20 cards", "« 1 »")];
    while (menu.text.includes("More")) {
      pages.push(await menu.choose("More", "Épée"));
      expect(Boolean(alice.dialog)).toBe(inDialogs);
    }
    const seen = [...pages.join().matchAll(/« (\d+) » {2}"d'or"/g)].map(([, n]) => Number(n));
    expect(seen).toEqual(numbers);
    expect(pages.length).toBeLessThan(8);
  });
});

async function atTheTill(options) {
  const link = await createLink(options);
  const alice = await link.join("Alice");
  await link.grant(alice, "dust", 100);
  const menu = menuOf(link, alice);
  await menu.open();
  await menu.choose("Shop", "Farm Pack");
  await menu.choose("Farm Pack", "Buy for 30 dust");
  return { link, alice, menu, buy: menu.commandOf("Buy for") };
}

const STALE = "already used, or is out of date";

test("a ticket buys once, for its own player, and only while its screen is the latest", async () => {
  const { link, alice, menu, buy } = await atTheTill();
  const bob = await link.join("Bob");
  await link.grant(bob, "dust", 100);
  await menuOf(link, bob).after(() => bob.type(buy), STALE);
  await menu.after(() => alice.type(buy), "Bought!");
  await menu.after(() => alice.type(buy), STALE);

  await menu.choose("[MENU]", "Cards found");
  await menu.choose("Shop", "Farm Pack");
  await menu.choose("Farm Pack", "Buy for");
  const left = menu.commandOf("Buy for");
  await menu.choose("Back", "Shop");
  await menu.after(() => alice.type(left), STALE);
  await link.holds(alice, { dust: 70, "pack:farm_pack": 1 });
  await link.holds(bob, { dust: 100 });
});

test("a ticket from before the bridge restarted buys nothing", async () => {
  const { link, alice, menu, buy } = await atTheTill();
  await link.kill();
  await link.start();
  await link.polled();
  await menu.after(() => alice.type(buy), STALE);
  await link.holds(alice, { dust: 100 });
});

test("a purchase whose answer is lost is made once, and shown", async () => {
  const { link, alice, menu } = await atTheTill();
  link.api.failOnce("drop-answer", /menu/);
  await menu.choose("Buy for", "Bought!");
  await link.holds(alice, { dust: 70, "pack:farm_pack": 1 });
});

test("of two players on the same listing, the second is told that it is gone", async () => {
  const link = await createLink();
  const [alice, bob, carol] = [
    await link.join("Alice"),
    await link.join("Bob"),
    await link.join("Carol"),
  ];
  await list(link, carol, 10);
  const menus = [alice, bob].map((player) => menuOf(link, player));
  for (const [index, menu] of menus.entries()) {
    await link.grant([alice, bob][index], "dust", 10);
    await menu.open();
    await menu.choose("Auction house", "Newest");
    await menu.choose("Newest", "Pig");
    await menu.choose("Pig", "Buy for");
  }
  await menus[0].choose("Buy for", "Bought!");
  await menus[1].choose("Buy for", "Too late");
  await link.holds(bob, { dust: 10 });
});

describe("selling the stack in hand", () => {
  async function atConfirmation(options) {
    const link = await createLink(options);
    const alice = await link.join("Alice");
    await link.send(alice, "card:pig", 2);
    await link.reaches(alice, "done");
    const menu = menuOf(link, alice);
    await menu.after(() => alice.type("/trigger classeur.sell set 20"), "2 × Pig");
    return { link, alice, menu };
  }

  test("sells nothing if the hand has changed since the price was shown", async () => {
    const { link, alice, menu } = await atConfirmation();
    await link.send(alice, "card:enderman", 2);
    await link.reaches(alice, "done", "done");
    alice.hold(1);
    await menu.choose("Sell for 20 dust", "You no longer hold that item");
    expect([countOn(alice), await onSale(link)]).toEqual([4, []]);
  });

  test("does not list the vault's copies in place of a duplicated stack", async () => {
    const { link, alice, menu } = await atConfirmation();
    const { withdrawal } = cardsOn(alice)[0].data.classeur;
    const bob = await link.join("Bob");
    await link.game.run(`give Bob paper[custom_data={classeur:{withdrawal:"${withdrawal}"}}] 2`);
    await menuOf(link, bob).after(() => bob.type("/trigger classeur.deposit"), "Put in your vault");
    await link.grant(alice, "card:pig", 2);
    await menu.choose("Sell for 20 dust", "Staff must check this deposit");
    expect(await onSale(link)).toEqual([]);
    await link.holds(alice, { "card:pig": 2 });
  });

  test("says that the stack is in the vault if the listing is refused", async () => {
    const { link, alice, menu } = await atConfirmation({ settings: "market: { max_listings: 1 }" });
    await list(link, alice, 5);
    expect(await menu.choose("Sell for 20 dust", "as many listings as allowed")).toContain(
      "now in your vault",
    );
    await link.holds(alice, { "card:pig": 2 });
    await link.isQuiet();
  });

  test("says where the stack went if the site goes away once it has left the hand", async () => {
    const { link, alice, menu } = await atConfirmation();
    link.game.faults.once({ before: () => link.api.goDown() }, /clear @s/);
    await menu.choose("Sell for 20 dust", "The site is not answering");
    link.api.isDown = false;
    await hears(alice, "Put in your vault: 2 × Pig");
    expect([countOn(alice), await onSale(link)]).toEqual([0, []]);
  });
});

test("a stranger cannot make a sign-in code appear on a player's screen", async () => {
  const link = await createLink();
  const [alice, steve] = [await link.join("Alice"), await link.join(".Steve", BEDROCK)];
  for (const { name } of [alice, steve]) await requestSignIn(link.world, "192.0.2.1", name);
  // Deliveries are made in order, so these come after anything that the requests show.
  for (const player of [alice, steve]) await link.queue(player, "message", "That is all");
  for (const player of [alice, steve]) await hears(player, "That is all");
  expect(alice.click("[MY BINDER]")).toContain("/login/");
  expect(chatOf(alice) + chatOf(steve)).not.toMatch(/\w{4}-\w{4}|\/login\//);
  expect(chatOf(steve)).toContain("[MY BINDER] /trigger classeur set 3 If you did not ask");
});

test("a Bedrock player signs in and plays by typing what the chat spells out", async () => {
  const link = await createLink();
  const steve = await link.join(".Steve", BEDROCK);
  expect(chatOf(steve)).toContain("[MY BINDER] /trigger classeur");
  await link.grant(steve, "dust", 30);
  const menu = menuOf(link, steve);
  const first = await menu.open();
  expect(first).toMatch(/go to \S+\/code and type the code \w{4}-\w{4}/);
  expect(first).not.toContain("/login/");
  const typeAfter = (label, expected) =>
    menu.after(
      () =>
        steve.type(
          new RegExp(`${label}.* (/trigger classeur set \\d{4})$`, "m").exec(menu.text)[1],
        ),
      expected,
    );
  await typeAfter("Shop", "Farm Pack");
  await typeAfter("Farm Pack", "Buy for");
  await typeAfter("Buy for", "Bought!");
  await menu.after(() => steve.kill("pig"), "[OPEN] /trigger classeur.open");
});

test("a Java player, who may be streaming, is shown a code only after asking for one", async () => {
  const link = await createLink();
  const alice = await link.join("Alice");
  const menu = menuOf(link, alice);
  expect(await menu.open("For a code, type /trigger classeur set 3")).not.toContain(
    "type the code",
  );
  await menu.after(() => alice.type("/trigger classeur set 3"), "type the code");
});

test("the menu and the messages follow the language that the player uses on the site", async () => {
  const link = await createLink({
    files: {
      messages: "errors: { empty_hand: Nada }",
      translations: "FR: { groups: { farm: { name: Ferme } }, cards: { pig: { name: Cochon } } }",
    },
  });
  const [alice, bob] = [await link.join("Alice"), await link.join("Bob")];
  await link.grant(alice, "dust", 12_000);
  await rememberLanguage(link.world, alice.uuid, "fr");
  const menu = menuOf(link, alice);
  await until(async () => expect(await menu.open("Cartes trouvées")).toContain("[MON CLASSEUR]"));
  expect(menu.text).toContain("Vous avez 12 000 de poussière");
  await menu.after(() => alice.kill("pig"), "Vous avez trouvé : Paquet Ferme");
  await menu.after(() => alice.type("/trigger classeur.open"), "Nouvelle carte : Cochon");
  await menu.after(() => alice.type("/trigger classeur.deposit"), "Nada");
  await menuOf(link, bob).after(() => bob.kill("pig"), "You found: Farm Pack");
});

test("a dialog that the game refuses, or that finds its player dead, is shown in chat", async () => {
  const link = await createLink({ game: { version: "1.21.11" } });
  const alice = await link.join("Alice");
  link.game.faults.once({ reply: () => "Failed to parse structure: …<--[HERE]" }, /dialog show/);
  await menuOf(link, alice).open("[Shop]");
  expect(chatOf(alice)).toContain("[Vault]");
  link.game.faults.once({ before: () => alice.die() }, /dialog show/);
  await menuOf(link, alice).choose("Shop", "> Farm Pack");
});
