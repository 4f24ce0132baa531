import { expect, test } from "./support/fixtures";
import { connectGame } from "./support/game";
import { acceptInvitation, expectAccessible, visit } from "./support/pages";

test("the admin sees the data pack load, and an operator disable it", async ({
  newSite,
  pageAt,
}) => {
  const site = await (await newSite({ prefersPostgres: true })).start();
  const page = await pageAt(site.url);
  await acceptInvitation(page, await site.cli("invite", "Owner", "--role", "admin"));
  await visit(page, "/admin/servers");
  const game = await connectGame(site, { version: "1.21.11" }, site.url, ["--data-pack"]);
  try {
    await expect(page.getByText("Using a pack item opens it.")).toBeVisible();
    await expectAccessible(page);
    await game.run('datapack disable "file/classeur.zip"');
    await expect(page.getByText("Disabled in the game")).toBeVisible();
    await expect(page.getByText('/datapack enable "file/classeur.zip"')).toBeVisible();
  } finally {
    await game.close();
  }
});
