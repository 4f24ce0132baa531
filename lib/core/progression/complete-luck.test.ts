import { readFile } from "node:fs/promises";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { createFarm, figuresOf, open } from "@/test/progression";
import { ENGINES } from "@/test/world";
import { completeLuck } from "./complete-luck";

test.each(ENGINES)(
  "secret pulls from before the upgrade join the luck once (%s)",
  async (engine) => {
    const legendary = { group: "sea", rarity: "LEGENDARY" };
    const files = {
      config: { holo: { chance: 0 } },
      groups: { sea: {} },
      cards: { cod: { group: "sea" }, whale: legendary, ghost: { ...legendary, secret: true } },
      boosters: { deep: { cards: 1, guaranteed_rarity: "LEGENDARY" } },
    };
    const world = await createFarm(files, engine);
    const alice = await world.join("Alice");
    const { cards } = await open(world, alice, "booster:deep", 20);
    const whales = cards.filter(({ id }) => id === "whale").length;
    expect(whales).toBeLessThan(20);
    await world.db.execute(
      sql`update counters set value = ${whales} where name like '%:LEGENDARY'`,
    );
    await world.db.execute(sql.raw(await readFile("drizzle/0010_luck_to_complete.sql", "utf8")));
    await open(world, alice, "booster:deep", 10);

    await completeLuck(world);
    await completeLuck(world);

    const { luck } = await figuresOf(world, alice);
    expect(luck).toContainEqual({ of: "LEGENDARY", pulled: 30, expected: 30 });
  },
);
