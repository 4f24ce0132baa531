import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { startSimulator } from "../simulator";
import { freePort } from "../test/throwaway-postgres";
import { draftBar, openEditor, publishDraft } from "./support/editor";
import { expect, test } from "./support/fixtures";
import { connectGame } from "./support/game";
import { acceptInvitation, button, expectAccessible, field, link, visit } from "./support/pages";
import { runPasted } from "./support/servers";

const cleanUps = [];
test.afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

test("an owner connects a server, and its config follows the site's", async ({
  newSite,
  pageAt,
}) => {
  const site = await (await newSite({ env: { CLASSEUR_SERVER_KEY: "" } })).start();
  const dir = path.join(site.folder, "game");
  const cardsFile = path.join(dir, "classeur/config/cards.yml");
  const cardsOnDisk = () => readFileSync(cardsFile, "utf8");
  const reloads = [];
  let reply = "§aReloaded.";
  const plugins = { cards: () => (reloads.push(cardsOnDisk()), reply) };
  const game = await startSimulator({ dir, flavour: "paper", plugins });
  cleanUps.push(() => game.close());

  const page = await pageAt(site.url);
  await acceptInvitation(page, await site.cli("invite", "Owner", "--role", "admin"));
  const editor = await page.context().newPage();
  const dialog = page.getByRole("dialog");
  const card = page.getByRole("article").filter({ hasText: "Survival" });
  const pushAddress = `127.0.0.1:${await freePort()}`;
  let command, bridge;

  async function startBridge() {
    const flags = ["--reload-command", "cards reload", "--listen", pushAddress];
    bridge = await runPasted(command, dir, flags);
    cleanUps.push(bridge.stop);
  }
  async function publishName(name) {
    await field(editor, "Name").fill(name);
    await publishDraft(editor);
  }

  await test.step("one command connects it", async () => {
    await visit(page, "/admin");
    await expectAccessible(page);
    await link(page, /^No game server is connected yet/).click();
    await expect(page).toHaveURL(/\/admin\/servers$/);
    await button(page, "Add a server").click();
    await field(dialog, "Name").fill("Survival");
    await button(dialog, "Add and show the command").click();
    command = await field(dialog, "Command").inputValue();
    await startBridge();
    await expect(dialog).toContainText("The bridge has reached the site.");
    await expectAccessible(page);
    await button(dialog, "Done").click();
    await expect(card).toContainText("Version 1 applied");
    await expect(card).toContainText("Paper");
  });

  await test.step("the checklist leads to a drop in the game", async () => {
    const alice = game.join("Alice");
    const links = () => alice.chat.flatMap(({ runs }) => runs.map(({ click }) => click?.value));
    const signInLink = () => links().find((address) => address?.startsWith(`${site.url}/`));
    await expect(card).toContainText("1 player online");
    alice.type("/trigger classeur");
    await expect.poll(signInLink).toBeDefined();
    await visit(page, signInLink());
    await button(page, "Attach Alice to my account").click();
    await expect(page).not.toHaveURL(signInLink());
    await visit(page, "/admin/servers");
    await button(page, "Send a test drop").click();
    await expect.poll(() => alice.chat.at(-1).text).toContain("[OUVRIR]");
    await expect(page.getByText("3 of 4")).toBeVisible();
  });

  await test.step("edit, publish, files on disk, reload, applied", async () => {
    await button(card, "Push address").click();
    await dialog.getByRole("textbox").fill(pushAddress);
    await button(dialog, "Save and try").click();
    await expect(card).toContainText("Received");

    const before = cardsOnDisk();
    await openEditor(editor, "section=cards&id=nature_pig");
    await publishName("Goret");
    await expect(draftBar(editor)).toContainText("Version 2 applied on 1 of 1 server");
    await expect(card).toContainText("Version 2 applied");
    expect(cardsOnDisk()).toBe(before.replace("Cochon", "Goret"));
    expect(reloads).toEqual([before, cardsOnDisk()]);
  });

  await test.step("a version that the game refuses is undone", async () => {
    const before = cardsOnDisk();
    reply = "§cError in cards.yml, line 5";
    await publishName("Verrat");
    await expect(card).toContainText("Version 3 refused");
    await expect(card).toContainText("Error in cards.yml, line 5");
    expect([cardsOnDisk(), reloads.at(-1)]).toEqual([before, before]);
    await expectAccessible(page);
    await link(page, "Dashboard").click();
    await link(page, /^Survival refused the latest config/).click();

    reply = "§aReloaded.";
    await button(card, "Try again").click();
    await expect(card).toContainText("Version 3 applied");
    expect(cardsOnDisk()).toContain("Verrat");
    await link(page, "Dashboard").click();
    await expect(page.getByRole("main")).toContainText("All is well");
    await link(page, "Servers").click();
  });

  await test.step("a server that was down catches up, but for a hand edit to adopt", async () => {
    await bridge.stop();
    writeFileSync(cardsFile, cardsOnDisk().replace("Renard", "Goupil"));
    await publishName("Porcelet");
    await expect(card).toContainText("The push address cannot be reached");
    await startBridge();
    await link(card, "See the changes").click();
    await expect(page.getByRole("main")).toContainText('name: "Goupil"');
    await expect(page.getByRole("main")).toContainText("Effect on players");
    await expectAccessible(page);
    await button(page, "Adopt and publish").click();
    await expect(card).toContainText("Version 5 applied");
    expect(cardsOnDisk()).toMatch(/Porcelet[^]*Goupil/);
  });

  await test.step("a broken hand edit can only be overwritten, and is backed up", async () => {
    const before = cardsOnDisk();
    const broken = before.replace("COMMON", "USUAL");
    writeFileSync(cardsFile, broken);
    await link(card, "See the changes").click();
    await expect(page.getByRole("main")).toContainText("The result would have errors");
    await expect(button(page, "Adopt and publish")).toHaveCount(0);
    await button(page, "Overwrite the edits").click();
    await expect(card).toContainText("Version 5 applied");
    expect(cardsOnDisk()).toBe(before);
    const backups = path.join(dir, "classeur/backups");
    const newest = readdirSync(backups).sort().at(-1);
    expect(readFileSync(path.join(backups, newest, "cards.yml"), "utf8")).toBe(broken);
  });

  await test.step("a revoked key cuts the bridge off, which says so", async () => {
    await button(card, "Revoke").click();
    await button(dialog, "Revoke the key").click();
    await expect(card).toContainText("Key revoked");
    await expect.poll(bridge.output).toContain("revoked");
  });
});

