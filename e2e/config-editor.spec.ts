import { readFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { PACKAGE_ROOT } from "../bin/checkout.js";
import {
  checked,
  draftBar,
  goToSection,
  openEditor,
  openReview,
  publishDraft,
  saved,
} from "./support/editor";
import { expect, test } from "./support/fixtures";
import { button, expectAccessible, field, link, reload, title, visit } from "./support/pages";
import { SMALL_CONFIG } from "./support/site";

const original = (name) => readFileSync(`${SMALL_CONFIG}/${name}.yml`, "utf8");
const liveOf = async (page) => (await page.request.get("/admin/config/live?known=0")).json();
const yamlView = (page) => page.locator(".cm-content");

test.afterEach(({ site }) => site.cli("config", "publish", SMALL_CONFIG));

async function create(page, what, name) {
  await button(page, `New ${what}`).click();
  await field(page.getByRole("dialog"), "Name").fill(name);
  await button(page, "Create").click();
  return page.getByRole("region", { name, exact: true });
}

test("an admin builds a collection by forms alone, publishes it and rolls back @main", async ({
  api,
  join,
  playerPage,
  staffPage,
}) => {
  const { page, name } = await staffPage("admin");
  const { version } = await liveOf(page);
  await openEditor(page);

  const ocean = await create(page, "collection", "Ocean");
  await field(ocean, "Kills per pack").fill("12");
  await button(ocean, "Add a gift").first().click();
  await field(page, "What to give").selectOption("A Minecraft item");
  await page.getByRole("combobox", { name: "Which one" }).fill("trident");
  await page.getByRole("option", { name: /TRIDENT/ }).click();
  await button(page, "Add").click();
  await expectAccessible(page);

  const squid = await create(page, "card", "Squid");
  await squid.getByRole("combobox", { name: "Mob" }).fill("glow");
  await page.getByRole("option", { name: /GLOW_SQUID/ }).click();
  const picture = { width: 32, height: 32, channels: 3, background: "teal" };
  const buffer = await sharp({ create: picture }).png().toBuffer();
  await squid
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "squid.png", mimeType: "image/png", buffer });
  await expect(button(squid, "Replace")).toBeVisible();
  await button(squid, "Duplicate").click();
  await expect(page).toHaveURL(/id=ocean_squid_2/);
  await field(page, "Name").fill("<aqua>Kraken");
  await field(page, "Rarity").selectOption("Rare");
  await expect(page.getByRole("figure", { name: "Preview" })).toContainText("KrakenRare");

  await goToSection(page, "Boosters");
  const booster = await create(page, "booster", "Tide");
  await booster.getByRole("checkbox", { name: "Ocean" }).check();

  await reload(page);
  await expect(draftBar(page)).toContainText("3 files changed");
  const review = await openReview(page);
  await expect(review.getByRole("listitem").getByText("give %player% trident 1")).toHaveCount(1);
  await expectAccessible(page);
  await publishDraft(page, "The sea");
  const { files } = await liveOf(page);
  for (const file of ["groups", "cards", "boosters"])
    expect(files[file].startsWith(original(file))).toBe(true);

  const player = await join("Diver", { "card:ocean_squid_2": 1, "booster:tide": 1 });
  await api.open(player, "booster:tide");
  const binder = await playerPage(player);
  await visit(binder, `/players/${player.name}/binder/ocean`);
  await expect(binder.getByText("Kraken").first()).toBeVisible();

  await goToSection(page, "History");
  const rowOf = (number) => page.getByRole("listitem", { name: `Version ${number}`, exact: true });
  await expect(rowOf(version + 1)).toContainText(`The sea${name}`);
  await button(rowOf(version), "Roll back to this").click();
  await expect(page.getByRole("dialog")).toContainText("1 player owns this card.");
  await button(page, `Roll back to version ${version}`).click();
  await expect(rowOf(version + 2)).toContainText("Live");
  expect((await liveOf(page)).files.cards).toBe(original("cards"));
  expect((await binder.reload()).status()).toBe(404);
});

