import path from "node:path";
import { freePort } from "../test/throwaway-postgres";
import { submit } from "./support/economy";
import { expect, test } from "./support/fixtures";
import {
  button,
  captureAction,
  expectAccessible,
  link,
  replayAction,
  title,
  visit,
} from "./support/pages";

// This is a single test, since the demo takes a while to simulate its community at each start.
test("the demo is one click away, and sealed off from real data", async ({
  newSite,
  pageAt,
  page: realPage,
}) => {
  test.slow();
  const demo = await newSite();
  // Nothing listens at this address, so the demo can only start if it ignores DATABASE_URL.
  await demo.start("demo", { DATABASE_URL: `postgres://me@127.0.0.1:${await freePort()}/real` });
  const page = await pageAt(demo.url);
  let adminSignIn;

  await test.step("each role is one click away", async () => {
    await visit(page, "/login");
    await expectAccessible(page);
    await button(page, "As a player").click();
    await expect(title(page)).toHaveText("My binder");
    await expect(page.getByRole("progressbar", { name: "Cards" }).first()).toHaveAttribute(
      "aria-valuenow",
      /^[1-9]/,
    );
    await link(page, "Choose a role").click();
    await button(page, "As staff").click();
    await expect(link(page, "Account of Sim_Staff")).toBeVisible();
    expect((await page.request.get("/admin/team")).status()).toBe(404);
    await link(page, "Choose a role").click();
    adminSignIn = await captureAction(page, () => button(page, "As an admin").click());
    await expect(title(page)).toHaveText("Dashboard");
  });

  await test.step("the dashboard shows the staff's cases, and a month of history", async () => {
    await expect(link(page, /^1 delivery in doubt/)).toHaveAttribute("href", "/staff/deliveries");
    const active = page.getByRole("slider", { name: "Active players" });
    // The site counts its past days in the background, just after it starts.
    await expect(async () => {
      await visit(page, "/admin?days=8");
      await expect(active).toHaveValue("29", { timeout: 500 });
    }).toPass();
    await expect(page.getByRole("slider")).toHaveCount(8);
    await link(page, "7 days").click();
    await expect(active).toHaveValue("6");
    await active.press("Home");
    await expect(active).toHaveValue("0");
    await expect(active).toHaveAttribute("aria-valuetext", /, Players [1-9]/);
    await expect(
      page.getByRole("region", { name: "Heaviest farmers" }).getByRole("link").first(),
    ).toHaveAttribute("href", /^\/staff\/players\/Sim_/);
    await expectAccessible(page);
  });

  await test.step("a visitor plays on the simulated server, through the bridge", async () => {
    await button(page, "Play").click();
    const chat = page.getByRole("log", { name: "Chat" });
    await button(chat, "[MON CLASSEUR]").click();
    await link(page, "Se connecter au site").click();
    await button(page, "Sign in as Sim_Alice").click();
    await expect(title(page)).toHaveText("My vault");
    await link(page, "Withdraw").click();
    await page.getByRole("button", { name: "Nature pack" }).click();
    await submit(page, "Withdraw");
    await button(page, "Paquet Nature ×1").click();
    await expectAccessible(page);
    await button(page, "Open").click();
    await expect(chat).toContainText(/Vous obtenez|Nouvelle carte/);
    await expect(button(page, "Paquet Nature ×1")).toHaveCount(0);
    await expect(async () => {
      await button(page, "Pig: kill 10").click({ clickCount: 5 });
      await expect(chat).toContainText("Vous avez trouvé", { timeout: 3000 });
    }).toPass();
  });

  await test.step("it refuses what a proxy relays", async () => {
    for (const headers of [
      { "x-forwarded-for": "127.0.0.1" },
      { forwarded: "for=127.0.0.1" },
      { host: "cards.test" },
    ]) {
      const response = await page.request.get("/login", { headers });
      expect(response.status()).toBe(403);
      expect(await response.text()).toContain("only answers a browser on its own machine");
    }
  });

  await test.step("a real site has no such sign-in", async () => {
    await visit(realPage, "/login");
    await expect(button(realPage, "As an admin")).toHaveCount(0);
    expect(await replayAction(realPage, adminSignIn)).toContain('"code":"forbidden"');
    await expect(button(realPage, "Play")).toHaveCount(0);
    expect((await realPage.request.get("/api/demo-game")).status()).toBe(404);
    expect(await realPage.context().cookies()).toEqual([]);
  });

  await test.step("start refuses the demo's database", async () => {
    await page.close();
    await demo.stop();
    const CLASSEUR_DATA_DIR = path.join(demo.settings.CLASSEUR_DATA_DIR, "demo");
    expect(await demo.run(["start"], { CLASSEUR_DATA_DIR })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^This database belongs to the demo.*\n$/),
    });
  });
});
