import { expect, test } from "vitest";
import { OPERATOR } from "@/lib/platform/base/actor";
import { handEdit, linkServer } from "@/test/servers";
import { createWorld, refusal } from "@/test/world";
import { findOpenEdits, retryConfig, resolveEdits } from "./edits";
import { revokeKey } from "./manage";
import { pushSummary } from "./overview";

test("a waiting pull ends with a new version, a hang-up or a revoked key", async () => {
  const world = await createWorld();
  const server = await linkServer(world);
  const first = await server.pull();
  expect(await server.pull({ known: first.revision })).toBeNull();

  const waiting = server.pull({ known: first.revision, wait: 25 });
  await world.publish({ objectives: "# None.\n" });
  const second = await waiting;
  expect(second.version).toBe(first.version + 1);
  expect(second.files).toContainEqual({ name: "objectives.yml", text: "# None.\n" });

  const query = { known: second.revision, wait: 25 };
  expect(await server.pull(query, AbortSignal.abort())).toBeNull();
  const cutOff = server.pull(query).catch((error) => error);
  await revokeKey(world, OPERATOR, server.id);
  await world.publish();
  expect(await cutOff).toEqual(refusal("key_revoked"));
});

test("a server stands by its report on the current revision", async () => {
  const world = await createWorld();
  const [one, other] = [await linkServer(world), await linkServer(world, "Creative")];
  expect(await one.standing()).toBe("unknown");
  await one.report("applied");
  await other.report("applied");
  const { revision } = await one.pull();

  await world.publish({ objectives: "" });
  await one.report("applied", { revision, version: 1 });
  expect(await one.standing()).toBe("behind");
  await one.report("applied");
  await other.report("refused", { version: 1, detail: "Error" });
  expect(await pushSummary(world.db)).toEqual({ version: 2, total: 2, applied: 1, blocked: 1 });

  const known = (await other.pull()).revision;
  await retryConfig(world, OPERATOR, other.id);
  expect([await one.standing(), await other.standing()]).toEqual(["applied", "behind"]);
  expect(await other.pull({ known })).toMatchObject({ version: 2 });
  await expect(one.report("fine")).rejects.toEqual(refusal("invalid_input"));
});

test("leave to overwrite is for the edit that the admin saw, and is good once", async () => {
  const world = await createWorld();
  const server = await linkServer(world);
  const [first, second] = [handEdit("cards.yml", "one"), handEdit("cards.yml", "two")];
  const choice = async () => ({ id: server.id, ...(await findOpenEdits(world.db, server.id)) });
  await server.report("edited", { edits: [first] });
  const stale = await choice();
  await server.report("edited", { edits: [second] });
  await expect(resolveEdits(world, OPERATOR, stale)).rejects.toEqual(refusal("edits_changed"));
  await world.publish({ objectives: "" });
  expect(await server.standing()).toBe("edited");

  await resolveEdits(world, OPERATOR, await choice());
  expect(await server.standing()).toBe("behind");
  expect((await server.pull()).overwrite).toEqual([{ name: "cards.yml", digest: second.digest }]);
  await server.report("applied");
  expect((await server.pull()).overwrite).toEqual([]);
  await server.report("edited", { edits: [second] });
  expect(await server.standing()).toBe("edited");
});
