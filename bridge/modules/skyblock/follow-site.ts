import { SKYBLOCK_ROUTES, type SkyState } from "@/lib/modules/skyblock/protocol";
import { Bell, isOn, keepDoing, pause } from "@/module-kit/bridge";
import { MAX_WAIT_SECONDS } from "@/module-kit/shared";
import { announce, isSwitchedOff, type Sky } from "./session";
import { withAnswer } from "./state";

/** Without an answer, the module is off. */
function adopt(sky: Sky, answer?: SkyState): void {
  if (!sky.state && !answer?.isHost && sky.isHost === answer?.isHost) return;
  sky.isHost = answer?.isHost;
  sky.state = answer?.isHost ? withAnswer(sky.state, answer) : undefined;
  announce(sky);
}

/** Keeps `sky.state` as the site has it, with a long poll. */
export function keepFollowing(sky: Sky): Promise<void> {
  const { bridge } = sky;
  const { timing, stopping } = bridge;
  const bell = new Bell();
  sky.bells.add(bell);
  let since: string | undefined;

  async function ask(): Promise<void> {
    const query = since === undefined ? {} : { since, waitSeconds: MAX_WAIT_SECONDS };
    // After a failure the whole state is read again, because the site may have been restored.
    since = undefined;
    const answer = await bridge.site(SKYBLOCK_ROUTES.getSkyblockState, query, { signal: stopping });
    if (answer.now) sky.clockOffsetMs = Date.parse(answer.now) - Date.now();
    adopt(sky, answer);
    if (answer.isHost) since = answer.revision;
  }

  return keepDoing(bridge, "following SkyBlock", async () => {
    if (!isOn(bridge, "skyblock")) {
      since = undefined;
      adopt(sky);
      return pause(timing.pollMs, stopping);
    }
    await ask().catch((error: unknown) => {
      if (!isSwitchedOff(error)) throw error;
      adopt(sky);
    });
    // The short pause gathers a burst of changes into one answer.
    if (sky.state) await pause(timing.pollMs / 4, stopping);
    else await bell.wait(timing.heartbeatMs, stopping);
  });
}
