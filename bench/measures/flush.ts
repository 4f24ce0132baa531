import fs from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { withCleanUp } from "@/cli/clean-up";
import { readSettings } from "@/cli/settings/settings";
import { openSite } from "@/cli/site/open-site";
import { seedConfig } from "@/cli/site/seed-config";
import { findServer, setServerKey } from "@/lib/core/auth/server-keys";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { recordEvents } from "@/lib/link/game-commands/record-events";
import { median, type Measure } from "../measure";

const WARM_UPS = 50;
const ROUNDS = 201;
const KILLS = 100;

/** Times commands on the embedded database, with and without its flushes to disk. */
export const measure: Measure = () =>
  withCleanUp(async (cleanUp) => {
    const folder = await mkdtemp(path.join(tmpdir(), "classeur-bench-"));
    cleanUp(() => rm(folder, { recursive: true }));
    const settings = readSettings({ CLASSEUR_DATA_DIR: folder });
    const site = await openSite(settings, cleanUp);
    await seedConfig(site, settings.configFolder);
    const key = crypto.randomUUID();
    await setServerKey(site, "default", key);
    const actor = await findServer(site.db, key);
    if (!actor) throw new Error("The server's key was not kept.");

    const player = { uuid: crypto.randomUUID(), name: "Player" };
    const kill = { type: "kill", entity: "COW", environment: "NORMAL", direct: true, player };
    const commands = {
      Kills: () =>
        recordEvents(site, actor, {
          events: Array.from({ length: KILLS }, () => ({ ...kill, id: crypto.randomUUID() })),
        }),
      Grant: () =>
        grantAsset(site, { actor, idempotencyKey: crypto.randomUUID() }, player.uuid, {
          asset: "dust",
          amount: 1,
        }),
    };

    const { fsyncSync } = fs;
    cleanUp(() => (fs.fsyncSync = fsyncSync));
    async function time(command: () => Promise<unknown>, flush: typeof fsyncSync) {
      fs.fsyncSync = flush;
      const start = performance.now();
      await command();
      return performance.now() - start;
    }

    const [ratios, figures]: [Record<string, number>, Record<string, number>] = [{}, {}];
    for (const [name, command] of Object.entries(commands)) {
      const [flushed, unflushed]: [number[], number[]] = [[], []];
      for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
        unflushed.push(await time(command, () => {}));
        flushed.push(await time(command, fsyncSync));
      }
      const [slow, fast] = [median(flushed.slice(WARM_UPS)), median(unflushed.slice(WARM_UPS))];
      ratios[`flushed${name}`] = slow / fast;
      Object.assign(figures, { [`flushed${name}`]: slow, [`unflushed${name}`]: fast });
    }
    return { ratios, figures };
  });
