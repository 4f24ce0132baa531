import { uniqueName } from "./support/api";
import { expect, test } from "./support/fixtures";
import {
  acceptInvitation,
  button,
  captureAction,
  expectAccessible,
  failure,
  field,
  link,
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

const askForCode = (api, { uuid }) => api.call(`/players/${uuid}/login-links`, {});

async function tryCode(page, code) {
  await field(page, "Code from the game").fill(code);
  const request = await captureAction(page, () => page.keyboard.press("Enter"));
  await request.response();
  return request;
}

/** Wrong codes are counted by address, so a test that types some comes from one of its own. */
const from = (address) => ({ extraHTTPHeaders: { "x-forwarded-for": address } });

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

test("a hurried player signs in with a code, which spends its link @main", async ({
  api,
  join,
  visitorPage,
}) => {
  const page = await visitorPage(from("192.0.2.1"));
  const { code, codeUrl, url } = await askForCode(api, await join("Bedrock"));
  await visit(page, codeUrl);
  await expect(field(page, "Code from the game")).toBeFocused();
  await tryCode(page, code.slice(0, -1));
  await expect(failure(page)).toContainText("A code has 8 letters and digits.");
  await tryCode(page, `${code.slice(0, -1)}0`);
  await expect(failure(page)).toContainText("This code is wrong, already used or expired.");
  await expectAccessible(page);

  const sent = [];
  page.on("request", (request) => "next-action" in request.headers() && sent.push(request));
  await field(page, "Code from the game").fill(`  ${code.toLowerCase().replace("-", " - ")} `);
  await button(page, "Use the code").dblclick();
  await expect(page).toHaveURL("/vault");
  expect(sent).toHaveLength(1);
  await visit(page, url);
  await expect(title(page)).toHaveText("This link no longer works");
});

test("a code replaces a player's session only if it is right", async ({
  api,
  join,
  playerPage,
}) => {
  const [first, second] = [await join("First"), await join("Second")];
  const page = await playerPage(first, from("192.0.2.2"));
  await visit(page, "/code");
  await tryCode(page, "0000-0000");
  await reload(page);
  await expect(page.getByText(`You are already signed in as ${first.name}.`)).toBeVisible();

  await visit(page, "/login");
  await tryCode(page, (await askForCode(api, second)).code);
  await expect(page).toHaveURL("/vault");
  await visit(page, "/account");
  await expect(page.getByText(`${second.name} · Player`)).toBeVisible();
});

test("ten wrong codes stop even the right one, but no link and nobody else", async ({
  api,
  join,
  visitorPage,
}) => {
  const [guesser, neighbour] = await Promise.all(
    ["198.51.100.1", "198.51.100.2"].map((address) => visitorPage(from(address))),
  );
  const player = await join("Guessed");
  const { code } = await askForCode(api, player);
  await visit(guesser, "/code");
  for (let attempt = 0; attempt < 10; attempt++) {
    await tryCode(guesser, `0000-000${attempt}`);
    await expect(button(guesser, "Use the code")).toBeEnabled();
  }
  await tryCode(guesser, code);
  await expect(failure(guesser)).toContainText("Too many attempts.");
  await expectSignedOut(guesser);
  await signInByLink(guesser, await api.loginLink(player));

  await visit(neighbour, "/code");
  await tryCode(neighbour, code);
  await expect(neighbour).toHaveURL("/vault");
});

test("staff attach their character with a code, and a visitor cannot", async ({
  api,
  join,
  page: visitor,
  staffPage,
}) => {
  const { page, name } = await staffPage("staff");
  const character = await join("Console");
  const [used, other] = [await askForCode(api, character), await askForCode(api, character)];
  await link(page, "Enter a code").click();
  const request = await tryCode(page, used.code);
  await expect(page.getByText(character.uuid)).toBeVisible();
  await expect(page.getByText(`${name} · Staff`)).toBeVisible();
  await expect(page.getByText("in the game are in French.")).toBeVisible();

  await visit(visitor, "/code");
  const answer = await replayAction(visitor, request, (body) =>
    body.replace(used.code, other.code),
  );
  expect(answer).toContain('"code":"unauthenticated"');
  await visit(page, "/code");
  await field(page, "Code from the game").fill(other.code);
  await button(page, "Sign in as that player instead").click();
  await expect(page).toHaveURL("/vault");
  expect((await visit(page, "/staff")).status()).toBe(404);
});

test("the game speaks the language that the player chooses on the site", async ({
  api,
  join,
  playerPage,
  visitorPage,
}) => {
  const player = await join("Polyglot");
  const page = await playerPage(player);
  async function expectGameIn(language) {
    await visit(page, "/account");
    await expect(page.getByText(`in the game are in ${language}.`)).toBeVisible();
  }
  // The server's language stays until the player chooses, whatever their browser's is.
  await expectGameIn("French");
  await button(page, "Use English in the game").click();
  await expect(page.getByText("in the game are in English.")).toBeVisible();
  const french = await playerPage(player, { locale: "fr-FR" });
  await expectGameIn("English");

  await visit(french, "/account");
  await button(french, "Utiliser le français en jeu").click();
  await expect(french.getByText("sont en français.")).toBeVisible();
  await expectGameIn("French");
  await button(french, "English").click();
  await expect(title(french)).toHaveText("My account");
  await expectGameIn("English");

  const choseFrench = await visitorPage();
  await visit(choseFrench, "/code");
  await button(choseFrench, "Français").click();
  await expect(title(choseFrench)).toHaveText("Entrez votre code");
  await field(choseFrench, "Code affiché en jeu").fill((await askForCode(api, player)).code);
  await button(choseFrench, "Valider le code").click();
  await expect(choseFrench).toHaveURL("/vault");
  await expectGameIn("French");
});

test("a player's switches for the game are saved one by one", async ({ join, playerPage }) => {
  const page = await playerPage(await join("Quiet"));
  const notices = page.getByRole("switch", { name: /^Tell me in the game/ });
  const spelledOut = page.getByRole("switch", { name: /^Spell out commands/ });
  await visit(page, "/account");
  await expect(notices).toBeChecked();
  await expect(spelledOut).not.toBeChecked();
  await expectAccessible(page);

  await notices.dblclick();
  await spelledOut.press("Space");
  await expect(spelledOut).toBeChecked();
  await reload(page);
  await expect(notices).not.toBeChecked();
  await expect(spelledOut).toBeChecked();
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
