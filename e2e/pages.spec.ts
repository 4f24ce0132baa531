import { expect, test } from "./support/fixtures";
import { button, expectAccessible, field, link, reload, title, visit } from "./support/pages";

// These run in French, whose longer texts are the first to overflow.
test.describe("the pages off the main journey are accessible", () => {
  test.use({ locale: "fr-FR" });

  test("to a visitor", async ({ page, site, join }) => {
    await join("WWWWWWWWW");
    const invitation = await site.cli("invite", "W".repeat(32), "--role", "staff");
    for (const [address, heading, status] of [
      ["/", "Chaque créature cache une carte", 200],
      ["/login", "Connexion", 200],
      ["/players", "Joueurs", 200],
      [invitation, /^Bienvenue, W+$/, 200],
      ["/nowhere", "Cette pochette est vide", 404],
    ]) {
      expect((await visit(page, address)).status()).toBe(status);
      await expect(title(page)).toHaveText(heading);
      await expectAccessible(page);
    }
  });

  test("to a player with nothing yet", async ({ join, playerPage }) => {
    const page = await playerPage(await join("WWWWWWWWW"));
    await expect(page.getByText("Aucun paquet à ouvrir")).toBeVisible();
    await expectAccessible(page);
    await visit(page, "/binder");
    await expect(page.getByText("Votre classeur attend sa première carte.")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Partager ce classeur").click();
    await expect(field(page, "Lien")).toHaveValue(/\/players\/W+_\w+\/binder$/);
    await expectAccessible(page);
  });

  test("to an admin", async ({ staffPage }) => {
    const [{ page }] = await Promise.all([staffPage("admin"), staffPage("staff")]);
    await expectAccessible(page);
    await visit(page, "/admin/team");
    await field(page, "Nom").fill("M".repeat(32));
    await button(page, "Créer le lien").click();
    await expect(field(page, "Lien d’invitation")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Révoquer").first().click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAccessible(page);
  });
});

test("the language switch outranks the browser, and keeps the address", async ({ page }) => {
  await visit(page, "/players?q=nobody");
  await expect(page.getByText("No player found")).toBeVisible();
  await button(page, "Français").click();
  await expect(page.getByText("Aucun joueur trouvé")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await reload(page);
  await expect(page).toHaveURL("/players?q=nobody");
  await expect(title(page)).toHaveText("Joueurs");
  await button(page, "English").click();
  await expect(title(page)).toHaveText("Players");
});

test("a visitor finds a player, and an unknown one is a 404", async ({ page, join }) => {
  const [sought, other] = [await join("Sought"), await join("Other")];
  await visit(page, "/players");
  await field(page, "Player name").fill(sought.name.toLowerCase());
  await expect(page).toHaveURL(/q=sought/);
  await expect(link(page, other.name)).toHaveCount(0);
  await link(page, sought.name).click();
  await expect(title(page)).toHaveText(sought.name);
  for (const address of ["/players/Nobody", `/players/${sought.name}/binder/nothing`]) {
    expect((await page.request.get(address)).status()).toBe(404);
  }
});
