import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "./support/fixtures";
import { expectAccessible, field, link, title, visit } from "./support/pages";

const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;

test("a visitor finds a route from the footer", async ({ page }) => {
  await visit(page, "/login");
  await link(page, "API for plugins").click();
  await expect(title(page)).toHaveText("API reference");
  await expectAccessible(page);
  await field(page, "Route, word or refusal code").fill("too_many_deliveries");
  await expect(page.getByRole("link", { name: /^(GET|POST) ?\// })).toHaveCount(1);
  await page.getByRole("link", { name: "Send to the game" }).click();
  await expect(title(page)).toHaveText("Send to the game");
  await expect(page.getByRole("article")).toContainText("Idempotency-Key");
  await expectAccessible(page);
  expect((await page.request.get("/docs/api/nothing")).status()).toBe(404);
});

test("the walk-through's commands, pasted into a shell, give its answers", async ({
  site,
  publish,
  visitorPage,
}) => {
  await publish({
    groups: { nature: { name: "Nature", package_drop_chance: 1 } },
    cards: { nature_pig: { group: "nature", entity: "PIG" } },
  });
  const page = await visitorPage({ locale: "fr-FR" });
  await visit(page, "/docs/integration");
  await expectAccessible(page);
  const blocks = await page.locator("ol pre").allTextContents();
  expect(blocks.filter((block) => block.startsWith("curl"))).toHaveLength(10);

  // The page tells its reader to replace the sample ids with those that the site returns. Do so.
  const drawn = new Map();
  const withDrawn = (text) => text.replace(UUID, (id) => drawn.get(id) ?? id);
  const env = { PATH: process.env.PATH, KEY: site.settings.CLASSEUR_SERVER_KEY };
  let answer;
  for (const block of blocks) {
    if (block.startsWith("curl")) {
      const command = `${withDrawn(block)} --fail`;
      answer = JSON.parse((await promisify(execFile)("sh", ["-c", command], { env })).stdout);
      continue;
    }
    const [shown, real] = [JSON.parse(block), answer].map(({ deliveries }) => deliveries?.[0]);
    if (shown) drawn.set(shown.claim ?? shown, real.claim ?? real);
    const expected = JSON.parse(withDrawn(block), (key, value) =>
      key === "url" ? expect.stringContaining(`${site.url}/login/`) : value,
    );
    expect(answer).toMatchObject(expected);
  }
});
