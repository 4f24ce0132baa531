import type { z } from "zod";
import { SKYBLOCK_ROUTES } from "@/lib/modules/skyblock/protocol";
import {
  createInstaller,
  DataPackFault,
  gameNameOf,
  loadedStamp,
  isOn,
  keepDoing,
  pause,
  versionOf,
} from "@/module-kit/bridge";
import type { Game, GameFiles, Installer } from "@/module-kit/bridge";
import { findRegionFolders, hasRealms } from "./dimensions";
import { generateSkyPack, PACK } from "./pack/generate";
import { announce, isSwitchedOff, type Sky, type SkyWorld } from "./session";
import type { Yard } from "./yard";

type Status = Pick<z.input<typeof SKYBLOCK_ROUTES.skyblockStatus.body>, "readiness" | "detail">;

const MAX_DETAIL_LENGTH = 500;

const DETAILS = {
  no_files: "The bridge cannot reach the server's files. Give it --server-dir or --sftp.",
  old_game: "It needs Minecraft 1.20.5 or later.",
  needs_restart: "Restart the server, so that the game creates SkyBlock's dimensions.",
};

const unready = (readiness: keyof typeof DETAILS): Status => ({
  readiness,
  detail: DETAILS[readiness],
});

function setWorld(sky: Sky, world: SkyWorld | undefined): void {
  if (sky.world === world) return;
  sky.world = world;
  announce(sky);
}

/** Returns the function that brings the world as near to ready as it may, and says how near. */
function createPreparer({ sky, journal }: Yard, install: Installer) {
  let stamp: number | undefined;

  return async (game: Game, files: GameFiles): Promise<Status> => {
    if (sky.bridge.turnedOff.has("data_pack"))
      throw new DataPackFault("A check of this server failed, and the data pack relies on it.");
    if (sky.world?.game === game && sky.isHost && (await loadedStamp(game, PACK)) === stamp)
      return { readiness: "ready" };
    const version = await versionOf(game, files);
    const pack = generateSkyPack(version);
    if (!pack) throw new DataPackFault("This bridge is too old for this version of Minecraft.");
    // A world keeps its dimensions for good, so only the host is given the data pack.
    if (!sky.isHost) return unready("needs_restart");
    journal.state.hasHosted = true;
    await journal.save();
    if (!(await install(game, files, pack)))
      throw new DataPackFault(
        `The data pack is disabled. Run /datapack enable ${gameNameOf(PACK)}.`,
      );
    if (!(await hasRealms(game))) return unready("needs_restart");
    stamp = pack.stamp;
    setWorld(sky, { game, files, version, regionFolders: await findRegionFolders(game, files) });
    return { readiness: "ready" };
  };
}

function explainFault(error: unknown): Status {
  if (!(error instanceof DataPackFault)) throw error;
  return { readiness: "pack_fault", detail: error.message.slice(0, MAX_DETAIL_LENGTH) };
}

function lineFor({ readiness, detail }: Status, isHost: boolean): string {
  if (readiness === "ready") return "SkyBlock is ready.";
  if (readiness === "needs_restart" && !isHost)
    return "SkyBlock does not run on this server. An admin chooses its host at /admin/skyblock.";
  return `SkyBlock is unavailable. ${detail}`;
}

/** Keeps the world ready while the module is on, and tells the site how things stand. */
export function keepReady(yard: Yard): Promise<void> {
  const { sky } = yard;
  const { bridge } = sky;
  const { timing, stopping } = bridge;
  let prepare: ReturnType<typeof createPreparer> | undefined;
  let last: { game: Game | undefined; isHost: boolean | undefined; atMs: number } | undefined;
  let told: string | undefined;

  /** Undefined while the game is down, since there is then nothing new to say. */
  async function review(game: Game | undefined): Promise<Status | undefined> {
    const files = bridge.host.server;
    if (!files) return unready("no_files");
    if (bridge.status.trouble?.code === "unsupported_version") return unready("old_game");
    prepare ??= createPreparer(yard, createInstaller());
    return game && prepare(game, files).catch(explainFault);
  }

  async function step(): Promise<void> {
    const [{ game }, { isHost }] = [bridge, sky];
    const status = await review(game);
    if (status?.readiness !== "ready") setWorld(sky, undefined);
    last = { game, isHost, atMs: performance.now() };
    if (!status) return;
    const answer = await bridge.site(SKYBLOCK_ROUTES.skyblockStatus, { ...status, ...sky.status });
    // The state is about to say so too. Until then, the status is that of a server in waiting.
    if (answer.isHost && !isHost && status.readiness === "needs_restart") return announce(sky);
    const line = lineFor(status, answer.isHost);
    if (line !== told) bridge.log((told = line));
  }

  return keepDoing(bridge, "getting SkyBlock ready", async () => {
    if (!isOn(bridge, "skyblock")) {
      setWorld(sky, undefined);
      prepare = last = told = undefined;
    } else if (
      !last ||
      last.game !== bridge.game ||
      last.isHost !== sky.isHost ||
      performance.now() - last.atMs >= timing.heartbeatMs
    )
      await step().catch((error: unknown) => {
        if (!isSwitchedOff(error)) throw error;
      });
    await pause(timing.pollMs, stopping);
  });
}
