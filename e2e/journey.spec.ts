import { expect, test } from "./support/fixtures";
import { button, expectAccessible, link, title, visit } from "./support/pages";

const CARD_NAMES = {
  nature_pig: "Cochon",
  nature_cow: "Vache",
  nature_fox: "Renard",
  nature_panda: "Panda",
  nature_mooshroom: "Champimeuh dorée",
};

const LANGUAGES = {
  "en-GB": {
    signInAs: "Sign in as ",
    expired: "This link no longer works",
    vault: "My vault",
    pack: "Nature pack",
    open: "Open",
    tear: "Tear it open",
    finish: "See the summary",
    summary: "You got 1 card",
    news: "1 new card for your binder!",
    toBinder: "See my binder",
    binder: "My binder",
    close: "Close",
    sources: "Where to get it",
    layouts: ["One card", "Two pages", "Grid"],
  },
  "fr-FR": {
    signInAs: "Se connecter en tant qu’",
    expired: "Ce lien ne fonctionne plus",
    vault: "Mon coffre",
    pack: "Paquet Nature",
    open: "Ouvrir",
    tear: "Déchirer l’emballage",
    finish: "Voir le résumé",
    summary: "Vous avez obtenu 1 carte",
    news: "1 nouvelle carte pour votre classeur !",
    toBinder: "Voir mon classeur",
    binder: "Mon classeur",
    close: "Fermer",
    sources: "Où la trouver",
    layouts: ["Une carte", "Deux pages", "Grille"],
  },
};

for (const [locale, text] of Object.entries(LANGUAGES)) {
  test.describe(locale === "en-GB" ? `${locale} @main` : locale, () => {
    test.use({ locale });

    test("from a kill to a card in all three layouts", async ({ page, api, join, visitorPage }) => {
      const player = await join("Alex");
      // At 1 in 20, 500 kills drop nothing once in 10^11 runs.
      const { drops } = await api.kill(player, "PIG", 500);
      expect((await api.player(player)).vault["pack:nature_pack"]).toBe(drops.length);

      await test.step("sign in by a link that a chat app has previewed", async () => {
        const address = await api.loginLink(player);
        const preview = await fetch(address, { headers: { "user-agent": "Discordbot/2.0" } });
        expect(preview.status).toBe(200);
        expect(preview.headers.getSetCookie()).toEqual([]);
        await visit(page, address);
        await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
        await expectAccessible(page);
        await button(page, `${text.signInAs}${player.name}`).click();
        await expect(title(page)).toHaveText(text.vault);

        const latecomer = await visitorPage();
        await visit(latecomer, address);
        await expect(title(latecomer)).toHaveText(text.expired);
        await expectAccessible(latecomer);
      });

      const dialog = page.getByRole("dialog");
      await test.step("tear a pack open", async () => {
        await expect(page.getByText(text.pack)).toBeVisible();
        await expectAccessible(page);
        await button(page, text.open).click();
        await button(dialog, text.tear).click();
        await button(dialog, text.finish).click();
        await expect(dialog.getByRole("heading")).toHaveText(text.summary);
        await expect(dialog).toContainText(text.news);
        await expectAccessible(page);
      });

      const [[id, copies], ...others] = Object.entries((await api.player(player)).binder);
      expect(others).toEqual([]);
      expect(copies.owned + copies.holo).toBe(1);
      const name = CARD_NAMES[id];
      await expect(dialog).toContainText(name);

      await test.step("find the card in the binder", async () => {
        await link(dialog, text.toBinder).click();
        await expect(title(page)).toHaveText(text.binder);
        await expectAccessible(page);
        await page.getByRole("link", { name: /^Nature/ }).click();
        const card = page.locator(".sheet").getByRole("link", { name });
        await card.click();
        await expect(dialog).toContainText(text.sources);
        await expectAccessible(page);
        await button(dialog, text.close).click();
        const art = await card.locator("img").getAttribute("src");
        expect(art).not.toContain("/back");

        for (const layout of text.layouts) {
          await link(page, layout).click();
          await expect(link(page, layout)).toHaveAttribute("aria-current", "true");
          await expect(card.locator("img")).toHaveAttribute("src", art);
          await expect(card.locator("img")).toHaveJSProperty("naturalWidth", 44);
          await expectAccessible(page);
        }
      });
    });
  });
}
