import { expect } from "@playwright/test";
import { beast } from "./binder";
import { button, field } from "./pages";

export const card = (number) => `card:${beast(number)}`;
export const itemPage = (number) => `/market/items/card/${beast(number)}`;

export const main = (page) => page.getByRole("main");
export const dialog = (page) => page.getByRole("dialog");
export const rows = (page) => page.locator(".rows > li");
export const stalls = (page) => page.locator(".stalls > li");

/** The value on one line of a receipt. */
export const fact = (scope, label) =>
  scope.locator("dl > div").filter({ hasText: label }).locator("dd");

export const vaultOf = async (api, player) => (await api.player(player)).vault;

/**
 * Visits a page and waits for its live stream to open, so that any later change can only reach the
 * page through that stream.
 */
export async function visitLive(page, address) {
  await page.goto(address, { waitUntil: "commit" });
  await page.waitForResponse((one) => new URL(one.url()).pathname === "/api/live");
}

/** Types into the open dialog's fields, by label. */
export async function fillIn(page, values) {
  for (const [label, text] of Object.entries(values)) {
    await dialog(page).getByLabel(label).fill(text);
  }
}

/** Ticks the box under the warning about a price that is far from the usual. */
export const acceptWarning = (page) => field(page, "I have checked, go ahead").check();

export async function submit(page, name = "Confirm") {
  await button(dialog(page), name).click();
  await expect(dialog(page)).toBeHidden();
}

/** Opens a staff action's dialog, and gives its reason. */
export async function explain(page, action, reason) {
  await button(page, action).click();
  await field(page, "Reason").fill(reason);
}

const offer = (path) => (api, player, asset, price, terms) =>
  api
    .call(`/players/${player.uuid}/${path}`, {
      asset,
      amount: 1,
      price,
      currency: "dust",
      ...terms,
    })
    .then(({ id }) => ({ listing: id, price, currency: terms?.currency ?? "dust" }));

/** Lists an item, and returns the request body that would buy it. */
export const list = offer("listings");
export const order = offer("orders");

export const buy = (api, buyer, listing) => api.call(`/players/${buyer.uuid}/purchases`, listing);

/** Lists an item and buys it. Returns the sale's operation number. */
export async function sell(api, seller, buyer, ...terms) {
  return (await buy(api, buyer, await list(api, seller, ...terms))).operation;
}
