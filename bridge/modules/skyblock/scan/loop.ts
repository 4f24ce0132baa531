import { isDeepStrictEqual } from "node:util";
import { SKYBLOCK_ROUTES } from "@/lib/modules/skyblock/protocol";
import { isOutage, warn } from "@/module-kit/bridge";
import { errorMessage } from "@/module-kit/shared";
import { announce, hostingOf, keepHosting, requestSave } from "../session";
import type { Hosting, Sky } from "../session";
import { openFootprints } from "./footprints";
import { createScanner, type Scanner } from "./scanner";

function saveInBackground(sky: Sky, done: (isSaved: boolean) => void): void {
  const hosting = hostingOf(sky);
  if (!hosting) return done(false);
  requestSave(hosting).then(
    () => {
      warn(sky.bridge, "skyblock_save", false);
      done(true);
      announce(sky);
    },
    (error: unknown) => {
      const line = `Some scans of islands wait for the game to save: ${errorMessage(error)}`;
      if (!isOutage(error)) warn(sky.bridge, "skyblock_save", line);
      done(false);
    },
  );
}

/** Follows the game's autosaves, and answers forced scans. */
export function keepScanning(sky: Sky): Promise<void> {
  const { bridge } = sky;
  let current: { basis: unknown; scanner: Scanner } | undefined;

  // One scanner outlasts restarts of the game, so that they cost no full scan.
  async function scannerFor({ state, world }: Hosting): Promise<Scanner> {
    const { layout, capabilities } = state.rules;
    const { files, regionFolders } = world;
    // The site drops the counts while a plugin gives levels, so it needs them all again afterwards.
    const basis = [layout, regionFolders, capabilities.includes("levels")];
    if (current && isDeepStrictEqual(current.basis, basis)) return current.scanner;
    const scanner = createScanner({
      files,
      regionFolders,
      layout,
      footprints: await openFootprints(bridge),
      save: (done) => saveInBackground(sky, done),
      async send(scans) {
        await bridge.site(SKYBLOCK_ROUTES.reportSkyblockScans, { scans });
      },
    });
    current = { basis, scanner };
    return scanner;
  }

  const { heartbeatMs, remoteWatchMs } = bridge.timing;
  const everyMs = bridge.host.fileAccess === "sftp" ? remoteWatchMs : heartbeatMs;
  return keepHosting(sky, "scanning islands", everyMs, async () => {
    for (let hosting = hostingOf(sky); hosting; hosting = hostingOf(sky)) {
      const scanner = await scannerFor(hosting);
      if (!(await scanner.pass(hosting.state.islands.values()))) continue;
      const savedAt = scanner.savedAt();
      if (savedAt) sky.status.savedAt = savedAt.toISOString();
      return;
    }
  });
}
