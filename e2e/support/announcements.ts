import { expect } from "@playwright/test";
import { button, field, visit } from "./pages";

export const banner = (page) => page.getByRole("complementary", { name: "Announcement" });

/** Sends a message to every place that is on offer, with a double click. */
export async function announce(admin, text, link = "") {
  await visit(admin, "/admin/announcements");
  await admin.getByLabel(/^Message in/).fill(text);
  await field(admin, "Link (optional)").fill(link);
  await button(admin, "Review and send").click();
  await button(admin.getByRole("dialog"), "Send").dblclick();
  await expect(admin.getByRole("listitem").filter({ hasText: text })).toHaveCount(1);
}
