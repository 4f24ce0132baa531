// @module-tag slow
import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { cleanDraft, storeDraft } from "@/lib/content/config/draft";
import { configDrafts } from "@/lib/content/config/tables";
import { latestVersion } from "@/lib/content/config/versions";
import { imageStore, pruneImages, storedHashes } from "@/lib/core/art/images";
import { readImage } from "@/lib/core/art/read-image";
import { auditLog } from "@/lib/core/audit/tables";
import { revokeAccount } from "@/lib/core/auth/accounts";
import { DAY_MS } from "@/lib/platform/base/time";
import { addMember } from "@/test/accounts";
import { SMALL_TEXTS } from "@/test/configs";
import { png } from "@/test/uploads";
import { createWorld, refusal } from "@/test/world";
import { ownDraft, saveDraft } from "./own-draft";
import { discardDraft, listDrafts, publishDraft, readDraft } from "./team-drafts";

async function createTeam() {
  const world = await createWorld();
  const [alex, sam] = [
    await addMember(world, "Alex", "admin"),
    await addMember(world, "Sam", "admin"),
  ];
  const { id: version, files } = await latestVersion(world.db);
  async function alexSaves(changed) {
    const text = storeDraft({ ...cleanDraft({ version, files }), files: { ...files, ...changed } });
    const { revision: after } = await ownDraft(world.db, alex.actor);
    const revision = randomUUID();
    await saveDraft(world, alex.actor, { after, revision, text });
    return { account: alex.id, revision, text };
  }
  return { world, alex, sam, files, alexSaves };
}

const renamed = (from, to) => ({ cards: SMALL_TEXTS.cards.replace(from, to) });

test("a draft is saved only over the revision that its tab knows, with its passwords sealed", async () => {
  const { world, alex, sam, files, alexSaves } = await createTeam();
  const config = `${files.config}\nstorage:\n  password: "hunter 2"\n`;
  const { revision, text } = await alexSaves({ config });
  const stale = { after: "", revision: "other", text: null };
  expect(await saveDraft(world, alex.actor, stale)).toEqual({ revision, text });
  expect(JSON.stringify(await world.db.select().from(configDrafts))).not.toContain("hunter");
  const { draft } = await readDraft(world.db, sam.actor, alex.id);
  expect(draft.files.config).toContain("password: KEPT_ON_SERVER");

  await expect(saveDraft(world, sam.actor, { ...stale, text: "{" })).rejects.toEqual(
    refusal("invalid_input"),
  );
  const staff = { ...sam.actor, role: "staff" };
  await expect(readDraft(world.db, staff, alex.id)).rejects.toEqual(refusal("forbidden"));
});

test("another admin publishes only what they read, merged with the live version", async () => {
  const { world, alex, sam, alexSaves } = await createTeam();
  const publish = (seen, base) => publishDraft(world, sam.actor, { ...seen, base, note: "" });
  const outdated = await alexSaves(renamed("Cochon", "Porc"));
  const seen = await alexSaves(renamed("Cochon", "Porcelet"));
  await expect(publish(outdated, 1)).rejects.toEqual(refusal("draft_changed"));
  await world.publish(renamed("Renard", "Goupil"));
  await expect(publish(seen, 1)).rejects.toEqual(refusal("config_conflict"));
  expect(await listDrafts(world.db, alex.actor)).toEqual([]);

  expect(await publish(seen, 2)).toEqual({ version: 3, changed: true });
  expect((await latestVersion(world.db)).files.cards).toMatch(/Porcelet[^]*Goupil/);
  await expect(publish(seen, 2)).rejects.toEqual(refusal("unknown_draft"));
  expect(await ownDraft(world.db, alex.actor)).toMatchObject({
    text: null,
    ending: { by: "Sam", version: 3 },
  });
  expect(await world.db.select().from(auditLog)).toContainEqual(
    expect.objectContaining({ action: "draft_published", subject: "Alex", detail: { version: 3 } }),
  );

  const conflicting = await alexSaves(renamed("Renard", "Fennec"));
  expect((await readDraft(world.db, sam.actor, alex.id)).conflicts).toEqual(["cards"]);
  await expect(publish(conflicting, 3)).rejects.toEqual(refusal("config_conflict"));
});

test("a removed admin's draft keeps its pictures until another admin discards it", async () => {
  const { world, alex, sam, alexSaves } = await createTeam();
  const image = await readImage(await png(1));
  await (
    await imageStore(world)
  )(image);
  const seen = await alexSaves(renamed("entity: PIG", `art: ${image.art}`));
  await revokeAccount(world, sam.actor, alex.id);
  world.advance(40 * DAY_MS);
  await pruneImages(world);
  expect((await storedHashes(world.db)).size).toBe(1);
  expect(await listDrafts(world.db, sam.actor)).toMatchObject([
    { name: "Alex", isAdmin: false, files: ["cards"] },
  ]);

  await discardDraft(world, sam.actor, seen);
  await pruneImages(world);
  expect((await storedHashes(world.db)).size).toBe(0);
  expect(await listDrafts(world.db, sam.actor)).toEqual([]);
  expect(await world.db.select().from(auditLog)).toContainEqual(
    expect.objectContaining({ action: "draft_discarded", subject: "Alex" }),
  );
});