test("the YAML view and the forms show one draft, and an error blocks it", async ({
  staffPage,
}) => {
  const { page } = await staffPage("admin");
  await openEditor(page, "section=cards&id=nature_pig&view=split");
  await field(page, "Name").fill("Yes: #1");
  await expect(yamlView(page)).toContainText('name: "Yes: #1"');

  await yamlView(page).getByText("rarity: COMMON").first().click();
  await page.keyboard.press("End");
  await page.keyboard.type("S");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("COMMONS");
  await checked(page);
  await button(page, "Review and publish").click();
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("cards.yml:6:13");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectAccessible(page);

  await page.locator(".cm-lintRange-error").dblclick();
  await page.keyboard.type("LEG");
  await page.getByRole("listbox", { name: "Completions" }).getByText("Legendary").last().click();
  await expect(field(page, "Rarity")).toHaveValue("LEGENDARY");

  await publishDraft(page);
  expect((await liveOf(page)).files.cards).toBe(
    original("cards").replace("Cochon", "Yes: #1").replace("COMMON", "LEGENDARY"),
  );

  await test.step("a syntax error hides no other problem, and disables only its own form", async () => {
    await yamlView(page).click();
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.insertText(
      original("cards")
        .replace("rarity: COMMON", " rarity: [COMMON")
        .replace("rarity: RARE", "rarity: RAR"),
    );
    await checked(page);
    await expect(page.getByText("This YAML has a syntax error")).toBeVisible();
    await draftBar(page).getByText("2 errors").click();
    await page.getByRole("list", { name: "Problems" }).getByText(/RAR/).click();
    await field(page, "Rarity").selectOption("Rare");
    await expect(draftBar(page)).toContainText("1 error");
  });

  await test.step("a setting is found by its key, and its problem leads back to it", async () => {
    await button(page, "Form").click();
    await goToSection(page, "Settings");
    await field(page, "Search the settings").fill("TAX_percent");
    await field(page, "Tax, in %").fill("150");
    await button(page, "Shop").click();
    await draftBar(page).getByText("2 errors").click();
    await page.getByRole("list", { name: "Problems" }).getByText("config.yml").click();
    await expect(field(page, "Tax, in %")).toBeFocused();
    await expectAccessible(page);
  });
});

test("cards are changed together in the table, and a new id keeps its owners", async ({
  api,
  join,
  staffPage,
}) => {
  const player = await join("Farmer", { "card:nature_pig": 2 });
  const { page } = await staffPage("admin");
  await openEditor(page, "section=cards&table=1");
  await field(page, "Select nature_pig").check();
  await field(page, "Select nature_cow").check();
  await field(page, "Set the rarity…").press("ArrowDown");
  await field(page, "Set the rarity…").press("ArrowDown");
  await expect(draftBar(page)).toContainText("No changes");
  await button(page, "Apply").click();
  await expect(field(page, "Rarity, nature_cow")).toHaveValue("RARE");
  await expectAccessible(page);
  await button(page, "Undo").click();
  await expect(draftBar(page)).toContainText("No changes");

  await field(page, "Number, nature_cow").clear();
  await field(page, "Number, nature_cow").pressSequentially("7.5");
  await field(page, "Collection, nature_cow").focus();
  await expect(page.getByText("Not saved: type a whole number.")).toBeVisible();
  await expect(draftBar(page)).toContainText("No changes");
  await field(page, "Collection, nature_cow").selectOption("end");
  await expect(field(page, "Number, nature_cow")).toHaveValue("4");
  await button(page, "Undo").click();

  await button(page, "nature_pig").click();
  await button(page, "Change the id").click();
  await field(page, "Id").fill("nature_hog");
  await button(page.getByRole("dialog"), "Change the id").click();
  await expect(await openReview(page)).toContainText("“Cochon” gets the id nature_hog.");
  await publishDraft(page);
  expect((await liveOf(page)).files.boosters).toContain("[nature_hog, end_shulker]");
  expect((await api.player(player)).vault["card:nature_hog"]).toBe(2);
});

