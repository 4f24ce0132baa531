import { expect, test } from "vitest";
import { findServer, isRevokedKey } from "@/lib/core/auth/server-keys";
import { OPERATOR } from "@/lib/platform/base/actor";
import { createWorld, refusal } from "@/test/world";
import { isInContact, noteCall, recordContact } from "./contacts";
import { retryConfig, resolveEdits } from "./edits";
import { followEnvironmentKey } from "./environment-key";
import { readServerLog } from "./log";
import { addServer, removeServer, replaceKey, revokeKey, setPushAddress } from "./manage";
import { listServers } from "./overview";
import { readAddress, readServerName } from "./rules";

test("a key works until it is replaced or revoked, and every step is logged", async () => {
  const world = await createWorld();
  const holder = async (key) => (await findServer(world.db, key))?.id;
  const { id, key } = await addServer(world, OPERATOR, " Sky  Block ");
  expect(await holder(key)).toBe(id);
  await expect(addServer(world, OPERATOR, "Sky Block")).rejects.toEqual(
    refusal("server_name_taken"),
  );

  const second = (await replaceKey(world, OPERATOR, id)).key;
  expect([await holder(key), await holder(second)]).toEqual([undefined, id]);
  await revokeKey(world, OPERATOR, id);
  expect(await holder(second)).toBeUndefined();
  const third = (await replaceKey(world, OPERATOR, id)).key;
  expect([await holder(second), await holder(third)]).toEqual([undefined, id]);

  await removeServer(world, OPERATOR, id);
  for (const old of [key, second, third]) expect(await isRevokedKey(world.db, old)).toBe(true);
  await expect(replaceKey(world, OPERATOR, id)).rejects.toEqual(refusal("unknown_server"));
  await addServer(world, OPERATOR, "Sky Block");
  const { servers } = await listServers(world.db);
  expect(servers.map(({ name }) => name)).toEqual(["default", "Sky Block"]);
  const log = JSON.stringify(await readServerLog(world.db));
  expect(log.match(/(?<="action":")\w+/g).reverse()).toEqual([
    "added",
    "key_replaced",
    "key_revoked",
    "key_replaced",
    "removed",
    "added",
  ]);
  expect(log).not.toContain("cls_");
});

test("only an admin manages servers", async () => {
  const world = await createWorld();
  const { id } = world.server;
  const others = [
    world.server,
    { kind: "player", id: await world.join("Alice") },
    { kind: "account", id: "1", role: "staff" },
  ];
  for (const actor of others) {
    const changes = [
      () => addServer(world, actor, "Mine"),
      () => setPushAddress(world, actor, id, ""),
      () => resolveEdits(world, actor, { id, seen: "" }),
      ...[replaceKey, revokeKey, removeServer, retryConfig].map((f) => () => f(world, actor, id)),
    ];
    for (const change of changes) await expect(change()).rejects.toEqual(refusal("forbidden"));
  }
});

test("a key from the environment works while it is set, and never once revoked", async () => {
  const world = await createWorld();
  const works = async (key) => !!(await findServer(world.db, key));
  await followEnvironmentKey(world, "first");
  await followEnvironmentKey(world, "second");
  expect([await works("first"), await works("second")]).toEqual([false, true]);
  expect(await followEnvironmentKey(world, undefined)).toBe("withdrawn");
  expect(await works("second")).toBe(false);
  await followEnvironmentKey(world, "second");
  expect(await works("second")).toBe(true);

  const { key } = await replaceKey(world, OPERATOR, world.server.id);
  expect(await followEnvironmentKey(world, "second")).toBe("revoked");
  expect([await works("second"), await works(key)]).toEqual([false, true]);

  const other = await addServer(world, OPERATOR, "Other");
  await followEnvironmentKey(world, other.key);
  expect((await findServer(world.db, other.key)).id).toBe(other.id);
  expect(await works(key)).toBe(true);
});

test("any call is a contact, and a status keeps what it leaves out", async () => {
  const world = await createWorld();
  const contact = async () => (await listServers(world.db)).servers[0].contact;
  const trouble = { code: "rcon_unreachable", detail: "refused" };
  expect(await contact()).toBeNull();
  await recordContact(world, world.server.id, { flavour: "paper", trouble });
  await recordContact(world, world.server.id, { trouble: null });
  world.advance(45_000);
  expect(isInContact((await contact()).seenAt, world.now())).toBe(false);
  await noteCall(world, world.server.id);
  expect(await contact()).toMatchObject({
    seenAt: world.now(),
    status: { flavour: "paper", trouble: null },
  });
});

test("names and addresses are read as people type them, or refused", () => {
  for (const name of [
    "Créatif 1.21",
    "L'île d'été",
    "L’Œuf (PvP) !",
    "[EU] Sky & Sea+",
    "दुनिया 🌴",
  ])
    expect(readServerName(name)).toBe(name);
  expect(readServerName(" Île\u00a0 2 ")).toBe("Île 2");
  for (const name of ["", " ", "a".repeat(33), "Old #3", "<b>", "a\nb", "a\u202eb", "..."])
    expect(() => readServerName(name)).toThrow(refusal("invalid_server_name"));

  expect(readAddress(" game.example:8765 ")).toBe("http://game.example:8765");
  expect(readAddress("HTTPS://Game.example/bridge/")).toBe("https://game.example/bridge");
  const bad = ["game", "game:99999", "ftp://game", "http://a:b@game", "http://game/?a", "a b:1"];
  for (const address of bad) expect(() => readAddress(address)).toThrow(refusal("invalid_address"));
});
