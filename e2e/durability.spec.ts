import { readFileSync, writeFileSync } from "node:fs";
import { DurabilityMod } from "../simulator";
import { uniqueName } from "./support/api";
import { checked, draftBar, openEditor, openReview, publishDraft } from "./support/editor";
import { expect, test } from "./support/fixtures";
import { connectGame } from "./support/game";
import { acceptInvitation, button, expectAccessible, field, link, visit } from "./support/pages";

const NAME = "durability-multiplier.json";
const ITEMS = ["techmod:plasma_cutter", "magicmod:staff_of_fire", "survivalmod:flint_knife"];

const row = (page, name) => page.getByRole("row", { name, exact: true });

test("the example file is imported, edited, pushed and confirmed by game rule", async ({
  newSite,
  pageAt,
}) => {
  const site = await (await newSite({ prefersPostgres: true })).start();
  const page = await pageAt(site.url);
  await acceptInvitation(page, await site.cli("invite", uniqueName("admin"), "--role", "admin"));
  const mod = new DurabilityMod([...ITEMS, "arcana:rainbow_sword"]);
  const traces = async () => [
    (await page.request.get("/admin/durability")).status(),
    (await site.api.send("/durability")).status,
    /durability/i.test(await (await site.api.send("/openapi.json")).text()),
  ];
  expect(await traces()).toEqual([404, 404, false]);

  await visit(page, "/admin/modules");
  const card = page.getByRole("region", { name: "Durability" });
  await button(card, "Turn on").click();
  await expect(card.getByRole("status")).toHaveText("On");
  expect(await traces()).toEqual([200, 200, true]);
  const game = await connectGame(site, { version: "26.2", flavour: "fabric", mods: [mod] });
  const file = `${game.dir}/config/${NAME}`;
  const disk = () => JSON.parse(readFileSync(file, "utf8"));
  const rule = async (name) => (await game.run(`gamerule ig:${name}`)).split(" ").at(-1);

  try {
    await test.step("import and edit", async () => {
      await openEditor(page, "section=transfer");
      await field(page, "Choose files").setInputFiles(`test/fixtures/durability/${NAME}`);
      await button(page, "Import into the draft").click();
      await expect(page.getByText("Durability", { exact: true })).toHaveCount(1);
      await link(page, "Durability").click();
      await link(page, "Edit durability").click();
      await expect(link(page, "Durability")).toHaveAttribute("aria-current", "page");
      const weapons = field(page, "Durability, Weapons");
      await weapons.fill("3x");
      await weapons.blur();
      await weapons.selectText();
      await weapons.pressSequentially("1.5");
      await weapons.blur();
      await expect(row(page, "Weapons").getByRole("alert")).toBeVisible();
      await expect(row(page, "Bows")).toContainText("300% from Weapons");
      await weapons.fill("300");
      await field(page, "Single use, Shears").check();
      await expect(row(page, "Bows")).toContainText("300% from Weapons");
      await expectAccessible(page);

      await button(page, "Items").click();
      await expect(row(page, "arcana:rainbow_sword")).toContainText(
        /Guessed: Bows.*300% from Weapons/,
      );
      await expect(field(page, "Durability, techmod:plasma_cutter")).toHaveValue("400");
      await field(page, "Durability, techmod:plasma_cutter").fill("500");
      await field(page, "Durability, survivalmod:flint_knife").fill("-2");
      await expect(row(page, "survivalmod:flint_knife").getByRole("alert")).toBeVisible();
      await field(page, "Durability, survivalmod:flint_knife").fill("-1");
      await expectAccessible(page);

      const items = Array.from({ length: 5000 }, (_, index) => ({ id: `big:axe_${index}` }));
      await site.api.call("/durability/items", { items });
      await expect(page.getByText("5,004 of 5,004 items")).toBeVisible();
      await field(page, "Search by id or name").fill("axe_4999");
      await expect(page.getByRole("rowheader")).toHaveCount(1);

      await button(page, "Add an item").click();
      await field(page, "Item id").fill("techmod_plasma:cutter");
      await button(page, "Add").click();
      await checked(page);
      await expect(draftBar(page)).toContainText("2 warnings");
      await expect(row(page, "techmod_plasma:cutter")).toContainText("Shares its game rules");
      await button(page, "Remove techmod_plasma:cutter").click();
    });

    await test.step("publish", async () => {
      await expect(await openReview(page)).toContainText(
        "gamerule ig:percent_techmod_plasma_cutter 500",
      );
      await publishDraft(page);
      await link(page, "default Confirmed by the game").click();
      await expect(
        page.getByRole("row", { name: "ig:percent_techmod_plasma_cutter 500 Confirmed" }),
      ).toBeVisible();
      const rules = [
        "percent_techmod_plasma_cutter",
        "percent_survivalmod_flint_knife",
        "infinity_magicmod_staff_of_fire",
        "dm_percent_weapons",
        "dm_single_use_shears",
      ];
      expect(await Promise.all(rules.map(rule))).toEqual(["500", "-1", "true", "300", "true"]);
      expect(disk()).toMatchObject({
        percentWeapons: 300,
        forcedItems: [...ITEMS, "arcana:rainbow_sword"],
      });
    });

    await test.step("adopt a hand edit, then roll back", async () => {
      writeFileSync(file, JSON.stringify({ ...disk(), percentBoots: 75 }));
      await expect(page.getByRole("row", { name: "Boots · Durability 75 Inherit" })).toBeVisible();
      await expectAccessible(page);
      await button(page, "Adopt these values").click();
      await expect(
        page.getByRole("row", { name: "ig:dm_percent_boots 75 Confirmed" }),
      ).toBeVisible();

      await link(page, "History").click();
      await page.getByRole("listitem", { name: "Version 2" }).getByRole("button").first().click();
      await expect(page.getByRole("dialog")).toContainText("gamerule ig:dm_percent_boots 0");
      await page
        .getByRole("dialog")
        .getByRole("button", { name: /version 2/ })
        .click();
      await expect.poll(() => rule("dm_percent_boots")).toBe("0");
    });

    expect(await site.cli("module", "off", "durability")).toBe("durability: off");
    expect(await traces()).toEqual([404, 404, false]);
    await openEditor(page, "section=durability");
    await expect(page.getByText("Durability")).toHaveCount(0);
  } finally {
    await game.close();
  }
});
