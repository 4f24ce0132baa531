import { expect } from "@playwright/test";
import { button, field, visit } from "./pages";

export const draftBar = (page) => page.getByRole("region", { name: "Draft" });

/** Waits until the editor has checked the latest change. */
export const checked = (page) =>
  expect(draftBar(page).locator("[aria-busy]")).toHaveAttribute("aria-busy", "false");

/** Waits until the site has the draft's latest change. */
export const saved = (page) => expect(draftBar(page)).toContainText(/Draft of version \d+, saved/);

/** Opens the config editor. An example of `query` is "section=cards&id=nature_pig". */
export async function openEditor(page, query = "") {
  await visit(page, `/admin/config?${query}`);
  await checked(page);
}

export async function openReview(page) {
  await checked(page);
  await button(page, "Review and publish").click();
  const dialog = page.getByRole("dialog");
  await expect(button(dialog, "Publish")).toBeVisible();
  return dialog;
}

export async function publishDraft(page, note = "") {
  const dialog = (await page.getByRole("dialog").isVisible())
    ? page.getByRole("dialog")
    : await openReview(page);
  await field(dialog, "Note for the history").fill(note);
  await button(dialog, "Publish").click();
  await expect(draftBar(page)).toContainText("No changes");
}

export const goToSection = (page, name) =>
  page.getByRole("navigation", { name: "Parts of the config" }).getByText(name).click();
