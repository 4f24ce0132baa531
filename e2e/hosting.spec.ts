import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request as forward } from "node:http";
import { createServer } from "node:https";
import path from "node:path";
import { pipeline } from "node:stream";
import { startPostgres } from "../test/throwaway-postgres";
import { expect, test } from "./support/fixtures";
import { button, field, PASSWORD, signInByLink, title, visit } from "./support/pages";

function selfSigned(folder) {
  const args = "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key -out cert";
  if (spawnSync("openssl", args.split(" "), { cwd: folder }).error) return null;
  const read = (name) => readFileSync(path.join(folder, name));
  return { key: read("key"), cert: read("cert") };
}

/**
 * Like nginx with a bare `proxy_pass`: it rewrites the Host header, and does not forward the
 * original.
 */
const tlsProxy = (certificate, target) =>
  createServer(certificate, (request, response) => {
    const { method, url } = request;
    const headers = { ...request.headers, host: new URL(target).host, connection: "close" };
    const upstream = forward(target + url, { method, headers }, (answer) =>
      pipeline(answer, response.writeHead(answer.statusCode, answer.headers), () => {}),
    );
    request.pipe(upstream).on("error", () => response.destroy());
  });

test("the owner's link makes the first admin, and kill -9 loses nothing", async ({
  newSite,
  pageAt,
}) => {
  const site = await (await newSite({ fromScratch: true })).start();
  const [ownerLink] = site.output().match(/http\S+\/invite\/\S+/);
  const owner = await pageAt(site.url);
  await visit(owner, ownerLink);
  await expect(title(owner)).toHaveText("Create the owner’s account");
  await field(owner, "Name").fill("Owner");
  await field(owner, "Password").fill(PASSWORD);
  await button(owner, "Save and sign in").click();
  await expect(owner.getByRole("heading", { name: "Getting started" })).toBeVisible();
  await visit(owner, "/account");
  await expect(owner.getByText("Owner · Admin")).toBeVisible();
  await visit(owner, ownerLink);
  await expect(title(owner)).toHaveText("This link no longer works");

  const player = await site.api.join("Survivor", { "booster:booster_5": 2 });
  const page = await pageAt(site.url);
  await signInByLink(page, await site.api.loginLink(player));
  // A live page that is cut off in mid-refresh reloads itself, which would abort the visit below.
  await page.goto("about:blank");
  await site.api.open(player, "booster:booster_5");
  const before = await site.api.player(player);

  await site.stop("SIGKILL");
  await site.start();
  expect(site.output()).not.toContain("/invite/");
  expect(await site.api.player(player)).toEqual(before);
  await visit(page, "/vault");
  await expect(page.getByText("5 copies")).toBeVisible();
  await visit(owner, "/admin/team");
  await expect(title(owner)).toHaveText("Team");
});

test("sign-in, actions and art work behind a TLS proxy", async ({ newSite, pageAt }) => {
  const site = await newSite();
  const certificate = selfSigned(site.folder);
  test.skip(!certificate, "This machine has no openssl to make a certificate.");
  const proxy = tlsProxy(certificate, site.url).listen(0, "127.0.0.1");
  try {
    await once(proxy, "listening");
    const url = `https://127.0.0.1:${proxy.address().port}`;
    await site.start("start", { CLASSEUR_URL: url });
    const player = await site.api.join("Proxied", { "pack:nature_pack": 1 });
    const page = await pageAt(url, { ignoreHTTPSErrors: true, reducedMotion: "reduce" });
    await signInByLink(page, await site.api.loginLink(player));
    await expect(page).toHaveURL(`${url}/vault`);
    expect(await page.context().cookies()).toContainEqual(
      expect.objectContaining({ name: "__Host-classeur.session", secure: true, httpOnly: true }),
    );
    await button(page, "Open").click();
    await expect(page.getByRole("dialog").locator("img")).toHaveJSProperty("naturalWidth", 44);
    await visit(page, "/binder");
    await expect(title(page)).toHaveText("My binder");
    await visit(page, "/account");
    await button(page, "Sign out").click();
    await expect(page).toHaveURL(`${url}/`);
    await visit(page, "/vault");
    await expect(page).toHaveURL(`${url}/login`);
  } finally {
    proxy.close().closeAllConnections();
  }
});

test("the journey works on PostgreSQL", async ({ newSite, pageAt }) => {
  const postgres = await startPostgres();
  test.skip(!postgres, "This machine has no PostgreSQL.");
  try {
    const site = await (await newSite({ env: { DATABASE_URL: postgres.url() } })).start();
    expect(site.output()).toContain("Connecting to PostgreSQL");
    const player = await site.api.join("Postgres");
    const { drops } = await site.api.kill(player, "COW", 500);
    const { cards } = await site.api.open(player, drops[0].asset);
    expect(cards).toMatchObject([{ new: true }]);
    expect(Object.keys((await site.api.player(player)).binder)).toEqual([cards[0].id]);
    expect(await site.api.call("/ledger/check")).toMatchObject({ ok: true });

    const page = await pageAt(site.url);
    await signInByLink(page, await site.cli("login-link", player.name));
    await expect(page.getByText("1 copy")).toBeVisible();
    await page.close();
    expect(await site.stop()).toMatchObject({ status: 0, stderr: "" });
  } finally {
    await postgres.stop();
  }
});
