import {
  acceptWarning,
  fillIn,
  main,
  rows,
  stalls,
  submit,
  vaultOf,
  visitLive,
} from "./support/economy";
import { expect, test } from "./support/fixtures";
import { connectGame, hears } from "./support/game";
import { button, field, signInByLink, visit } from "./support/pages";

const PIG = "card:pig";

// Every pig drops a pack, whose one card is never holo.
const config = {
  config: {
    web: { language: "FR" },
    holo: { chance: 0 },
    milestones: {},
    binder_completion: { commands: [] },
  },
  groups: { farm: { name: "Ferme", package_drop_chance: 1 } },
  cards: { pig: { group: "farm", name: "Cochon", entity: "PIG" } },
};

test("a card goes from a kill to the game and back, and is sold @main", async ({
  newSite,
  pageAt,
}) => {
  const site = await (await newSite({ config })).start();
  const { api } = site;
  const game = await connectGame(site, { flavour: "paper", essentials: true });
  try {
    const [alice, bob] = [game.join("Alice"), game.join("Bob")];
    const [page, buyerPage] = [await pageAt(site.url), await pageAt(site.url)];
    await hears(alice, "Bienvenue, Alice");

    await test.step("a kill drops a pack, which a click opens", async () => {
      alice.kill("pig");
      await hears(alice, "Vous avez trouvé : Paquet Ferme ! [OUVRIR]");
      expect(await vaultOf(api, alice)).toEqual({ "pack:farm_pack": 1 });
      alice.click("[OUVRIR]");
      await hears(alice, "Nouvelle carte : Cochon");
      expect(await vaultOf(api, alice)).toEqual({ [PIG]: 1 });
    });

    await test.step("she signs in by her name", async () => {
      await visit(page, "/login");
      await field(page, "Your Minecraft name").fill("alice");
      await button(page, "Send me the link").click();
      await hears(alice, "Si vous n'avez pas demandé ce lien");
      await signInByLink(page, alice.click("[MON CLASSEUR]"));
    });

    await test.step("a withdrawal waits for her, then lands in her hand", async () => {
      await visitLive(page, "/vault/game");
      alice.quit();
      await page.getByRole("button", { name: "Cochon" }).click();
      await submit(page, "Withdraw");
      await expect(rows(page)).toContainText("Waiting");
      game.join("Alice");
      await expect(rows(page)).toContainText("Delivered");
      expect(alice.items).toMatchObject([{ name: "Cochon", count: 1 }]);
      await expect(main(page)).toContainText("Nothing to withdraw yet");
    });

    await test.step("a deposit brings it back once, though the game's reply is lost", async () => {
      game.faults.once("drop-reply", /clear @s/);
      alice.type("/trigger classeur.deposit");
      await expect(page.getByRole("button", { name: "Cochon" })).toBeVisible();
      expect(game.faults.pending).toBe(0);
      expect(alice.items).toEqual([]);
      expect(await vaultOf(api, alice)).toEqual({ [PIG]: 1 });
    });

    await test.step("another player buys it", async () => {
      await visit(page, "/market/items/card/pig");
      await button(page, "Put on sale").click();
      await fillIn(page, { Price: "100" });
      await acceptWarning(page);
      await submit(page, "Put on sale");

      await api.grant(bob, "dust", 100);
      bob.type("/trigger classeur");
      await hears(bob, "Ce lien ne sert qu'une fois");
      await signInByLink(buyerPage, bob.click("[MON CLASSEUR]"));
      await visit(buyerPage, "/market");
      await button(stalls(buyerPage), /^Buy /).click();
      await acceptWarning(buyerPage);
      await submit(buyerPage);
      expect(await vaultOf(api, bob)).toEqual({ [PIG]: 1 });
      expect(await vaultOf(api, alice)).toEqual({ dust: 95 });
      expect(await api.call("/ledger/check")).toMatchObject({ ok: true });
    });
  } finally {
    await game.close();
  }
});

test("a Bedrock player signs in by code, and plays through dialogs and the data pack", async ({
  newSite,
  pageAt,
}) => {
  const settings = { ...config.config, drops: { to_inventory: true } };
  const site = await (await newSite({ config: { ...config, config: settings } })).start();
  const server = { flavour: "paper", version: "1.21.11" };
  const game = await connectGame(site, server, site.url, ["--data-pack"]);
  const shown = (player) => expect.poll(() => JSON.stringify(player.dialog ?? ""));
  try {
    const steve = game.join(".Steve", { uuid: "00000000-0000-0000-0009-01f64f65c7c3" });
    await hears(steve, "Bienvenue, .Steve");

    await test.step("he types the code on the site, and chooses English there", async () => {
      steve.type("/trigger classeur");
      await shown(steve).toContain("Cartes trouvées");
      const [, address, code] = /allez sur (\S+) et tapez le code (\S+)/.exec(
        steve.chat.map(({ text }) => text).join("\n"),
      );
      const page = await pageAt(site.url);
      await visit(page, address);
      await page.getByRole("textbox").fill(code.toLowerCase());
      await page.keyboard.press("Enter");
      await expect(page).toHaveURL(/vault/);
      await visit(page, "/account");
      await button(page, "Use English in the game").click();
      await expect(page.getByText("in the game are in English.")).toBeVisible();
      steve.press("Coffre");
      await shown(steve).toContain("There are no packs or cards here");
    });

    await test.step("a drop lands in his hand, and opens when he uses it", async () => {
      steve.press("Close");
      steve.kill("pig");
      await hears(steve, "It is in your inventory");
      steve.use(40);
      await hears(steve, "New card: Cochon");
      expect(steve.titles.map(({ text }) => text)).toEqual([
        "",
        "Ferme Pack",
        "✨ NEW CARD!",
        "Cochon",
      ]);
      expect([steve.items, await vaultOf(site.api, steve)]).toEqual([[], { [PIG]: 1 }]);
      expect(await site.api.call("/ledger/check")).toMatchObject({ ok: true });
    });
  } finally {
    await game.close();
  }
});
