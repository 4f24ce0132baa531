import { once } from "node:events";
import { buildSite } from "@/bin/checkout";
import { saveActivity } from "@/lib/core/activity/record-activity";
import { inviteOwner } from "@/lib/core/auth/invitations";
import { followEnvironmentKey } from "@/lib/link/servers/environment-key";
import { within } from "@/lib/platform/base/deadline";
import { claimFolder, folderInUse } from "@/lib/platform/base/folder-lock";
import { collectSooner } from "@/lib/platform/base/heap";
import { keepSecret, log } from "@/lib/platform/base/log";
import { setCurrentSite, type Site } from "@/lib/platform/site/site";
import { withCleanUp, type CleanUp } from "../clean-up";
import { seedDemo } from "../demo/seed-demo";
import { startGame } from "../demo/start-game";
import type { Settings } from "../settings/settings";
import { openSite } from "../site/open-site";
import { seedConfig } from "../site/seed-config";
import { serveTasks } from "../tasks/control";
import { checkPort } from "./http/listen";
import { serveSite } from "./http/serve-site";
import { startJobs } from "./jobs";
import { captureConsole, startLogging } from "./logging";
import { DRAIN_MS, stopOnSignal } from "./shutdown";
import { startUpkeep } from "./upkeep";

const STRONG_KEY_LENGTH = 24;
const LAST_SAVE_MS = 1000;

async function lockDataFolder({ dataFolder }: Settings, cleanUp: CleanUp) {
  const claim = await claimFolder(dataFolder);
  cleanUp(() => claim.release());
  if ("holder" in claim) throw folderInUse(dataFolder);
  return claim.server;
}

async function registerServer(site: Site, key: string | undefined): Promise<void> {
  const outcome = await followEnvironmentKey(site, key);
  if (outcome === "withdrawn") {
    log.warn('CLASSEUR_SERVER_KEY is no longer set: the key of "default" no longer works.');
  } else if (outcome === "revoked") {
    log.warn("CLASSEUR_SERVER_KEY was revoked in /admin/servers: unset it, or change it.");
  } else if (key && key.length < STRONG_KEY_LENGTH) {
    log.warn(
      `CLASSEUR_SERVER_KEY is easy to guess: use ${STRONG_KEY_LENGTH} random characters or more.`,
    );
  }
}

/**
 * Prints plain text in every log format: scripts wait for it, and a person reads the owner's link.
 */
function announce(settings: Settings, ownerLink: string | null): void {
  const lines = [`\nClasseur is ready: ${settings.siteUrl}`];
  if (settings.demo) lines.push("This is the demo: every player in it is simulated.");
  if (ownerLink) lines.push(`Create the owner's account with this one-time link:\n  ${ownerLink}`);
  process.stdout.write(`${lines.join("\n")}\n`);
}

/** Serves until SIGINT or SIGTERM. The quick checks come before the slow steps, to fail early. */
export async function start(settings: Settings, dev: boolean): Promise<void> {
  startLogging(settings);
  collectSooner();
  let isServing = false;
  const stopping = stopOnSignal(() => isServing);
  await withCleanUp(async (cleanUp) => {
    const control = settings.databaseUrl ? null : await lockDataFolder(settings, cleanUp);
    await checkPort(settings);

    log.info(
      control ? `Opening the database in ${settings.dataFolder}…` : "Connecting to PostgreSQL…",
    );
    const site = await openSite(settings, cleanUp, {
      seconds: settings.databaseWaitSeconds,
      stopping,
    });
    Object.values(site.secrets).forEach(keepSecret);
    stopping.throwIfAborted();
    await (settings.demo ? seedDemo : seedConfig)(site, settings.configFolder);
    await registerServer(site, settings.serverKey);

    stopping.throwIfAborted();
    if (!dev) buildSite();
    setCurrentSite(site);
    const ownerLink = await inviteOwner(site);
    // Guard the disk only after the start-up writes. A site whose disk is nearly full then still
    // starts, and can be read.
    site.database.guardSpace?.();
    captureConsole();
    // This runs once the last request has ended. If the database is down, the sightings are lost.
    cleanUp(() => within(LAST_SAVE_MS, Promise.allSettled([saveActivity(site)])));
    const stopServing = await serveSite(site, settings, dev);
    const chores = [startJobs(site)];
    cleanUp(() => Promise.all([stopServing(), ...chores.map((stop) => within(DRAIN_MS, stop()))]));
    if (control) serveTasks(control, site, settings);
    if (control) chores.push(await startUpkeep(site, settings));
    cleanUp(() => site.live.close());
    if (settings.demo) await startGame(site, settings, cleanUp);
    stopping.throwIfAborted();
    isServing = true;
    announce(settings, ownerLink);
    await once(stopping, "abort");
  }).catch((error: unknown) => {
    if (error !== stopping.reason) throw error;
  });
  log.info("Stopped.");
}
