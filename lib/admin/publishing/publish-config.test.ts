import { describe, expect, test } from "vitest";
import { renameEntry } from "@/lib/content/config/edit/references";
import { newerThan } from "@/lib/content/config/history";
import { latestVersion, liveCatalog } from "@/lib/content/config/versions";
import { auditLog } from "@/lib/core/audit/tables";
import { OPERATOR } from "@/lib/platform/base/actor";
import { buy, codeOf, expectSound, list, snapshot } from "@/test/economy";
import { cardsOf, createFarm, dustOf, farm, give, open } from "@/test/progression";
import { describeOnPostgres, ENGINES, refusal } from "@/test/world";
import { listVersions } from "./list-versions";
import { publishConfig, restoreVersion } from "./publish-config";

const ALL = ["card:pig", "card:cow", "card:hen", "card:ram"];
const QUIET = { config: { milestones: {} } };

const publish = (world, files, more) =>
  publishConfig(world, OPERATOR, { files, note: "", ...more });

async function rename(world, kind, from, to) {
  const { id: base, files } = await latestVersion(world.db);
  const one = { kind, from, to };
  return publish(world, renameEntry(files, one), { base, renames: [one] });
}

async function restore(world, version) {
  const { id: base } = await latestVersion(world.db);
  return restoreVersion(world, OPERATOR, { version, base, note: "" });
}

describe("publishing", () => {
  test("adds a version with its note, and none when nothing changed", async () => {
    const world = await createFarm();
    const files = farm({ cards: cardsOf("farm", "pig") });
    const note = "<b>Fewer cards</b>";
    expect(await publish(world, files, { base: 1, note })).toEqual({ version: 2, changed: true });
    expect(await publish(world, files, { base: 2 })).toEqual({ version: 2, changed: false });
    expect([...(await liveCatalog(world.db)).cards.keys()]).toEqual(["pig"]);
    expect((await listVersions(world.db)).rows).toMatchObject([
      { version: 2, note },
      { version: 1 },
    ]);
    await restore(world, 1);
    expect(await world.db.select().from(auditLog).orderBy(auditLog.id)).toMatchObject([
      { action: "config_published", reason: note, detail: { version: 2 } },
      { action: "config_restored", detail: { version: 3, restoring: 1 } },
    ]);
  });

  test("changes nothing for an error, a stale draft or someone who is no admin", async () => {
    const world = await createFarm();
    await publish(world, farm(QUIET));
    const before = await snapshot(world.db);
    const files = farm({ cards: cardsOf("farm", "pig") });
    await expect(publish(world, farm({ cards: cardsOf("frm", "pig") }))).rejects.toEqual(
      refusal("invalid_config"),
    );
    await expect(publish(world, files, { base: 1 })).rejects.toEqual(refusal("config_conflict"));
    for (const actor of [world.server, { kind: "staff", id: 1, role: "staff" }]) {
      await expect(publishConfig(world, actor, { files, note: "" })).rejects.toEqual(
        refusal("forbidden"),
      );
      await expect(restoreVersion(world, actor, { version: 1, base: 2, note: "" })).rejects.toEqual(
        refusal("forbidden"),
      );
    }
    await expect(restore(world, 9)).rejects.toEqual(refusal("unknown_version"));
    expect(await snapshot(world.db)).toEqual(before);
  });

  test("a deleted card's copies come back with a rollback", async () => {
    const world = await createFarm(QUIET);
    const alice = await world.join("Alice", { "card:cow": 3 });
    await publish(world, farm({ ...QUIET, cards: cardsOf("farm", "pig") }));
    expect(await restore(world, 1)).toEqual({ version: 3, changed: true });
    expect((await latestVersion(world.db)).files).toMatchObject(farm(QUIET));
    expect(await world.vault(alice)).toEqual({ "card:cow": 3 });
  });
});

