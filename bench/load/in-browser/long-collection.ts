import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { parseDocument } from "yaml";
import { CARDS_PER_PAGE } from "@/lib/core/binder/layouts";
import { cardAsset } from "@/lib/platform/base/asset";
import type { Visitor } from "../../world/cast";
import { apiCall, send, sendJson } from "../client";
import type { Stage } from "../stage";

const ID = "long";
export const LONG_SIZE = 4 * CARDS_PER_PAGE.grid;

/** Pages take up to a second to see a new config. */
const CONFIG_LAG_MS = 1500;

/**
 * Publishes a collection of several batches, and gives the player every card of it. Each card has a
 * picture of its own. Returns the path of that collection in the player's binder.
 */
export async function addLongCollection(stage: Stage, owner: Visitor): Promise<string> {
  const { url, key, adminCookie, catalog } = stage;
  const headers = { cookie: adminCookie, origin: url, "content-type": "application/json" };
  const live = await sendJson<{ version: number; files: Record<string, string> }>(url, {
    path: "/admin/config/live?known=0",
    headers,
  });
  const groups = parseDocument(live.files.groups ?? assert.fail());
  groups.setIn(["groups", ID], { name: "Long" });
  const cards = parseDocument(live.files.cards ?? assert.fail());
  const models = [...catalog.cards.values()].filter(({ secret }) => !secret);
  const ids = Array.from({ length: LONG_SIZE }, (_, index) => `${ID}_${index + 1}`);
  for (const [index, id] of ids.entries()) {
    const { name, rarity, description } = models[index % models.length] ?? assert.fail();
    cards.setIn(["cards", id], { group: ID, number: index + 1, name, rarity, description });
  }
  const files = { ...live.files, groups: groups.toString(), cards: cards.toString() };
  const body = JSON.stringify({ base: live.version, files });
  await send(url, { path: "/admin/config/versions", headers, body });
  await sleep(CONFIG_LAG_MS);

  for (const id of ids) {
    const gift = { asset: cardAsset(id, false), amount: 1 };
    await send(url, apiCall(`/api/v1/players/${owner.uuid}/grants`, key, gift));
  }
  // The finished collection would otherwise be celebrated over the pages that are timed.
  const sql = postgres(stage.databaseUrl ?? assert.fail(), { max: 1 });
  await sql`update rewards set seen = true where player = ${owner.uuid}`.finally(() => sql.end());
  return `/players/${owner.name}/binder/${ID}`;
}
