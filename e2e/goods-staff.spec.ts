import { randomUUID } from "node:crypto";
import { uniqueName } from "./support/api";
import { openEditor, publishDraft } from "./support/editor";
import { expect, test } from "./support/fixtures";
import { acceptInvitation, button, expectAccessible, field, link, visit } from "./support/pages";

const WHEAT = { nbt: "CgAACAACaWQAD21pbmVjcmFmdDp3aGVhdAMABWNvdW50AAAAQAA=", dataVersion: 4189 };

test("an admin settles a rollback, moves a server and bans an item", async ({
  newSite,
  pageAt,
}) => {
  const site = await (await newSite({ prefersPostgres: true })).start();
  const { api } = site;
  const page = await pageAt(site.url);
  await acceptInvitation(page, await site.cli("invite", uniqueName("admin"), "--role", "admin"));
  await visit(page, "/admin/modules");
  const card = page.getByRole("region", { name: "Goods" });
  await button(card, "Turn on").click();
  await expect(card.getByRole("status")).toHaveText("On");
  const player = await api.join("Farmer");
  const deposit = (mark) => api.send(`/players/${player.uuid}/goods`, { ...WHEAT, mark });
  const refusal = async () => (await (await deposit()).json()).code;
  const dialog = page.getByRole("dialog");
  async function decide(text) {
    await button(page, text).click();
    await field(dialog, "Reason").fill("Checked in the game");
    await button(dialog, text).click();
    await expect(dialog).toBeHidden();
  }

  await test.step("a rollback stops the server until its deposits are settled", async () => {
    for (const mark of [1, 2, 3]) await deposit(mark);
    const uncertain = { id: randomUUID(), player, ...WHEAT, uncertain: true };
    await api.call("/goods/deposits", { deposits: [uncertain] });
    await api.call("/deliveries/rollbacks", { mark: 1 });
    expect(await refusal()).toBe("goods_stopped");
    await visit(page, "/admin");
    await expect(page.getByRole("link", { name: /3 deposits of game items/ })).toBeVisible();
    await visit(page, "/admin/goods");
    await expectAccessible(page);
    await link(page, "Settle them").click();
    await expect(link(page, "Goods (3)")).toBeVisible();
    await expectAccessible(page);
    await decide("Take back all 2");
    await decide("Credit");
    await expect(page.getByText("No server is stopped.")).toBeVisible();
    expect((await api.player(player)).vault).toEqual({ "goods:wheat": 128 });
  });

  await test.step("a server that changes group leaves its goods behind", async () => {
    await visit(page, "/admin/goods");
    await button(page, "Change group").click();
    await expect(dialog).toContainText("Its 128 items will be kept");
    await field(dialog, "Group").fill("islands");
    await button(dialog, "Move the server").click();
    await expect(page.getByText("Nobody can claim these until")).toBeVisible();
    expect((await (await deposit()).json()).asset).toMatch(/^goods:wheat-/);
  });

  await test.step("a ban is picked in the editor", async () => {
    await openEditor(page, "section=goods");
    await page.getByRole("combobox", { name: "Ban an item or a #tag" }).fill("whea");
    await page.getByRole("option", { name: "Wheat wheat", exact: true }).click();
    await field(page, "Slots in a vault").fill("54");
    await expectAccessible(page);
    await publishDraft(page);
    await expect.poll(refusal).toBe("goods_banned");
  });
});