test("staff see nothing of the servers", async ({ staffPage }) => {
  const { page } = await staffPage("staff");
  for (const address of ["/admin", "/admin/servers", "/admin/servers/1/edits"])
    expect((await page.request.get(address)).status()).toBe(404);
  expect((await page.request.get("/admin/servers/summary")).status()).toBe(403);
});

test("a failed check, and then Folia, are explained in both languages", async ({
  newSite,
  pageAt,
}) => {
  const site = await (await newSite({ prefersPostgres: true })).start();
  const plugins = { random: () => "You rolled a 4.", tellraw: () => "Chat is muted." };
  const game = await connectGame(site, { plugins });
  cleanUps.push(() => game.close());
  const page = await pageAt(site.url);
  await acceptInvitation(page, await site.cli("invite", "Owner", "--role", "admin"));
  const storageState = await page.context().storageState();
  const french = await pageAt(site.url, { locale: "fr-FR", storageState });
  const [card, carte] = [page, french].map((one) => one.getByRole("article", { name: "default" }));
  for (const one of [page, french]) await visit(one, "/admin/servers");

  await expect(card).toContainText(
    "Turned off on this server: console grants and players’ /trigger commands.",
  );
  await expect(carte).toContainText("Le jeu refuse les messages du bridge dans le chat.");
  await card.getByText("The game refuses the bridge’s chat messages.").click();
  await expect(card.getByText("and got `Chat is muted.`")).toBeVisible();
  await expectAccessible(page);

  const { status, stdout } = await site.run([
    "bridge",
    "check",
    "--server-dir",
    game.dir,
    "--json",
  ]);
  const failed = JSON.parse(stdout).checks.filter(({ result }) => result === "failed");
  expect([status, failed.map(({ id }) => id)]).toEqual([1, expect.arrayContaining(["chat"])]);

  await game.stop();
  const folia = await startSimulator({ dir: game.dir, flavour: "folia" });
  cleanUps.push(() => folia.close());
  await expect(card).toContainText("Folia is not supported. It has no scoreboard");
  await expect(carte).toContainText("Folia n’est pas pris en charge.");
  await expect(card).not.toContainText("Turned off");
});
