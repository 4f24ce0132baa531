import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { uniqueName } from "./support/api";
import { expect, test } from "./support/fixtures";
import { expectAccessible } from "./support/pages";

test.use({ isSiteEmbedded: true });

test("a spreadsheet is imported into the running site, whose admin then tries the items' mark", async ({
  site,
  api,
  staffPage,
}, info) => {
  const player = { uuid: randomUUID(), name: uniqueName("Veteran") };
  const file = info.outputPath("export.csv");
  const row = `${player.uuid.replaceAll("-", "")};${player.name}`;
  const save = (...rows) =>
    writeFileSync(
      file,
      ["\ufeffExport", "UUID;Name;Card;Count;Dust", ...rows].join("\r\n"),
      "utf16le",
    );

  save(`${row};nature_pig;3;40`, `${row};nature_cwo;1;40`);
  expect(await site.run(["import", file, "--dry-run"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(
      'Row 4: The config has no card "nature_cwo". Is it "nature_cow"?',
    ),
  });
  const [output, { page }] = await Promise.all([
    site.cli("import", file, "--skip-unknown", "--copies", "game", "--card-key", "tcg:id"),
    staffPage("admin"),
  ]);
  expect(output).toContain("Plain copies: 3");
  const { vault, binder } = await api.player(player);
  expect([vault, binder]).toEqual([{ dust: 40 }, { nature_pig: { owned: 3, holo: 0 } }]);

  await page.goto("/admin/plugin");
  await expect(page.getByLabel("Key of the card’s id")).toHaveValue("tcg:id");
  await expect(async () => {
    await page.getByLabel("Try it on an item").clear();
    await page.getByLabel("Try it on an item").fill('{"tcg:id": "nature_pig", "tcg:holo": 1b}');
    await page.getByRole("button", { name: "Try", exact: true }).click({ timeout: 1000 });
  }).toPass();
  await expect(page.getByText("Read as a holo nature_pig.")).toBeVisible();
  await expectAccessible(page);
});
