import { isDeepStrictEqual } from "node:util";
import { gameProfile, type GameProfile } from "@/lib/contracts/protocol/game-link";
import { keepDoing, warn, type Bridge } from "../context";
import { readJson, type ServerFiles } from "../files";
import { JOURNAL_FILE, STATE_DIR } from "../journal";
import { SiteError } from "../site/client";
import { reviewHost } from "./host-warnings";

const PROFILE_FILE = `${STATE_DIR}/profile.json`;
const MAX_REMARK_LENGTH = 500;

/**
 * The saved copy of the site's profile. With it, a bridge that starts while the site is down can
 * still count kills and send messages.
 */
export const lastProfile = async (files: ServerFiles): Promise<GameProfile | undefined> =>
  gameProfile.safeParse(await readJson(files, PROFILE_FILE)).data;

function explain({ code, message }: SiteError, url: string): string {
  const remedy = "Make a new key in /admin/servers, and restart the bridge with it.";
  const kept = "Kills and deposits wait in the journal.";
  if (code === "key_revoked") return `This server's key was revoked. ${remedy} ${kept}`;
  if (code === "unauthenticated") return `The site at ${url} does not know this key. ${remedy}`;
  return `The site at ${url} cannot be reached: ${message.replace(/\.$/, "")}. ${kept}`;
}

const remark = (code: string, detail: string) => ({
  code,
  detail: detail.slice(0, MAX_REMARK_LENGTH).toWellFormed(),
});

async function beat(bridge: Bridge): Promise<void> {
  const { site, status, warnings, journal } = bridge;
  const { length } = journal.state.setAside;
  const refused = `The site refused ${length} report(s), kept under "setAside" in ${JOURNAL_FILE}.`;
  warn(bridge, "set_aside", length > 0 && refused);
  reviewHost(bridge);
  await site("reportStatus", {
    ...status,
    trouble: status.trouble ? remark(status.trouble.code, status.trouble.detail) : status.trouble,
    economy: bridge.settings.economy,
    playersOnline: bridge.online.size,
    warnings: [...warnings].map(([code, detail]) => remark(code, detail)),
  });
  const profile = await site("getGameProfile");
  if (isDeepStrictEqual(profile, bridge.profile)) return;
  bridge.profile = profile;
  await bridge.files.write(PROFILE_FILE, `${JSON.stringify(profile)}\n`);
}

/**
 * The heartbeat. It sends the game's status to the site, fetches the profile of mobs and messages,
 * and logs whether the site is reachable.
 */
export function keepInTouch(bridge: Bridge): Promise<void> {
  const { url } = bridge.settings;
  let told: string | undefined;
  const say = (line: string) => line !== told && bridge.log((told = line));
  return keepDoing(bridge, "calling the site", async () => {
    try {
      await beat(bridge);
    } catch (error) {
      if (error instanceof SiteError && !bridge.stopping.aborted) say(explain(error, url));
      throw error;
    }
    say(`Connected to the site at ${url}.`);
    await bridge.bells.heartbeat.wait(bridge.timing.heartbeatMs, bridge.stopping);
  });
}
