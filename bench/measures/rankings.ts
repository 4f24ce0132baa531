import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { withCleanUp } from "@/cli/clean-up";
import { readSettings } from "@/cli/settings/settings";
import { openSite } from "@/cli/site/open-site";
import { seedConfig } from "@/cli/site/seed-config";
import { factionRankings } from "@/lib/modules/skyblock/rankings/factions";
import { playerRanking } from "@/lib/modules/skyblock/rankings/players";
import { refreshRankings } from "@/lib/modules/skyblock/rankings/refresh";
import { skyblockSettings } from "@/lib/modules/skyblock/settings";
import { addMs, MINUTE_MS } from "@/lib/platform/base/time";
import { median, type Measure } from "../measure";
import { seedStandings } from "../skyblock/seed-standings";

const ISLANDS = 500;
const WARM_UPS = 3;
const ROUNDS = 15;

/** Counts and reads SkyBlock's rankings for 3,000 players, on the embedded database. */
export const measure: Measure = () =>
  withCleanUp(async (cleanUp) => {
    const folder = await mkdtemp(path.join(tmpdir(), "classeur-bench-"));
    cleanUp(() => rm(folder, { recursive: true }));
    const options = readSettings({ CLASSEUR_DATA_DIR: folder });
    const site = await openSite(options, cleanUp);
    await seedConfig(site, options.configFolder);
    const { db } = site;
    let now = site.now();
    const context = { ...site, now: () => now };
    const [viewer] = await seedStandings(db, ISLANDS, now);
    const settings = await skyblockSettings(db);

    const tasks = {
      async countRankings() {
        now = addMs(now, settings.ranking_minutes * MINUTE_MS);
        await refreshRankings(context);
      },
      findRankingsFresh: () => refreshRankings(context),
      readFactionRankings: () => factionRankings(db, settings, true),
      async readPlayerRanking() {
        const { top, own } = await playerRanking(db, "coins", 10, viewer);
        assert.deepEqual([top.length, own?.place], [10, 3000]);
      },
    };
    // The embedded database runs in this process, whose CPU time a busy machine hardly disturbs.
    const figures: Record<string, number> = {};
    for (const [name, task] of Object.entries(tasks)) {
      const times: number[] = [];
      for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
        const before = process.cpuUsage();
        await task();
        const { user, system } = process.cpuUsage(before);
        times.push((user + system) / 1000);
      }
      figures[name] = median(times.slice(WARM_UPS));
    }
    return { ratios: {}, figures };
  });
