import { SKYBLOCK_ROUTES } from "@/lib/modules/skyblock/protocol";
import { isOn, isRefusedBySite, keepDoing, pause } from "@/module-kit/bridge";
import { MAX_WAIT_SECONDS } from "@/module-kit/shared";
import { announce, type Sky } from "./session";
import { withAnswer, type Wanted } from "./state";

function adopt(sky: Sky, state: Wanted | undefined): void {
  if (sky.state === state) return;
  sky.state = state;
  announce(sky);
}

/** Keeps `sky.state` as the site has it, with a long poll. */
export function keepFollowing(sky: Sky): Promise<void> {
  const { bridge } = sky;
  const { timing, stopping } = bridge;
  let since: string | undefined;

  async function ask(): Promise<void> {
    const query = since === undefined ? {} : { since, waitSeconds: MAX_WAIT_SECONDS };
    // After a failure the whole state is read again, because the site may have been restored.
    since = undefined;
    const answer = await bridge.site(SKYBLOCK_ROUTES.getSkyblockState, query, { signal: stopping });
    adopt(sky, answer.isHost ? withAnswer(sky.state, answer) : undefined);
    if (answer.isHost) since = answer.revision;
  }

  return keepDoing(bridge, "following SkyBlock", async () => {
    if (!isOn(bridge, "skyblock")) {
      since = undefined;
      adopt(sky, undefined);
      return pause(timing.pollMs, stopping);
    }
    await ask().catch((error: unknown) => {
      // The site has turned the module off, and the next heartbeat will say so.
      if (!isRefusedBySite(error) || error.code !== "not_found") throw error;
      adopt(sky, undefined);
    });
    await pause(sky.state ? timing.pollMs / 4 : timing.heartbeatMs, stopping);
  });
}
