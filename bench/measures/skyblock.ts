import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { withCleanUp } from "@/cli/clean-up";
import type { Measure } from "../measure";
import { buildIslands } from "../skyblock/build-islands";
import { compareScans } from "../skyblock/compare-scans";
import { measureWholeBridge } from "../skyblock/whole-bridge";

const ISLANDS = 500;

/** Scans 500 built islands: first alone and against deepslate, then in a bridge that is at work. */
export const measure: Measure = () =>
  withCleanUp(async (cleanUp) => {
    const folder = await mkdtemp(path.join(tmpdir(), "classeur-bench-"));
    cleanUp(() => rm(folder, { recursive: true }));
    const serverDir = path.join(folder, "server");
    console.error(`Building ${ISLANDS} islands…`);
    const built = buildIslands(serverDir, ISLANDS);
    const alone = await compareScans(serverDir, built, cleanUp);
    const atWork = await measureWholeBridge(folder, serverDir, built.islands, cleanUp);
    return {
      ...alone,
      ...atWork,
      ratios: { ...alone.ratios, ...atWork.ratios },
      figures: { ...alone.figures, ...atWork.figures },
    };
  });
