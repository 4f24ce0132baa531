import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { act, codeOf, COW, expectSound, list, stack, viaServer } from "@/test/economy";
import { createWorld, ENGINES } from "@/test/world";
import { checkLedger } from "./check-ledger";
import { deposit, withdraw } from "./custody";

test.each(ENGINES)("no more comes back than went out, on %s", async (engine) => {
  const world = await createWorld({ engine });
  const [alice, bob] = [await world.join("Alice", { [COW]: 5 }), await world.join("Bob")];
  const bring = (amount, withdrawal) =>
    viaServer(world, deposit, bob, { asset: COW, amount, withdrawal });
  expect(await codeOf(act(world, withdraw, alice, stack(COW)))).toBe("forbidden");
  expect(await codeOf(act(world, deposit, alice, stack(COW)))).toBe("forbidden");

  const { id } = await viaServer(world, withdraw, alice, stack(COW, 2));
  await viaServer(world, withdraw, alice, stack(COW, 1));
  await viaServer(world, withdraw, alice, stack(COW, 2));
  expect(await codeOf(list(world, alice, COW, 5))).toBe("insufficient_balance");
  expect(await world.binder(alice)).toEqual({ nature_cow: { owned: 5, holo: 0 } });

  expect(await bring(1, crypto.randomUUID())).toEqual({ credited: 0, held: 1 });
  expect(await bring(3, id)).toEqual({ credited: 2, held: 1 });
  expect(await bring(1, id)).toEqual({ credited: 0, held: 1 });
  expect(await bring(9)).toEqual({ credited: 3, held: 6 });
  expect(await world.vault(bob)).toEqual({ [COW]: 5 });
  await expectSound(world);

  await world.db.execute(sql`update withdrawals set returned = 0`);
  expect((await checkLedger(world.db)).faults).toEqual([
    expect.stringContaining("5 are withdrawn"),
  ]);
});
