import { expect, test } from "./support/fixtures";
import { expectAccessible, visit } from "./support/pages";

// Other tests share this site, so this one does not confirm the change of mode. The tests in
// bridge/plugin/ run a mirror end to end.
test("an admin is told what a mirror turns off before choosing it", async ({
  staffPage,
  page: visitor,
}) => {
  const { page } = await staffPage("admin");
  await visit(page, "/admin/plugin");
  await expect(page.locator("li[aria-current=true]")).toContainText("No plugin");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Mirror the plugin" }).click();
  await expect(page.getByRole("dialog")).toContainText("rewards stop on the site at once");
  expect(await (await visitor.request.get("/admin/plugin")).text()).not.toContain(
    "Who runs the game",
  );
});
