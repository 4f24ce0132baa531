import { describe, expect, test } from "vitest";
import { findServer, setServerKey } from "@/lib/core/auth/server-keys";
import { findPlayer, searchPlayers } from "@/lib/core/players/queries";
import { onTwoInstances } from "@/test/outcomes";
import { createWorld, describeOnPostgres, ENGINES, refusal } from "@/test/world";
import { checkLedger } from "./check-ledger";
import { recordEvents } from "./record-events";

const PACK = "pack:nature_pack";
const ALICE = { uuid: "aaaaaaaa-0000-4000-8000-000000000001", name: "Alice" };
const BOB = { uuid: "bbbbbbbb-0000-4000-8000-000000000002", name: "Bob" };

const groups = "nature: { package_drop_chance: 1 }\nend: {}\nhalloween: { event: true }";
const everyKillDrops = (options) => createWorld({ files: { groups }, ...options });

const join = (id, player) => ({ id, type: "join", player });
const kill = (id, player = ALICE) => ({
  id,
  type: "kill",
  player,
  entity: "PIG",
  environment: "NORMAL",
  direct: true,
});
const kills = (from, count, playerOf = () => ALICE) =>
  Array.from({ length: count }, (_, i) => kill(`kill-${from + i}`, playerOf(from + i)));

const send = (world, events, server = world.server) => recordEvents(world, server, { events });
const packsOf = async (world, { uuid } = ALICE) => (await world.vault(uuid))[PACK];

describe.each(ENGINES)("on %s", (engine) => {
  test("one death never drops twice, within a batch or across batches", async () => {
    const world = await everyKillDrops({ engine });
    expect(await send(world, [join("j", ALICE), kill("a"), kill("a")])).toEqual({
      accepted: 2,
      repeated: 1,
      drops: [{ event: "a", player: ALICE.uuid, asset: PACK }],
    });
    expect(await send(world, [kill("a"), kill("a", BOB)])).toEqual({
      accepted: 0,
      repeated: 2,
      drops: [],
    });
    expect(await packsOf(world)).toBe(1);
  });
});

test("a kill that dropped nothing cannot be rolled again", async () => {
  const world = await createWorld();
  await send({ ...world, random: () => 1 }, [kill("a")]);
  const { drops } = await send({ ...world, random: () => 0 }, [kill("a"), kill("b")]);
  expect(drops).toMatchObject([{ event: "b" }]);
});

test("two servers may use the same event id", async () => {
  const world = await everyKillDrops();
  await setServerKey(world, "second", "another-key");
  await send(world, [kill("a")]);
  await send(world, [kill("a")], await findServer(world.db, "another-key"));
  expect(await packsOf(world)).toBe(2);
});

test("what a kill reports reaches the exclusions, in any case", async () => {
  const settings = "drops: { disabled_worlds: [lobby], exclude_spawner_mobs: true }";
  const world = await everyKillDrops({ settings });
  const { drops } = await send(world, [
    { ...kill("a"), direct: false },
    { ...kill("b"), world: "lobby" },
    { ...kill("c"), gameMode: "creative" },
    { ...kill("d"), spawner: true },
    { ...kill("e"), environment: "nether", gameMode: "survival", world: "hell", spawner: false },
  ]);
  expect(drops).toMatchObject([{ event: "e" }]);
});

test("a batch of up to 1,000 is taken whole or not at all", async () => {
  const world = await everyKillDrops();
  const invalid = refusal("invalid_input");
  await expect(send(world, kills(0, 1001))).rejects.toEqual(invalid);
  for (const fault of [
    { type: "chat" },
    { id: "" },
    { direct: "true" },
    { environment: "MOON" },
    { player: { ...ALICE, uuid: "Alice" } },
    { player: { ...ALICE, name: "Alice\nop Bob" } },
  ]) {
    await expect(send(world, [kill("kill-0"), { ...kill("b"), ...fault }])).rejects.toEqual(
      invalid,
    );
  }
  const crash = () => {
    throw new Error("crash");
  };
  await expect(send({ ...world, random: crash }, kills(0, 2))).rejects.toThrow("crash");
  expect(await findPlayer(world.db, "Alice")).toBeUndefined();

  expect(await send(world, [])).toMatchObject({ accepted: 0 });
  await send(world, kills(0, 1000));
  expect(await packsOf(world)).toBe(1000);
});

