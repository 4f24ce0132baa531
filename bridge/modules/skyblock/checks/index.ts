import { flushWorld, Skip } from "@/module-kit/bridge";
import type { Check, CheckSetting, GameFiles, ModuleChecks, Trial } from "@/module-kit/bridge";
import { protectionChecks } from "../guard/checks";
import { STATISTICS_CHECK } from "../meter/check";
import {
  checkClearing,
  checkDimensions,
  checkFiles,
  checkFill,
  checkLanding,
  removeSamples,
} from "./world";

/** What SkyBlock assumes of the game. */
export function skyChecks(setting: CheckSetting): ModuleChecks {
  const protection = protectionChecks(setting);
  let [hasBuilt, hasSaved] = [false, false];

  function requireFiles(): GameFiles {
    const files = setting.server();
    if (files) return files;
    throw new Skip(
      "SkyBlock is unavailable without the server's files: give --server-dir or --sftp.",
    );
  }

  const checks: Check[] = [
    {
      id: "skyblock_dimensions",
      proves: "The game has SkyBlock's three dimensions.",
      ...{ breaks: "SkyBlock", needs: ["conditions", "execute_run"] },
      run(trial) {
        requireFiles();
        return checkDimensions(trial);
      },
    },
    {
      id: "skyblock_fill",
      proves: "Each dimension is a void, where a fill places blocks without replacing any.",
      ...{ breaks: "building and clearing islands", needs: ["skyblock_dimensions"] },
      run(trial) {
        hasBuilt = true;
        return checkFill(trial);
      },
    },
    {
      id: "skyblock_landing",
      proves: "The bridge can tell a safe place to land from the void.",
      ...{ breaks: "teleports to islands", needs: ["skyblock_fill"], run: checkLanding },
    },
    {
      id: "skyblock_regions",
      proves: "A block that was placed in each dimension came back from its saved region file.",
      ...{ breaks: "levels, bridges, the map and clearing", needs: ["skyblock_fill"], tries: 1 },
      run(trial) {
        hasSaved = true;
        return checkFiles(trial, requireFiles());
      },
    },
    {
      id: "skyblock_clearing",
      proves: "A cleared chest drops nothing, and the entities of a cell can be removed.",
      ...{ breaks: "deleting islands cleanly", needs: ["skyblock_fill"], run: checkClearing },
    },
  ];

  async function cleanUp(trial: Trial): Promise<void> {
    const { game } = trial;
    await protection.cleanUp(trial);
    if (hasBuilt) await removeSamples(game);
    // Otherwise a crash would bring the blocks and the force-loaded chunks back.
    if (hasSaved) await flushWorld(game);
  }

  return { checks: [...checks, ...protection.checks, STATISTICS_CHECK], cleanUp };
}
