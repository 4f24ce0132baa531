import { expect } from "@playwright/test";
import { png } from "../../test/uploads";
import { sell } from "../support/economy";
import { PASSWORD } from "../support/pages";
import { createClient } from "./client";
import { form } from "./rows";

const GIFTS = { "card:nature_cow": 20, "pack:nature_pack": 5, dust: 500 };
const LOT = { asset: "card:nature_cow", amount: 1, startPrice: 5, currency: "dust", seconds: 3600 };

const tokenOf = (link) => link.split("/").at(-1);

async function enter(client, way, fields) {
  const { code } = await client.act(`action components/auth/actions.ts#${way}`, form(fields));
  expect(code, way).toBe("ok");
}

export async function signedInAs(site, player) {
  const client = createClient(site.url);
  await enter(client, "signInByLink", { token: tokenOf(await site.api.loginLink(player)) });
  return client;
}

async function memberOfStaff(site, invitation, character) {
  const client = createClient(site.url);
  const account = { token: tokenOf(invitation), name: character.name, password: PASSWORD };
  await enter(client, "signInByInvitation", account);
  await enter(client, "attachByLink", { token: tokenOf(await site.api.loginLink(character)) });
  return client;
}

async function pullCodeOf(site, player) {
  await site.api.grant(player, "booster:booster_5");
  const client = await signedInAs(site, player);
  const { value } = await client.act("action components/vault/actions.ts#openFromVault", [
    "a pull",
    { asset: "booster:booster_5", count: 1 },
  ]);
  return tokenOf(value.address);
}

/**
 * Signs in the five callers, and creates something real for every address that they will ask for.
 */
export async function createWorld(site) {
  const { api, url } = site;
  const [alice, bob, other, hermit, subject] = await Promise.all(
    ["Alice", "Bob", "Other", "Hermit", "Subject"].map((name) => api.join(name, GIFTS)),
  );
  await api.call(`/players/${hermit.uuid}/privacy`, { private: true });
  for (const player of [alice, bob]) {
    const { id } = await api.call(`/players/${player.uuid}/trades`, { partner: other.uuid });
    Object.assign(player, { trade: id });
  }

  const admin = await memberOfStaff(site, /\S+\/invite\/\S+/.exec(site.output())[0], alice);
  const invited = await admin.act(
    "action components/team/actions.ts#inviteMember",
    form({ name: bob.name, role: "staff" }),
  );
  const callers = {
    visitor: createClient(url),
    // The player is the admin's own character. A link from the game must still give only a player's
    // rights.
    player: await signedInAs(site, alice),
    staff: await memberOfStaff(site, invited.value, bob),
    admin,
    server: createClient(url, { authorization: `Bearer ${site.settings.CLASSEUR_SERVER_KEY}` }),
  };

  const picture = await png(1, 44, 60);
  const { art } = await (await admin.call("POST", "/admin/config/art", picture)).json();
  const things = {
    other,
    hermit,
    picture,
    sale: await sell(api, other, hermit, "card:nature_cow", 10),
    auction: (await api.call(`/players/${other.uuid}/auctions`, LOT)).id,
    live: await (await admin.call("GET", "/admin/config/live?known=0")).json(),
  };
  const stranger = (name) => ({ ...alice, name });
  const own = {
    ...{ visitor: stranger("Visitor"), server: stranger("Server") },
    ...{ player: alice, staff: bob, admin: alice },
  };
  return {
    site,
    callers,
    ...things,
    seenBy: (caller) => ({ ...things, own: own[caller] }),
    params: {
      ...{ name: other.name, uuid: subject.uuid, collection: "nature", board: "cards" },
      ...{ token: "spent", version: 1, operation: "recordEvents", "...unknown": "nothing" },
      code: await pullCodeOf(site, other),
      hash: art.split(":").at(-1),
    },
  };
}