test("the example game is in both languages, and a translation follows its card", async ({
  site,
  join,
  staffPage,
  visitorPage,
}) => {
  await site.cli("config", "publish", path.join(PACKAGE_ROOT, "config"));
  const player = await join("Reader", { "card:nature_pig": 1 });
  const [{ page }, english, french] = await Promise.all([
    staffPage("admin"),
    visitorPage(),
    visitorPage({ locale: "fr-FR" }),
  ]);
  const binder = `/players/${player.name}/binder/nature`;
  // Pages take up to a second to see a new config.
  const reads = (reader, name) =>
    expect(async () => {
      await visit(reader, binder);
      expect(await reader.content()).toContain(name);
    }).toPass();

  await reads(english, ">Pig<");
  expect(await english.content()).not.toMatch(/Cochon|Vache|\bCow\b|Rainbow Sheep/);
  await reads(french, ">Cochon<");

  await openEditor(page, "section=cards&id=nature_pig");
  await expect(field(page, "Name, In English")).toHaveValue("Pig");
  await field(page, "Name, In English").fill("Porker");
  await field(page, "Description, In English").clear();
  await expectAccessible(page);
  await button(page, "Change the id").click();
  await field(page, "Id").fill("nature_porker");
  await button(page.getByRole("dialog"), "Change the id").click();
  await goToSection(page, "Translations");
  await button(page.getByRole("region", { name: "In English" }), "Translate 3 texts").click();
  await field(page, "cards.nature_porker.description, In English").fill("Oink.");
  await checked(page);
  await expectAccessible(page);
  await publishDraft(page);

  expect((await liveOf(page)).files.translations).toMatch(
    /nature_porker:\n +name: "Porker"\n +description:\s+(- |\[)"?Oink/,
  );
  await reads(english, ">Porker<");
  await reads(french, ">Cochon<");

  await test.step("another game's files drop the translations, or keep those that fit", async () => {
    const inEnglish = page.getByRole("region", { name: "In English" });
    async function importSmallGame(dropsTranslations) {
      await goToSection(page, "Import and export");
      await field(page, "Choose files").setInputFiles(
        ["groups", "cards"].map((name) => `${SMALL_CONFIG}/${name}.yml`),
      );
      await page.getByLabel("Remove the current translations").setChecked(dropsTranslations);
      await button(page, "Import into the draft").click();
      await goToSection(page, "Translations");
    }
    await importSmallGame(true);
    await expect(inEnglish).toContainText("No text is translated.");
    await button(page, "Undo").click();
    await importSmallGame(false);
    await button(page, "Remove them").click();
    await expect(page.getByText(/translations? (is|are) not used/)).toHaveCount(0);
    await expect(inEnglish).toContainText("texts are translated.");
  });
});

test("an owner previews a brand, publishes it, and visitors see it", async ({
  page: visitor,
  staffPage,
}) => {
  const { page } = await staffPage("admin");
  await openEditor(page, "section=settings&topic=branding");
  const preview = page.getByRole("figure", { name: "Preview" });
  await page.getByRole("radio", { name: "Light" }).check();
  await field(page, "Accent colour").fill("FFFF00");
  await expect(page.getByText("Adjusted to stay readable in the light theme")).toBeVisible();
  await field(page, "Headline").fill("<b>Our</b> cards");
  const picture = { width: 300, height: 100, channels: 3, background: "teal" };
  const buffer = await sharp({ create: picture }).png().toBuffer();
  await field(page, "Logo")
    .locator("input")
    .setInputFiles({ name: "logo.png", mimeType: "image/png", buffer });
  await button(page, "Discord").click();
  await field(page, "Link’s address").fill("https://discord.example/join");
  await expect(preview).toContainText("<b>Our</b> cards");
  await expect(preview.locator(".site-name img")).toHaveAttribute("src", /logo\.webp/);
  await expect(preview.locator(".button-primary").first()).toHaveCSS(
    "background-color",
    "rgb(255, 255, 0)",
  );
  await expect(page.locator("html")).not.toHaveAttribute("data-theme");
  await expect(await openReview(page)).toContainText("The site switches to the light theme.");
  await publishDraft(page);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");

  await visit(visitor, "/");
  await expect(title(visitor)).toHaveText("<b>Our</b> cards");
  await expect(link(visitor.getByRole("main"), "Discord")).toHaveAttribute(
    "href",
    "https://discord.example/join",
  );
  await expectAccessible(visitor);
  await visit(visitor, "/leaderboards");
  await expect(visitor.locator("html")).toHaveCSS("color-scheme", "light");
  await button(visitor, "More").click();
  await expect(link(visitor.getByRole("navigation", { name: "Main" }), "Discord")).toBeVisible();
  const { icons } = await (await visitor.request.get("/manifest.webmanifest")).json();
  for (const src of [icons[0].src, await visitor.locator("link[rel=icon]").getAttribute("href")]) {
    expect(src).toContain("/art/icon-");
    await expect(await visitor.request.get(src)).toBeOK();
  }
  await expect(await visitor.request.get("/preview.png")).toBeOK();
});

test("two admins' drafts merge, or show their conflict", async ({ staffPage, visitorPage }) => {
  const [{ page: first, name }, { page: second }] = await Promise.all([
    staffPage("admin"),
    staffPage("admin"),
  ]);
  for (const page of [first, second]) await openEditor(page, "section=cards&table=1");
  await field(first, "Name, nature_pig").fill("Porcelet");
  await field(second, "Name, nature_fox").fill("Goupil");
  await publishDraft(first);
  await expect(field(second, "Name, nature_pig")).toHaveValue("Porcelet");

  await field(first, "Name, nature_fox").fill("Fennec");
  await publishDraft(first);
  await button(second, "Settle the conflict").click();
  await expect(second.getByRole("dialog")).toContainText("Fennec");
  await second.getByRole("radio", { name: /Keep mine/ }).check();
  await button(second, "Merge").click();
  await publishDraft(second);
  expect((await liveOf(first)).files.cards).toBe(
    original("cards").replace("Cochon", "Porcelet").replace("Renard", "Goupil"),
  );

  await test.step("a draft follows its admin, and two browsers do not overwrite each other", async () => {
    await field(first, "Name, nature_pig").fill("Goret");
    await saved(first);
    const laptop = await visitorPage({
      storageState: { cookies: await first.context().cookies(), origins: [] },
    });
    await openEditor(laptop, "section=cards&table=1");
    await expect(field(laptop, "Name, nature_pig")).toHaveValue("Goret");

    await first.route("**/admin/config/draft*", (route) => route.abort());
    await field(first, "Name, nature_cow").fill("Meuh");
    await expect(draftBar(first)).toContainText("Kept in this browser until the site answers");
    await field(laptop, "Name, nature_fox").fill("Rusé");
    await saved(laptop);
    await first.unrouteAll();
    await reload(first);
    await button(first, "Compare and choose").click();
    await button(first, "Keep both").click();
    await saved(first);
  });

  await test.step("another admin reviews that draft and publishes it", async () => {
    await goToSection(second, "Drafts");
    await button(second.getByRole("listitem", { name }), "Review").click();
    await expect(button(second.getByRole("dialog"), "Publish")).toBeVisible();
    await expectAccessible(second);
    await button(second.getByRole("dialog"), "Publish").click();
    await expect(draftBar(first)).toContainText("published your draft");
    expect((await liveOf(first)).files.cards).toMatch(/Goret[^]*Meuh[^]*Rusé/);
  });
});

test("a lost reply and an idle rollback each say what happened", async ({ staffPage }) => {
  const { page } = await staffPage("admin");
  await openEditor(page, "section=cards&table=1");
  const { version } = await liveOf(page);
  await field(page, "Name, nature_pig").fill("Porcelet");
  await page.route("**/admin/config/versions", async (route) => {
    await route.fetch();
    await route.fulfill({ body: "" });
  });
  await button(await openReview(page), "Publish").click();
  await expect(page.getByText(`Version ${version + 1} is now live.`)).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.unrouteAll();

  await field(page, "Name, nature_pig").fill("Cochon");
  await publishDraft(page);
  await goToSection(page, "History");
  await button(
    page.getByRole("listitem", { name: `Version ${version}`, exact: true }),
    "Roll back to this",
  ).click();
  await button(page, `Roll back to version ${version}`).click();
  await expect(page.getByText(`No version was made: version ${version + 2} already`)).toBeVisible();
});

test("the editor and its routes are for admins, from the site's own pages", async ({
  page: visitor,
  site,
  staffPage,
}) => {
  const [{ page: staff }, { page: admin }] = await Promise.all([
    staffPage("staff"),
    staffPage("admin"),
  ]);
  const live = await liveOf(admin);
  const data = { base: live.version, files: { ...live.files, boosters: "" } };
  const post = (page, path, origin = site.url) =>
    page.request.post(`/admin/config/${path}`, { data, headers: { origin } });
  const statusesFor = async (page) => {
    const answers = await Promise.all([
      ...["live?known=0", "versions", "versions/1", "versions/1/review?base=1"].map((path) =>
        page.request.get(`/admin/config/${path}`),
      ),
      ...["review", "versions", "versions/1/restore"].map((path) => post(page, path)),
    ]);
    return [...new Set(answers.map((answer) => answer.status()))];
  };
  expect(await statusesFor(visitor)).toEqual([401]);
  expect(await statusesFor(staff)).toEqual([403]);
  expect((await staff.goto("/admin/config")).status()).toBe(404);
  expect((await post(admin, "versions", "https://other.example")).status()).toBe(403);
  expect(await liveOf(admin)).toEqual(live);
});
