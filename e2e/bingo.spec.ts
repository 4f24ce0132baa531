import { vaultOf } from "./support/economy";
import { expect, test } from "./support/fixtures";
import { connectGame, hears } from "./support/game";
import * as pages from "./support/pages";

const { acceptInvitation, button, expectAccessible, field, link, signInByLink, title, visit } =
  pages;

const ITEMS = "apple bone bread coal diamond egg feather flint #logs".split(" ");
const TEAMS = ["Red", "Blue", "Green", "Yellow", "Pink"];

const config = {
  config: { web: { language: "EN" } },
  groups: { farm: {} },
  cards: { pig: { group: "farm" } },
  bingo: { pools: { nine: { name: "Nine", items: ITEMS } } },
};

test("five teams play 3 × 3 in the game, and the board follows", async ({ newSite, pageAt }) => {
  const site = await (await newSite({ config, prefersPostgres: true })).start();
  const [, invitation] = await Promise.all([
    site.cli("module", "on", "bingo"),
    site.cli("invite", "Host", "--role", "admin"),
  ]);
  const game = await connectGame(site, { flavour: "paper", broadcastRconToOps: false });
  try {
    const players = ["Ann", "Bob", "Cy", "Dan", "Eve"].map((name) => game.join(name));
    const [ann, , , , eve] = players;
    const [board, admin, page] = await Promise.all([1, 2, 3].map(() => pageAt(site.url)));
    const standings = board.getByRole("list", { name: "Standings" });
    const shows = (...points) =>
      expect(standings.locator("[data-points]")).toHaveText(points.map(String));

    await test.step("an admin sets the match up", async () => {
      await visit(board, "/bingo");
      await expect(title(board)).toHaveText("No match right now");
      await acceptInvitation(admin, invitation);
      await visit(admin, "/admin/bingo");
      await field(admin, "Title (optional)").fill("Friday");
      await admin.getByRole("combobox", { name: "Format" }).selectOption("5 teams");
      await button(admin, "Add a prize").click();
      await field(admin, "Rounds").pressSequentially("x");
      await expect(admin.getByText("Type a whole number from 1 to 10.")).toBeVisible();
      await field(admin, "Rounds").fill("1");
      await expectAccessible(admin);
      await button(admin, "Open the match to players").click();
      await expect(title(board)).toHaveText("Friday");
    });

    await test.step("an admin with no character is not told to sign in", async () => {
      await expect(link(board, "Sign in to play")).toBeVisible();
      await visit(admin, "/bingo");
      await link(admin, "Attach a character to play").click();
      await expect(admin.getByText("No character is attached.")).toBeVisible();
      await visit(admin, "/admin/bingo");
    });

    await test.step("each player joins a team on the site", async () => {
      await hears(eve, "Welcome");
      for (const [index, player] of players.entries()) {
        await page.context().clearCookies();
        await signInByLink(page, await site.api.loginLink(player));
        await visit(page, "/bingo");
        await button(page, `Join ${TEAMS[index]}`).click();
        await expect(board.getByRole("list", { name: "Teams" })).toContainText(player.name);
      }
      await page.close();
      ann.obtain("diamond");
      await button(admin, "Start").click();
      await hears(eve, "Commands:");
      await shows(0, 0, 0, 0, 0);
      expect(Math.hypot(...eve.position)).toBeGreaterThan(9000);
    });

    await test.step("the admin heals, feeds and speaks", async () => {
      ann.suffer({ health: 3, food: 2 });
      await button(admin, "Heal").click();
      await button(admin, "Feed").click();
      await expect.poll(() => ann.condition).toEqual({ health: 20, food: 20 });
      await button(admin, "Say in the game").click();
      await field(admin, "Message").fill("Good luck, <b>@a</b>!");
      await button(admin, "Send").click();
      await hears(ann, "Bingo Good luck, <b>@a</b>!");
      await expect(admin.getByText("Message for the game: “Good luck, <b>@a</b>!”")).toBeVisible();
    });

    await test.step("a square scores 5 down to 1, and a death costs 5", async () => {
      const points = [0, 0, 0, 0, 0];
      for (const [index, player] of players.entries()) {
        player.obtain("apple");
        points[index] = 5 - index;
        await shows(...points);
      }
      await expect(board.getByRole("button", { name: /^Apple/ })).toContainText(
        "1. Red, 2. Blue, 3. Green, 4. Yellow, 5. Pink",
      );
      eve.die();
      eve.respawn();
      await shows(5, 4, 3, 2, -4);
    });

    await test.step("turning the module off asks first", async () => {
      const card = admin.getByRole("region", { name: "Bingo" });
      await visit(admin, "/admin/modules");
      await button(card, "Turn off").click();
      await expect(admin.getByRole("dialog")).toContainText("“Friday” is under way");
      await button(admin, "Leave it on").click();
      await expect(card.getByRole("status")).toHaveText("On");
      await visit(admin, "/admin/bingo");
    });

    await test.step("a full grid earns 22, 18, 13, 9 and 4 more", async () => {
      const feed = board.getByRole("log");
      for (const [index, bonus] of [22, 18, 13, 9, 4].entries()) {
        for (const item of ITEMS.slice(1)) players[index].obtain(item);
        await expect(
          feed.getByText(`${TEAMS[index]} completed the grid`).locator(".."),
        ).toContainText(`+${bonus}`);
      }
      await shows(45 + 22, 36 + 18, 27 + 13, 18 + 9, 9 + 4 - 5);
      await expect
        .poll(() => game.display("sidebar").lines.map(({ name, value }) => `${name} ${value}`))
        .toEqual(["Red 67", "Blue 54", "Green 40", "Yellow 27", "Pink 8"]);
      await expectAccessible(board);
    });

    await test.step("the admin cancels the death, and ends the match", async () => {
      const dialog = admin.getByRole("dialog");
      await button(admin, "Correct a score").click();
      await dialog.getByRole("combobox", { name: "Team" }).selectOption("Pink");
      await dialog.getByRole("combobox", { name: "Square" }).selectOption("death");
      await button(dialog, "Apply").click();
      await shows(67, 54, 40, 27, 13);
      await button(admin, "End the match").click();
      await button(dialog, "End the match").click();
      await expect(board.getByText("Winner: Red", { exact: true })).toBeVisible();
      expect(await vaultOf(site.api, ann)).toEqual({ "pack:farm_pack": 1 });
      await expect.poll(() => game.display("sidebar")).toBeUndefined();
      await expect.poll(() => eve.position).toEqual([0, 64, 0]);
    });

    await test.step("the winner's inbox and history name the prize", async () => {
      await signInByLink(board, await site.api.loginLink(ann));
      await visit(board, "/inbox");
      await expect(board.getByText("Bingo: you came 1st in “Friday”.")).toBeVisible();
      await visit(board, "/market/history?kind=reward");
      await expect(board.getByText("Bingo prize")).toBeVisible();
    });
  } finally {
    await game.close();
  }
});
