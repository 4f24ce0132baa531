import { randomUUID } from "node:crypto";
import { uniqueName } from "./support/api";
import { main, rows } from "./support/economy";
import { expect, test } from "./support/fixtures";
import { field, link, title, visit } from "./support/pages";

test("an open binder follows its owner's new name, whoever takes the old one", async ({
  page,
  join,
}) => {
  const owner = await join("Owner", { "card:nature_pig": 1 });
  const [second, third] = [uniqueName("Second"), uniqueName("Third")];
  await visit(page, `/players/${owner.name}/binder/nature?show=missing`);

  await join({ uuid: owner.uuid, name: second });
  await link(page, "L'End").click();
  await expect(page).toHaveURL(`/players/${second}/binder/end?show=missing`);

  await join({ uuid: owner.uuid, name: third });
  await join({ uuid: randomUUID(), name: second });
  await link(page, "Nature").click();
  await expect(page).toHaveURL(`/players/${owner.uuid}/binder/nature?show=missing`);
  await expect(link(page, `${third}’s binder`)).toBeVisible();
});

test("players are found by any part of a name, and twins are told apart", async ({
  page,
  join,
  staffPage,
}) => {
  const first = await join("Twinkle", { dust: 1 });
  await join({ uuid: randomUUID(), name: first.name });
  const tagged = `${first.name}#${first.uuid.slice(-4)}`;
  await visit(page, "/players");
  await field(page, "Player name").fill(` ${first.name.slice(3).toUpperCase()} `);
  await expect(main(page).getByRole("listitem")).toHaveText([first.name, tagged]);

  const { page: staff } = await staffPage("staff");
  await visit(staff, `/staff/trades?kind=all&player=${first.name.slice(3)}+`);
  await expect(rows(staff)).toHaveCount(1);
  await field(staff, "Player").fill(first.name.slice(1));
  await expect(staff.locator("datalist option")).toHaveCount(2);
  await field(staff, "Player").fill(`${first.name}x`);
  await expect(main(staff).getByRole("status")).toContainText("No player has");
  await link(main(staff).getByRole("status"), first.name).click();
  await link(main(staff), tagged).click();
  await expect(rows(staff)).toHaveCount(1);
  await expect(field(staff, "Player")).toHaveValue(tagged);
});

test("a page that is left open asks again after midnight", async ({ join, playerPage }) => {
  const page = await playerPage(await join("Owl"));
  await page.clock.install();
  await visit(page, "/objectives");
  await expect(title(page)).toHaveText("Objectives");
  const refresh = page.waitForRequest((request) => request.url().includes("/objectives?_rsc"));
  await page.clock.fastForward("26:00:00");
  await refresh;
});

test("a name with a Bedrock prefix has an address", async ({ page, join }) => {
  for (const prefix of ["+", "#"]) {
    const { name } = await join(prefix);
    await visit(page, `/players/${encodeURIComponent(name)}`);
    await expect(title(page)).toContainText(name);
  }
});
