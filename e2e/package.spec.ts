import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import sharp from "sharp";
import { canHide } from "../bin/build-path.js";
import { PACKAGE_ROOT } from "../bin/checkout.js";
import { startSimulator } from "../simulator";
import { openEditor } from "./support/editor";
import { expect, test } from "./support/fixtures";
import { hears } from "./support/game";
import { INSTALLERS, listTree } from "./support/install";
import { button, title, visit } from "./support/pages";

const { INSTALL = "tarball" } = process.env;
const UNWANTED = /\.(map|tsx?|nft\.json)$|\.test\.|^(\.next\/(cache|dev|trace|types)|data|\.env)/;

let folder;
test.beforeAll(() => (folder = mkdtempSync(path.join(tmpdir(), "classeur-install-"))));
test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

async function download(url) {
  const response = await fetch(url);
  expect(response.status, url).toBe(200);
  return Buffer.from(await response.arrayBuffer());
}

// This is a single test, since the install takes most of its time.
test(`the package runs outside the checkout (${INSTALL})`, async ({ newSite, pageAt }) => {
  // Packing, installing and two first starts take four minutes on a busy machine.
  test.setTimeout((INSTALL === "git" ? 20 : 10) * 60_000);
  const { program, root } = await INSTALLERS[INSTALL](folder);
  const installed = listTree(root);
  const read = (name) => readFileSync(path.join(root, name), "utf8");

  await test.step("it holds its licences, and nothing of the checkout", () => {
    const names = installed
      .filter(({ name, isFile }) => isFile && !name.startsWith("node_modules"))
      .map(({ name }) => name);
    expect(names.filter((name) => UNWANTED.test(name))).toEqual([]);
    // To install from a git URL, npm makes its own clone and builds there.
    const builtIn = INSTALL === "git" ? "git-clone" : `${PACKAGE_ROOT}/`;
    if (canHide(PACKAGE_ROOT)) {
      expect(names.filter((name) => read(name).includes(builtIn))).toEqual([]);
    }
    expect(read("LICENSE")).toContain("Classeur contributors");
    const notices = read("dist/THIRD-PARTY-LICENSES.txt");
    for (const work of ["lucide-react", "@codemirror/view", "next-auth", "ssh2", "sandstone"]) {
      expect(notices).toContain(`${work} `);
    }
    expect(notices).toContain("The Nunito Project Authors");
  });

  const defaults = { program, env: { CLASSEUR_DATA_DIR: "", CLASSEUR_CONFIG_DIR: "" } };
  const [site, demo] = [await newSite(defaults), await newSite(defaults)];
  await Promise.all([site.start(), demo.start("demo")]);

  await test.step("start keeps its data beside the caller, and links a game", async () => {
    expect(existsSync(path.join(site.folder, "data/database"))).toBe(true);
    expect(String(await download(`${site.url}/bridge.mjs`))).toMatch(/^\/\/ ssh2 .*\(MIT\)$/m);
    const dir = mkdtempSync(path.join(site.folder, "game-"));
    const game = await startSimulator({ dir });
    try {
      site.launch(program, ["bridge", "--server-dir", dir, "--url", site.url]);
      await hears(game.join("Alice"), "CLASSEUR");
    } finally {
      await game.close();
    }
    expect(await site.cli("login-link", "Alice")).toContain(`${site.url}/login/`);
    expect(await site.run(["start", "--dev"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("only a git checkout"),
    });
  });

  await test.step("the demo has its art, fonts, previews and editor", async () => {
    expect(existsSync(path.join(demo.folder, "data/demo/database"))).toBe(true);
    const page = await pageAt(demo.url);
    await visit(page, "/players/Sim_Alice/binder/nature");
    const art = await page.locator('img[src^="/art/"]').first().getAttribute("src");
    expect((await sharp(await download(demo.url + art)).metadata()).width).toBeGreaterThan(0);
    const fonts = await page.evaluate(async () =>
      [...(await document.fonts.ready)].map(({ status }) => status),
    );
    expect(fonts).toContain("loaded");
    expect((await sharp(await download(`${demo.url}/icons/512.png`)).metadata()).width).toBe(512);
    const preview = await download(`${demo.url}/players/Sim_Alice/preview.png`);
    expect(await sharp(preview).metadata()).toMatchObject({ width: 1200, height: 630 });

    await visit(page, "/login");
    await button(page, "As an admin").click();
    await expect(title(page)).toHaveText("Dashboard");
    await openEditor(page, "section=cards&id=nature_pig");
    // The portraits are files of the package, which the editor lists.
    expect(await page.content()).toMatch(/black_cat\W+blaze\W+blue_axolotl/);
    await page.close();
  });

  await test.step("nothing was written in the install, so it may be read-only", async () => {
    for (const { status } of await Promise.all([site.stop(), demo.stop()])) expect(status).toBe(0);
    expect(listTree(root)).toEqual(installed);
  });
});
