// @module-tag slow
import { randomUUID } from "node:crypto";
import { eq, sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { currencyReport } from "@/lib/admin/dashboard/economy";
import { liveCatalog } from "@/lib/content/config/versions";
import { revokeAccount } from "@/lib/core/auth/accounts";
import { invite } from "@/lib/core/auth/invitations";
import { setRight } from "@/lib/core/auth/set-right";
import { accounts } from "@/lib/core/auth/tables";
import { readInbox } from "@/lib/core/inbox/inbox";
import { installModules } from "@/lib/core/module-api/switches";
import { placeBid } from "@/lib/features/market/auctions/place-bid";
import { startAuction } from "@/lib/features/market/auctions/start-auction";
import { withdraw } from "@/lib/link/game-commands/custody";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { recordEvents } from "@/lib/link/game-commands/record-events";
import { MODULES } from "@/lib/modules";
import { OPERATOR } from "@/lib/platform/base/actor";
import { installManifests } from "@/lib/platform/base/manifests";
import { keepFirstValue } from "@/lib/platform/db/site-values";
import { accept, addMember } from "@/test/accounts";
import {
  act,
  asOperator,
  codeOf,
  COW,
  expectSound,
  FOX,
  freeze,
  list,
  logOf,
  noticesOf,
  PIG,
  reverse,
  sell,
  snapshot,
  stack,
  viaServer,
} from "@/test/economy";
import { mining, PAWNS_TABLE } from "@/test/example-module";
import { turnOff, turnOn } from "@/test/modules";
import { rememberHashes } from "@/test/remember-hashes";
import { createWorld, describeOnPostgres } from "@/test/world";
import { readAuditLog, readDeedsOnPlayers } from "./audit-log";
import { belongingsForStaff } from "./belongings";
import { addNote, MAX_NOTES, readNotes, removeNote } from "./notes";
import { removeAsset } from "./remove-asset";
import { reverseOperation } from "./reverse-operation";
import { grantWithReason } from "./staff-actions";
import { sendTestDrop } from "./test-drop";

rememberHashes();

const reason = "Duplicated";
const as = ({ actor }, idempotencyKey = randomUUID()) => ({ actor, idempotencyKey });
const take = (world, player, asset, amount = 1, caller = asOperator()) =>
  removeAsset(world, caller, player, { asset, amount, reason });

test("a removal happens once, even to a frozen player, shows everywhere and can be reversed", async () => {
  const world = await createWorld();
  const alice = await world.join("Alice", { [COW]: 1, dust: 100 });
  await freeze(world, alice);
  const caller = asOperator();
  const first = await take(world, alice, "dust", 100, caller);
  expect(await take(world, alice, "dust", 100, caller)).toEqual(first);
  const { operation } = await take(world, alice, COW);

  expect(await world.vault(alice)).toEqual({});
  expect(await world.binder(alice)).toEqual({ nature_cow: { owned: 0, holo: 0 } });
  expect((await logOf(world))[0]).toMatchObject({
    kind: "removal",
    reason,
    parties: [{ gave: [stack(COW)] }],
  });
  expect((await readAuditLog(world.db, { operation })).rows).toMatchObject([
    { action: "removal", reason },
  ]);
  const notices = await noticesOf(world, alice);
  expect(notices[0]).toMatchObject({ kind: "removed", ...stack(COW) });
  expect(JSON.stringify(notices)).not.toContain(reason);
  const report = await currencyReport(world.db, await liveCatalog(world.db), world.now(), "dust");
  expect(report.kinds).toContainEqual({ kind: "removal", created: 0, destroyed: 100 });

  await reverse(world, operation);
  expect(await world.vault(alice)).toEqual({ [COW]: 1 });
  expect(await codeOf(reverse(world, operation))).toBe("already_reversed");
  await expectSound(world);
});

test("staff see where things are, but no maximum, and a removal takes only from the vault", async () => {
  const world = await createWorld();
  const alice = await world.join("Alice", { [COW]: 3, dust: 1000 });
  const bob = await world.join("Bob", { [PIG]: 1 });
  await list(world, alice, COW, 10);
  await viaServer(world, withdraw, alice, stack(COW));
  const lot = { ...stack(PIG), startPrice: 10, currency: "dust", seconds: 3600 };
  const { id } = await act(world, startAuction, bob, lot);
  await act(world, placeBid, alice, { auction: id, max: 777 });

  expect(await belongingsForStaff(world.db, await liveCatalog(world.db), alice)).toEqual({
    vault: new Map([
      [COW, 1],
      ["dust", 1000],
    ]),
    holds: [
      { kind: "bid", id: String(id), asset: "dust", amount: null },
      { kind: "listing", id: expect.any(String), ...stack(COW) },
    ],
    game: new Map([[COW, 1]]),
  });
  const before = await snapshot(world.db);
  for (const [asset, amount, code] of [
    [COW, 2, "held_in_escrow"],
    [COW, 3, "held_in_game"],
    [COW, 4, "not_in_vault"],
    ["dust", 1000, "held_in_escrow"],
    ["card:unheard_of", 1, "not_in_vault"],
    [COW, 0, "invalid_input"],
    [COW, -1, "invalid_input"],
  ])
    expect(await codeOf(take(world, alice, asset, amount)), `${amount} ${asset}`).toBe(code);
  // The vault holds 223. With no reason, the refusal must not tell on which side of that a sum is.
  for (const amount of [223, 224])
    expect(await codeOf(removeAsset(world, asOperator(), alice, stack("dust", amount)))).toBe(
      "reason_required",
    );
  expect(await snapshot(world.db)).toEqual(before);
});

test("a retired card and a module's asset can be taken, but not hidden money, nor in a mirror", async () => {
  const world = await createWorld();
  await world.db.execute(PAWNS_TABLE);
  await installModules(world.db, [...MODULES, mining]);
  onTestFinished(() => installManifests(MODULES));
  await turnOn(world, "mining");
  const alice = await world.join("Alice", { [FOX]: 1, money: 500, dust: 1 });
  const dig = { id: "1", type: "dig", gem: "ruby", player: { uuid: alice, name: "Alice" } };
  await recordEvents(world, world.server, { events: [dig] });
  await take(world, alice, "money", 100);
  await turnOff(world, "mining");
  await world.publish({}, "money: { enabled: false }\n");
  await world.db.execute(sql`update assets set name = 'card:retired' where name = ${FOX}`);

  for (const asset of ["card:retired", "gem:ruby"]) {
    const { operation } = await take(world, alice, asset);
    expect(await world.vault(alice)).not.toHaveProperty([asset]);
    await reverse(world, operation);
    expect(await world.vault(alice)).toHaveProperty([asset], 1);
  }
  expect(await codeOf(take(world, alice, "money"))).toBe("money_disabled");
  const { vault } = await belongingsForStaff(world.db, await liveCatalog(world.db), alice);
  expect(vault.has("money")).toBe(false);
  const { rows } = await readInbox(world.db, alice, undefined, { withMoney: false });
  expect(rows.map(({ asset }) => asset)).not.toContain("money");
  await keepFirstValue(world.db, "mode", "mirror");
  expect(await codeOf(take(world, alice, "dust"))).toBe("mirror_mode");
});

describeOnPostgres("races", () => {
  test("of many removals of the last copy, one succeeds", async () => {
    const world = await createWorld();
    const alice = await world.join("Alice", { [COW]: 1 });
    const codes = await Promise.all([1, 2, 3, 4].map(() => codeOf(take(world, alice, COW))));
    expect(codes.sort()).toEqual(["not_in_vault", "not_in_vault", "not_in_vault", "ok"]);
  });
});

test("each right opens its own command at once, never on one's own character", async () => {
  const world = await createWorld();
  const alice = await world.join("Alice", { [COW]: 9, dust: 100 });
  const bob = await world.join("Bob", { dust: 100 });
  const ada = await addMember(world, "Ada", "admin");
  const sam = await addMember(world, "Sam", "staff");
  await addMember(world, "Tom", "staff", ["take"]);
  const { operation } = await sell(world, alice, bob, COW, 10);
  const commands = {
    grant: () => grantWithReason(world, as(sam), bob, { ...stack(PIG), reason }),
    take: () => take(world, bob, "dust", 1, as(sam)),
    reverse: () => reverseOperation(world, as(sam), { operation, reason }),
  };
  const set = (right, allowed, by = ada) => setRight(world, as(by), { id: sam.id, right, allowed });
  const play = (player) => world.db.update(accounts).set({ player }).where(eq(accounts.id, sam.id));

  await expect(commands.take()).rejects.toMatchObject({
    code: "forbidden",
    message: "You may not take. Ask Tom, Ada.",
    whoCan: ["Tom", "Ada"],
  });
  expect(await codeOf(set("take", true, sam))).toBe("forbidden");
  for (const [right, run] of Object.entries(commands)) {
    await set(right, true);
    await set(right, true);
    for (const other of Object.values(commands))
      if (other !== run) expect(await codeOf(other())).toBe("forbidden");
    // These two grant with no reason given, so they stay closed.
    expect(await codeOf(grantAsset(world, as(sam), bob, stack(PIG)))).toBe("forbidden");
    expect(await codeOf(sendTestDrop(world, as(sam), bob, { reason }))).toBe("forbidden");
    await play(bob);
    expect(await codeOf(run())).toBe("own_character");
    await play(null);
    expect(await codeOf(run())).toBe("ok");
    await set(right, false);
    expect(await codeOf(run())).toBe("forbidden");
  }
  const { rows } = await readAuditLog(world.db, {});
  expect(rows.slice(0, 4)).toMatchObject([
    { by: "Ada", action: "right_withdrawn", subject: "Sam", detail: { right: "reverse" } },
    { by: "Sam", action: "reversal" },
    { by: "Ada", action: "right_given", subject: "Sam", detail: { right: "reverse" } },
    { by: "Ada", action: "right_withdrawn", detail: { right: "take" } },
  ]);
  expect((await readDeedsOnPlayers(world.db, {})).rows).toHaveLength(3);
});

test("no invitation brings back a right that was withdrawn", async () => {
  const world = await createWorld();
  const sam = await addMember(world, "Sam", "staff", ["grant", "take"]);
  const rights = async () => (await world.db.select().from(accounts))[0].rights;
  const inviteSam = (role, given) => invite(world, OPERATOR, { name: "sam", role, rights: given });

  const reset = await inviteSam("staff", ["grant", "take"]);
  await setRight(world, asOperator(), { id: sam.id, right: "grant", allowed: false });
  await accept(world, reset);
  expect(await rights()).toEqual(["take"]);

  await accept(world, await inviteSam("staff"));
  expect(await rights()).toEqual([]);
  expect((await readAuditLog(world.db, {})).rows[0]).toMatchObject({
    by: "Sam",
    action: "access_changed",
    detail: { role: "staff", rights: "" },
  });
  await accept(world, await inviteSam("staff", ["reverse"]));
  await revokeAccount(world, OPERATOR, sam.id);
  expect(await rights()).toEqual([]);
});

test("notes follow the UUID, are limited, and leave no text behind once removed", async () => {
  const world = await createWorld();
  const alice = await world.join("Alice");
  const [sam, tom] = [
    await addMember(world, "Sam", "staff"),
    await addMember(world, "Tom", "staff"),
  ];
  const add = (text, caller = as(sam)) => codeOf(addNote(world, caller, { player: alice, text }));
  const twice = as(sam);
  await add(" Warned <b>once</b> ", twice);
  await add(" Warned <b>once</b> ", twice);
  for (const text of [" ", "a\0", "x".repeat(1001)]) expect(await add(text)).toBe("invalid_input");
  expect(await add("Mine", world.asPlayer(alice))).toBe("forbidden");

  await world.join("Alicia", {}, alice);
  expect(await readNotes(world.db, sam.actor, await world.join("Alice"))).toEqual([]);
  const notes = await readNotes(world.db, tom.actor, alice);
  expect(notes).toMatchObject([
    { text: "Warned <b>once</b>", by: "Sam", at: world.now(), isRemovable: false },
  ]);
  const remove = (by) => codeOf(removeNote(world, as(by), { id: notes[0].id }));
  expect([await remove(tom), await remove(sam), await remove(sam)]).toEqual([
    "forbidden",
    "ok",
    "ok",
  ]);
  expect((await snapshot(world.db)).join()).not.toContain("Warned");
  const { rows } = await readAuditLog(world.db, { player: alice });
  expect(rows.map(({ action }) => action)).toEqual(["note_removed", "note_added"]);

  await world.db.execute(sql`
    insert into staff_notes (player, author, text, created_at)
    select ${alice}::uuid, 'operator', 'A note', now() from generate_series(2, ${MAX_NOTES}::int)`);
  expect([await add("The last"), await add("Too many")]).toEqual(["ok", "too_many_notes"]);
});
