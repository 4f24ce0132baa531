import { uniqueName } from "./support/api";
import { expect, test } from "./support/fixtures";
import {
  acceptInvitation,
  button,
  captureAction,
  failure,
  field,
  PASSWORD,
  reload,
  replayAction,
  signInByLink,
  title,
  visit,
} from "./support/pages";

async function tryPassword(page, name, password) {
  await field(page, "Name").fill(name);
  await field(page, "Password").fill(password);
  const request = await captureAction(page, () => button(page, "Sign in").click());
  await request.response();
}

async function expectSignedOut(page) {
  await visit(page, "/account");
  await expect(page).toHaveURL("/login");
}

async function inviteInBrowser(page, name) {
  await visit(page, "/admin/team");
  await field(page, "Name").fill(name);
  const request = await captureAction(page, () => button(page, "Create the link").click());
  return { request, address: await field(page, "Invitation link").inputValue() };
}

const member = (page, name) => page.getByRole("listitem").filter({ hasText: name });

test("a link open in two browsers signs in only the first @main", async ({
  api,
  join,
  visitorPage,
}) => {
  const address = await api.loginLink(await join("Twice"));
  const [first, second] = [await visitorPage(), await visitorPage()];
  await visit(second, address);
  await signInByLink(first, address);
  await second.getByRole("button", { name: /^Sign in as/ }).click();
  await expect(failure(second)).toHaveText("This link has expired or has already been used.");
  await expectSignedOut(second);
});

test("an admin invites someone, then revokes them at once @main", async ({ page, staffPage }) => {
  const admin = await staffPage("admin");
  const name = uniqueName("Recruit");
  const { address } = await inviteInBrowser(admin.page, name);
  await acceptInvitation(page, address);
  await expect(page.getByText(`${name} · Staff`)).toBeVisible();

  await reload(admin.page);
  await button(member(admin.page, name), "Revoke").click();
  await button(admin.page.getByRole("dialog"), "Revoke").click();
  await expect(member(admin.page, name)).toHaveCount(0);
  await expectSignedOut(page);
  await tryPassword(page, name, PASSWORD);
  await expect(failure(page)).toHaveText("Wrong name or password.");
});

test("a cancelled invitation is dead", async ({ page, staffPage }) => {
  const admin = await staffPage("admin");
  const name = uniqueName("Cancelled");
  const { address } = await inviteInBrowser(admin.page, name);
  await button(member(admin.page, name), "Cancel the invitation").click();
  await expect(member(admin.page, name)).toHaveCount(0);
  await visit(page, address);
  await expect(title(page)).toHaveText("This link no longer works");
});

test("five wrong passwords lock out even the right one", async ({ page, staffPage }) => {
  const { name } = await staffPage("staff");
  await visit(page, "/login");
  for (let attempt = 1; attempt <= 5; attempt++) {
    await tryPassword(page, name, `wrong password ${attempt}`);
    await expect(failure(page)).toHaveText("Wrong name or password.");
  }
  await tryPassword(page, name, PASSWORD);
  await expect(failure(page)).toContainText("Too many attempts.");
  await expectSignedOut(page);
});

test("a new password signs the other devices out", async ({ page: other, staffPage }) => {
  const { page, name } = await staffPage("staff");
  await visit(other, "/login");
  await tryPassword(other, name.toUpperCase(), PASSWORD);
  await expect(other).toHaveURL("/");

  await field(page, "Current password").fill("not the password");
  await field(page, "New password").fill("another long password");
  await button(page, "Change the password").click();
  await expect(failure(page)).toHaveText("Wrong name or password.");
  await field(page, "Current password").fill(PASSWORD);
  await button(page, "Change the password").click();
  await expect(page.getByText("Password changed.")).toBeVisible();
  await reload(page);
  await expect(title(page)).toHaveText("My account");

  await expectSignedOut(other);
  await tryPassword(other, name, PASSWORD);
  await expect(failure(other)).toHaveText("Wrong name or password.");
  await tryPassword(other, name, "another long password");
  await expect(other).toHaveURL("/");
});

test("an admin's character signs in as a player only", async ({
  api,
  join,
  playerPage,
  staffPage,
}) => {
  const { page } = await staffPage("admin");
  const character = await join("Character");
  await visit(page, await api.loginLink(character));
  await button(page, `Attach ${character.name} to my account`).click();
  await expect(page.getByText(character.uuid)).toBeVisible();
  await visit(page, "/vault");
  await expect(title(page)).toHaveText("My vault");
  expect((await page.request.get("/admin/team")).status()).toBe(200);

  const byLink = await playerPage(character);
  expect((await visit(byLink, "/admin/team")).status()).toBe(404);
  await visit(byLink, "/account");
  await expect(byLink.getByText(`${character.name} · Player`)).toBeVisible();
});

test("signing out ends one device, or all and unused links", async ({ api, join, playerPage }) => {
  const player = await join("Leaver");
  const [first, second, third] = await Promise.all([1, 2, 3].map(() => playerPage(player)));
  const unused = await api.loginLink(player);
  const cookies = await first.context().cookies();
  await visit(first, "/account");
  await button(first, "Sign out").click();
  await expect(first).toHaveURL("/");
  await first.context().addCookies(cookies);
  await expectSignedOut(first);

  await visit(second, "/account");
  await button(second, "Sign out everywhere").click();
  await expect(second).toHaveURL("/");
  await expectSignedOut(third);
  await visit(third, unused);
  await expect(title(third)).toHaveText("This link no longer works");
});

test("only an admin gets an admin's page or action", async ({
  page: visitor,
  join,
  playerPage,
  staffPage,
}) => {
  const [admin, staff] = await Promise.all([staffPage("admin"), staffPage("staff")]);
  const player = await playerPage(await join("Nosy"));
  const [invited, intruder] = [uniqueName("Invited"), uniqueName("Intruder")];
  const { request } = await inviteInBrowser(admin.page, invited);
  const replay = (page) => replayAction(page, request, (body) => body.replace(invited, intruder));

  for (const [page, heading, refusal] of [
    [visitor, "Sign in", "unauthenticated"],
    [player, "This pocket is empty", "forbidden"],
    [staff.page, "This pocket is empty", "forbidden"],
  ]) {
    await visit(page, "/admin/team");
    await expect(title(page)).toHaveText(heading);
    const data = await page.request.get("/admin/team", { headers: { rsc: "1" } });
    expect(await data.text()).not.toContain(admin.name);
    expect(await replay(page)).toContain(`"code":"${refusal}"`);
  }
  await reload(admin.page);
  await expect(member(admin.page, intruder)).toHaveCount(0);
  expect(await replay(admin.page)).toContain("/invite/");
});
