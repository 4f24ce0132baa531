import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { itemsFile, png, zipOf } from "../test/uploads";
import {
  checked,
  draftBar,
  goToSection,
  openEditor,
  openReview,
  publishDraft,
} from "./support/editor";
import { expect, test } from "./support/fixtures";
import { button, expectAccessible, failure, field } from "./support/pages";
import { SMALL_CONFIG } from "./support/site";

const original = (name) => readFileSync(`${SMALL_CONFIG}/${name}.yml`, "utf8");

const choose = (page, name, content) =>
  field(page, "Choose files").setInputFiles({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  });

async function download(page, name) {
  const saving = page.waitForEvent("download");
  await button(page, name).click();
  return readFileSync(await (await saving).path());
}

async function importIntoDraft(page) {
  await button(page, "Import into the draft").click();
  await expect(draftBar(page)).not.toContainText("No changes");
  await checked(page);
}

test("an admin imports a plugins folder with its art, publishes it and exports it", async ({
  site,
  staffPage,
}) => {
  const { page } = await staffPage("admin");
  await openEditor(page, "section=transfer");
  await choose(page, "a.zip", zipOf({ "../cards.yml": "" }));
  await expect(failure(page)).toContainText("a path that leaves its folder");
  await choose(page, "notes.txt", "Hello");
  await expect(page.getByText("Nothing to import was found")).toBeVisible();
  await button(page.getByRole("main"), "Close").click();

  const owl =
    "\n  # Nocturne\n  nature_owl:\n    group: nature\n    number: 6\n    name: Effraie\n";
  const pack = "plugins/ItemsAdder/contents/tcg";
  const zip = zipOf({
    "plugins/TCG/cards.yml": original("cards") + owl,
    "plugins/TCG/groups.yml": original("groups"),
    "plugins/TCG/boosters.yml": "boosters: {}\n",
    [`${pack}/configs/cards.yml`]: itemsFile({ nature_owl: "graphics: { texture: item/owl }" }),
    [`${pack}/resourcepack/assets/tcg/textures/item/owl.png`]: await png(1, 44, 60),
  });
  await choose(page, "plugins.zip", zip);
  await expect(page.getByText("Found: 3 config files and 1 picture")).toBeFocused();
  await expect(field(page, "groups.yml")).toBeDisabled();
  await field(page, "boosters.yml").uncheck();
  await button(page, "Changes cards.yml").click();
  await expect(page.getByText("name: Effraie")).toBeVisible();
  await expectAccessible(page);
  await expect(draftBar(page)).toContainText("No changes");
  await importIntoDraft(page);

  const exported = unzipSync(await download(page, "Download the draft"));
  const cards = strFromU8(exported["cards.yml"]);
  const [line, art] = / {4}art: "?(\w+)"?\n/.exec(cards);
  expect(cards.replace(line, "")).toBe(original("cards") + owl);
  expect(strFromU8(exported["boosters.yml"])).toBe(original("boosters"));
  expect(Object.keys(exported)).toContain(`art/${art}.png`);

  try {
    await publishDraft(page);
    await expect(async () => {
      const resources = await download(page, "Download the resource pack");
      expect(Object.keys(unzipSync(resources))).toContain(
        "assets/classeur/items/card/nature_owl.json",
      );
      const sha1 = createHash("sha1").update(resources).digest("hex");
      await expect(field(page, "The pack’s checksum")).toHaveValue(`resource-pack-sha1=${sha1}`);
    }).toPass();
  } finally {
    await site.cli("config", "publish", SMALL_CONFIG);
  }
});

test("pictures become cards, and a crop chooses what shows", async ({ staffPage }) => {
  const { page } = await staffPage("admin");
  await openEditor(page, "section=cards");
  await button(page, "From pictures").click();
  const zip = zipOf({
    "Sea/cod.png": await png(1, 100, 40),
    "Sea/cod_holo.png": await png(2),
    "Sea/eel (rare).png": await png(3),
    "Sea/ray.png": "not a picture",
  });
  await choose(page, "art.zip", zip);
  await expect(page.getByText("art.zip/Sea/ray.png")).toBeVisible();
  await field(page, "Id, eel (rare).png").fill("sea_cod");
  await expect(button(page, "Import into the draft")).toBeDisabled();
  await field(page, "Id, eel (rare).png").fill("sea_moray");
  await expectAccessible(page);
  await importIntoDraft(page);

  await button(page.getByRole("group", { name: "Picture", exact: true }), "Crop").click();
  await expect(field(page, "Left to right")).toBeEnabled();
  await page.locator("[data-crop-stage]").hover();
  await page.mouse.down();
  await page.mouse.move(0, 400);
  await page.mouse.up();
  await field(page, "Zoom").press("End");
  await expect(page.getByAltText("The result")).toHaveAttribute("src", /x100y50z400/);
  await button(page, "Use this part").click();

  await goToSection(page, "Collections");
  await page.getByRole("list", { name: "Collections" }).getByText("Sea", { exact: true }).click();
  await field(page, "Event collection").check();
  await expect(page.getByText("The new booster sea_booster gives its cards.")).toBeVisible();
  const review = await openReview(page);
  await expect(review).toContainText(/sea_cod:.*-framed-x100y50z400.*holo_art.*sea_moray:.*RARE/s);
});

test("the balance shows the draft beside the live version, and an endless shop", async ({
  staffPage,
}) => {
  const { page } = await staffPage("admin");
  await openEditor(page, "section=balance");
  await expect(page.getByText("No endless packs or dust")).toBeVisible();

  await goToSection(page, "Import and export");
  const cheap = original("groups").replace("shop_price: 60", "shop_price: 1");
  await choose(page, "groups.yml", cheap.replace("chance: 20", "chance: 40"));
  await importIntoDraft(page);
  await goToSection(page, "Balance");
  await expect(page.getByText("Players could make packs or dust for ever")).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: /Endless/ })).toContainText("L'End");

  // Collecting four cards with odds of 35, 35, 20 and 8 % takes 14.5 packs on average.
  const nature = page.getByRole("region", { name: "Nature", exact: true });
  const figures = (name) => nature.getByRole("row", { name }).getByRole("cell");
  await expect(figures("Openings, on average")).toHaveText(["14.5", "14.5"]);
  await expect(figures("Kills, on average")).toHaveText(["579", "289"]);
  await expect(page.getByRole("row", { name: /Panda/ })).toContainText("8%");
  await expectAccessible(page);
});

test("imports, exports and uploads are for admins alone", async ({ page, site, staffPage }) => {
  const staff = await staffPage("staff");
  for (const route of ["import", "export", "resource-pack", "art"]) {
    const statusFor = async ({ request }) =>
      (
        await request.post(`/admin/config/${route}`, { headers: { origin: site.url }, data: {} })
      ).status();
    expect([await statusFor(page), await statusFor(staff.page)]).toEqual([401, 403]);
  }
});
