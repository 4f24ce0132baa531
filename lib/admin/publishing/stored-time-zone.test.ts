import { expect, test } from "vitest";
import { expectVersion, insertVersion, liveCatalog } from "@/lib/content/config/versions";
import { discoveriesOverTime } from "@/lib/features/profiles/stats";
import { OPERATOR } from "@/lib/platform/base/actor";
import { createFarm, farm, give } from "@/test/progression";
import { ENGINES, refusal } from "@/test/world";
import { publishConfig } from "./publish-config";

test.each(ENGINES)(
  "a stored abbreviation has the same days in every query (%s)",
  async (engine) => {
    const world = await createFarm({}, engine);
    // At this instant it is still the 15th in Newfoundland, but the 16th in Sydney and Auckland.
    world.setClock("2026-07-15T20:00:00Z");
    const alice = await world.join("Alice");
    await give(world, alice, "card:pig");

    for (const [index, timezone] of ["AET", "NST"].entries()) {
      const [id, files] = [index + 2, farm({ config: { timezone } })];
      await insertVersion(world.db, {
        id,
        files,
        note: "",
        author: "operator",
        createdAt: world.now(),
      });
      expectVersion(world.db, id);
      const catalog = await liveCatalog(world.db);
      expect((await discoveriesOverTime(world.db, catalog, world.now(), alice)).slice(-2)).toEqual([
        { day: "2026-07-15", total: 0 },
        { day: "2026-07-16", total: 1 },
      ]);

      const publish = (changed) => publishConfig(world, OPERATOR, { files: changed, note: "" });
      expect(await publish(files)).toEqual({ version: id, changed: false });
      await expect(publish({ ...files, boosters: "{}" })).rejects.toEqual(
        refusal("invalid_config"),
      );
    }
  },
);