test("only a game server sends events", async () => {
  const world = await everyKillDrops();
  const { actor } = world.asPlayer(ALICE.uuid);
  await expect(send(world, [kill("a")], actor)).rejects.toEqual(refusal("forbidden"));
});

test("the hourly cap counts each player's drops, and not their gifts", async () => {
  const world = await everyKillDrops({ settings: "drops: { max_per_hour: 3 }" });
  await world.join("Bob", { [PACK]: 10 }, BOB.uuid);
  await send(world, [...kills(0, 5), ...kills(5, 5, () => BOB)]);
  world.advance(3_599_999);
  await send(world, kills(10, 5));
  expect([await packsOf(world), await packsOf(world, BOB)]).toEqual([3, 13]);

  world.advance(1);
  await send(world, kills(15, 5));
  expect(await packsOf(world)).toBe(6);
});

describe("players", () => {
  test("everything follows the UUID through a rename, which a late kill does not undo", async () => {
    const world = await everyKillDrops();
    await send(world, [join("1", ALICE), kill("2")]);
    await send(world, [kill("3"), join("4", { ...ALICE, name: "Alicia" }), kill("5")]);
    await send(world, [kill("6"), join("1", ALICE)]);

    expect(await findPlayer(world.db, "ALICIA")).toMatchObject({
      uuid: ALICE.uuid,
      name: "Alicia",
    });
    expect(await findPlayer(world.db, "Alice")).toBeUndefined();
    expect(await packsOf(world)).toBe(4);
  });

  test("a reused name leads to its latest owner, and the other keeps an address", async () => {
    const world = await createWorld();
    await send(world, [join("1", { ...BOB, name: "alice" }), join("2", ALICE)]);
    expect(await findPlayer(world.db, "alice")).toMatchObject({ ...ALICE, handle: "Alice" });
    expect(await findPlayer(world.db, BOB.uuid)).toMatchObject({ handle: BOB.uuid });

    world.advance(1000);
    await send(world, [join("3", { ...BOB, name: "alice" })]);
    expect(await findPlayer(world.db, "Alice")).toMatchObject({ uuid: BOB.uuid });
  });

  test("a UUID is the same in upper case and without dashes", async () => {
    const world = await everyKillDrops();
    const uuid = ALICE.uuid.replaceAll("-", "").toUpperCase();
    await send(world, [kill("a"), kill("b", { ...ALICE, uuid })]);
    expect(await packsOf(world)).toBe(2);
  });

  test.each([
    [".Name", "00000000-0000-0000-0009-01f64f65c7c3", ".Name"],
    ["@a", BOB.uuid, BOB.uuid],
    ["..", BOB.uuid, BOB.uuid],
    ["%'\"\\", BOB.uuid, BOB.uuid],
  ])("%s gets drops, is found, and has a safe address", async (name, uuid, handle) => {
    const world = await everyKillDrops();
    await send(world, [join("1", ALICE), join("2", { uuid, name }), kill("3", { uuid, name })]);

    expect(await packsOf(world, { uuid })).toBe(1);
    expect(await findPlayer(world.db, name)).toMatchObject({ uuid, name, handle });
    expect(await searchPlayers(world.db, name[0], 10)).toMatchObject([{ uuid, name, handle }]);
  });
});

describeOnPostgres("races on two instances", () => {
  test("the same batch sent many times at once counts once", async () => {
    const world = await everyKillDrops();
    expect(await onTwoInstances(world, 10, (site) => send(site, kills(0, 50)))).toEqual({ ok: 10 });
    expect(await packsOf(world)).toBe(50);
  });

  test("overlapping batches, in opposite orders, count each kill once", async () => {
    const world = await everyKillDrops();
    await onTwoInstances(world, 9, (site, index) => {
      const batch = kills(index * 20, 40, (number) => (number % 2 ? ALICE : BOB));
      return send(site, index % 2 ? batch.reverse() : batch);
    });
    expect([await packsOf(world), await packsOf(world, BOB)]).toEqual([100, 100]);
    expect(await checkLedger(world.db)).toEqual({ ok: true, faults: [] });
  });

  test("the hourly cap holds", async () => {
    const world = await everyKillDrops({ settings: "drops: { max_per_hour: 3 }" });
    await onTwoInstances(world, 20, (site, index) => send(site, kills(index * 2, 2)));
    expect(await packsOf(world)).toBe(3);
  });
});
