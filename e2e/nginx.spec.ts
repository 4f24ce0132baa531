import { randomBytes } from "node:crypto";
import sharp from "sharp";
import { findNginx } from "../scripts/programs.js";
import { freePort } from "../test/throwaway-postgres";
import { main, vaultOf, visitLive } from "./support/economy";
import { expect, test } from "./support/fixtures";
import { connectGame, hears } from "./support/game";
import { startNginx } from "./support/nginx";
import { PASSWORD, signInByLink, visit } from "./support/pages";

test.skip(!findNginx(), "This machine has no nginx.");

const RATE = 200;
const config = {
  config: { web: { language: "EN" }, holo: { chance: 0 }, milestones: {} },
  groups: { farm: { name: "Farm", package_drop_chance: 1 } },
  cards: { pig: { group: "farm", name: "Pig", entity: "PIG" } },
};

test("the site works behind the manual's nginx, over TLS", async ({ newSite, pageAt }) => {
  const port = await freePort();
  const env = { CLASSEUR_URL: `https://localhost:${port}`, CLASSEUR_RATE_LIMIT: String(RATE) };
  const site = await newSite({ config, env });
  const nginx = await startNginx(site, port);
  site.settings.NODE_EXTRA_CA_CERTS = nginx.certificate;
  const newPage = () => pageAt(nginx.url, { ignoreHTTPSErrors: true });
  const secrets = [site.settings.CLASSEUR_SERVER_KEY, PASSWORD];
  const noting = (link) => (secrets.push(link.split("/").at(-1)), link);
  let game;
  try {
    await site.start();
    game = await connectGame(site, {}, nginx.url);
    const alice = game.join("Alice");
    const page = await newPage();

    await test.step("a bridge calls through it, and its link signs a player in", async () => {
      await hears(alice, "[MY BINDER]");
      alice.click("[MY BINDER]");
      await hears(alice, "This link works once");
      const link = noting(alice.click("[MY BINDER]"));
      expect(link).toContain(`${nginx.url}/login/`);
      const plain = await fetch(link.replace(nginx.url, nginx.plainUrl), { redirect: "manual" });
      expect(plain.headers.get("location")).toBe(link);
      await signInByLink(page, link);
      const cookies = await page.context().cookies();
      expect(cookies.map(({ name }) => name)).toContain("__Host-classeur.session");
      for (const cookie of cookies)
        expect(cookie).toMatchObject({ secure: true, httpOnly: true, sameSite: "Lax" });
    });

    await test.step("a drop arrives live with its art, and an action opens it", async () => {
      await visitLive(page, "/vault");
      alice.kill("pig");
      await expect(main(page)).toContainText("Farm pack");
      const art = main(page).locator("img.card-art").first();
      await expect.poll(() => art.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
      await main(page).getByRole("button", { name: /^Open/ }).first().click();
      await expect.poll(() => vaultOf(site.api, alice)).toHaveProperty(["card:pig"]);
    });

    await test.step("pages name the public address, and ask for TLS", async () => {
      const { headers, body } = await nginx.send("/players/Alice/binder");
      expect(headers["strict-transport-security"]).toBe("max-age=31536000");
      expect(body).not.toContain(site.url);
      const preview = /property="og:image" content="([^"]+)"/.exec(body)[1];
      expect(preview).toContain(`${nginx.url}/players/Alice/preview.png`);
      expect((await nginx.send(preview)).headers["content-type"]).toBe("image/png");
    });

    await test.step("an admin uploads more than nginx takes by default", async () => {
      const admin = await newPage();
      await visit(admin, noting(/\S+\/invite\/\S+/.exec(site.output())[0]));
      await admin.locator("[name=name]").fill("Owner");
      await admin.locator("[name=password]").fill(PASSWORD);
      await main(admin).getByRole("button").click();
      await expect(admin).toHaveURL(`${nginx.url}/admin/servers`);
      const raw = { width: 700, height: 700, channels: 3 };
      const noise = await sharp(randomBytes(700 * 700 * 3), { raw })
        .png()
        .toBuffer();
      const upload = (data, origin = nginx.url) =>
        admin.request.post("/admin/config/art", { data, headers: { origin } });
      expect(noise.length).toBeGreaterThan(2 ** 20);
      expect(await (await upload(noise)).json()).toHaveProperty("art");
      expect((await upload(noise, "https://localhost")).status()).toBe(403);
      const tooLarge = await upload(Buffer.alloc(9 * 2 ** 20));
      expect([tooLarge.status(), (await tooLarge.json()).code]).toEqual([413, "body_too_large"]);
      await admin.close();
    });

    // Only Linux has loopback addresses other than 127.0.0.1 by default.
    if (process.platform === "linux") {
      await test.step("a forged X-Forwarded-For gains no allowance, and costs nobody's", async () => {
        const ask = (from, headers) => nginx.send("/schemas/none", { from, headers });
        const answers = await Promise.all(
          Array.from({ length: RATE + 1 }, (_, at) =>
            ask("127.0.0.2", { "x-forwarded-for": `192.0.2.${at}, 127.0.0.3` }),
          ),
        );
        const refused = answers.filter(({ status }) => status === 429);
        expect(refused.map(({ headers }) => headers["retry-after"] > 0)).toEqual([true]);
        expect((await ask("127.0.0.3")).status).toBe(404);
        const [{ name, value }] = await page
          .context()
          .cookies()
          .then((all) => all.filter((one) => one.name.endsWith(".session")));
        secrets.push(value);
        expect((await ask("127.0.0.2", { cookie: `${name}=${value}` })).status).toBe(404);
      });
    }

    await test.step("no secret reaches nginx's logs, even while the site is down", async () => {
      const unspent = noting(await site.api.loginLink(alice));
      await page.close();
      await site.stop("SIGKILL");
      for (const address of [unspent, "/market"])
        expect((await nginx.send(address)).status).toBe(502);
      await expect.poll(nginx.logs).toContain('"GET /market HTTP/1.1" 502');
      expect(nginx.logs()).toContain('request: "GET /market');
      expect(nginx.logs()).toContain("/api/v1/events");
      expect(secrets.filter((secret) => nginx.logs().includes(secret))).toEqual([]);
    });
  } finally {
    await game?.close();
    await nginx.stop();
  }
});