describe.each(ENGINES)("a renamed id, on %s", (engine) => {
  test("keeps its copies, holos, binder slot and open listing, there and back", async () => {
    const world = await createFarm(QUIET, engine);
    const alice = await world.join("Alice", { "card:pig": 3, "holo:pig": 1 });
    const bob = await world.join("Bob", { dust: 50 });
    const binder = JSON.stringify(await world.binder(alice));
    const listing = await list(world, alice, "card:pig", 20);

    await rename(world, "cards", "pig", "hog");
    expect(await world.vault(alice)).toEqual({ "card:hog": 2, "holo:hog": 1 });
    expect(JSON.stringify(await world.binder(alice))).toBe(binder.replaceAll("pig", "hog"));
    await buy(world, bob, listing);
    expect(await world.vault(bob)).toEqual({ "card:hog": 1, dust: 30 });

    await rename(world, "cards", "hog", "boar");
    expect((await newerThan(world.db, 1)).renames).toEqual([
      { kind: "cards", from: "pig", to: "boar" },
    ]);
    await restore(world, 1);
    expect(await world.vault(bob)).toEqual({ "card:pig": 1, dust: 30 });
    await expectSound(world);
  });

  test("of a collection keeps its packs, and pays no reward again", async () => {
    const world = await createFarm({}, engine);
    const alice = await world.join("Alice", { "pack:farm_pack": 2 });
    await give(world, alice, ...ALL);
    expect(await dustOf(world, alice)).toBe(101_111);

    await rename(world, "groups", "farm", "ranch");
    await give(world, alice, ...ALL);
    await open(world, alice, "pack:ranch_pack");
    expect(await world.vault(alice)).toMatchObject({ "pack:ranch_pack": 2, dust: 101_111 });
    await expectSound(world);
  });

  test("swapped with another is not swapped back by a repeated request", async () => {
    const world = await createFarm(QUIET, engine);
    const alice = await world.join("Alice", { "card:pig": 1, "card:cow": 2 });
    const swap = () =>
      publish(world, farm({ ...QUIET, cards: cardsOf("farm", "cow", "pig", "hen", "ram") }), {
        base: 1,
        renames: [
          { kind: "cards", from: "pig", to: "cow" },
          { kind: "cards", from: "cow", to: "pig" },
        ],
      });
    await swap();
    expect(await swap()).toEqual({ version: 2, changed: false });
    expect(await world.vault(alice)).toEqual({ "card:pig": 2, "card:cow": 1 });
  });

  test("does not inherit the copies of a deleted card that had it", async () => {
    const world = await createFarm(QUIET, engine);
    const alice = await world.join("Alice", { "card:pig": 1, "card:cow": 5 });
    await publish(world, farm({ ...QUIET, cards: cardsOf("farm", "pig", "hen", "ram") }));
    await rename(world, "cards", "pig", "cow");
    expect((await world.vault(alice))["card:cow"]).toBe(1);

    await restore(world, 1);
    expect(await world.vault(alice)).toEqual({ "card:pig": 1, "card:cow": 5 });
    await expectSound(world);
  });
});

describeOnPostgres("on two instances", () => {
  test("one of two drafts of the same version wins", async () => {
    const world = await createFarm();
    const codes = await Promise.all(
      [world, await world.otherInstance()].map((instance, index) =>
        codeOf(publish(instance, farm({ cards: cardsOf("farm", `card${index}`) }), { base: 1 })),
      ),
    );
    expect(codes.sort()).toEqual(["config_conflict", "ok"]);
  });

  test("a rename in the midst of gifts and sales loses no copy", async () => {
    const world = await createFarm(QUIET);
    const other = await world.otherInstance();
    const alice = await world.join("Alice", { "card:pig": 10 });
    const bob = await world.join("Bob", { dust: 100 });
    const times = (run) => Promise.all(Array.from({ length: 5 }, () => codeOf(run())));
    let onSale = 0;
    const [gifts] = await Promise.all([
      times(() => give(other, alice, "card:pig")),
      times(async () => {
        const listing = await list(other, alice, "card:pig", 1);
        onSale++;
        await buy(other, bob, listing);
        onSale--;
      }),
      rename(world, "cards", "pig", "hog"),
    ]);
    const vaults = [await world.vault(alice), await world.vault(bob)];
    expect(vaults.map((vault) => vault["card:pig"])).toEqual([undefined, undefined]);
    expect(vaults[0]["card:hog"] + (vaults[1]["card:hog"] ?? 0) + onSale).toBe(
      10 + gifts.filter((code) => code === "ok").length,
    );
    await expectSound(world);
  });
});
