import type { z } from "zod";
import { SKYBLOCK_ROUTES } from "@/lib/modules/skyblock/protocol";
import { isOn, keepDoing, pause, versionOf, type Game } from "@/module-kit/bridge";
import { findRegionFolders, hasRealms } from "./dimensions";
import { announce, type Sky } from "./session";

type Status = z.input<typeof SKYBLOCK_ROUTES.skyblockStatus.body>;

async function review(sky: Sky, game: Game): Promise<Status> {
  const files = sky.bridge.host.server;
  if (!files) return { readiness: "no_files" };
  if (sky.world?.game === game) return { readiness: "ready" };
  if (!(await hasRealms(game)))
    return { readiness: "needs_restart", detail: "Restart the server." };
  const [version, regionFolders] = [
    await versionOf(game, files),
    await findRegionFolders(game, files),
  ];
  sky.world = { game, files, version, regionFolders };
  announce(sky);
  return { readiness: "ready" };
}

/** Keeps the world ready while the module is on, and tells the site how things stand. */
export function keepReady(sky: Sky): Promise<void> {
  const { bridge } = sky;
  const { timing, stopping } = bridge;
  return keepDoing(bridge, "getting SkyBlock ready", async () => {
    const { game } = bridge;
    if (!game || !isOn(bridge, "skyblock")) return pause(timing.pollMs, stopping);
    await bridge.site(SKYBLOCK_ROUTES.skyblockStatus, {
      ...(await review(sky, game)),
      ...sky.status,
    });
    await pause(timing.heartbeatMs, stopping);
  });
}
