import { setTimeout as sleep } from "node:timers/promises";
import {
  addObjective,
  createInstaller,
  DataPackFault,
  gameNameOf,
  removeDataPack,
  versionOf,
} from "@/module-kit/bridge";
import type { Game, GameFiles, Installer } from "@/module-kit/bridge";
import { callFunction, resultOf } from "./call";
import { generateGoodsPack, PACK } from "./data-pack";
import { LEDGER, OBJECTIVE } from "./functions";
import { openWorld, WorkshopFault, type World } from "./world";

/** Where a workshop has its barrel, and which storage is its ledger. */
export interface Bench {
  x: number;
  z: number;
  ledger: string;
}

/** The middle of a chunk that lies beyond the widest world border, where no player can build. */
const BENCH: Bench = { x: 29_999_992, z: 7_340_040, ledger: LEDGER };
/** The heights to try. The barrel goes to the first one that has only air. */
const HEIGHTS = [250, 316, 200];
const OVERWORLD = "in minecraft:overworld";

/** The first time, the game has to generate the chunk. */
const LOADING = { tries: 40, everyMs: 250 };

/** A world in which the module's data pack is loaded, and its barrel is built. */
export interface Workshop extends World {
  /** The `execute` steps that lead to the barrel. */
  atBarrel: string;
  stamp: number;
}

const spotsOf = ({ x, z }: Bench) => HEIGHTS.map((y) => `${OVERWORLD} positioned ${x} ${y} ${z}`);

const forceLoad = (game: Game, { x, z }: Bench, change: "add" | "remove") =>
  game.run(game.execute(OVERWORLD, `forceload ${change} ${x} ${z}`));

async function installPack({ game, files }: World, install: Installer): Promise<number> {
  const pack = generateGoodsPack(await versionOf(game, files));
  if (!pack) throw new WorkshopFault("This bridge is too old for this version of Minecraft.");
  const isLoaded = await install(game, files, pack).catch((error: unknown) => {
    throw error instanceof DataPackFault ? new WorkshopFault(error.message) : error;
  });
  if (isLoaded) return pack.stamp;
  throw new WorkshopFault(`The data pack is disabled. Run /datapack enable ${gameNameOf(PACK)}.`);
}

async function buildAt(game: Game, { x, z }: Bench, steps: string): Promise<boolean> {
  for (let tries = 0; tries < LOADING.tries; tries++) {
    const result = resultOf(await callFunction(game, { name: "build", steps }));
    if (result !== "failed") return result === "done";
    await sleep(LOADING.everyMs);
  }
  throw new WorkshopFault(`The game does not load the chunk at ${x}, ${z}, where the barrel goes.`);
}

/** Installs whatever is missing. Throws a `WorkshopFault` if it cannot. */
export async function openWorkshop(
  game: Game,
  files: GameFiles,
  install = createInstaller(),
  bench = BENCH,
): Promise<Workshop> {
  const world = await openWorld(game, files, bench.ledger);
  const stamp = await installPack(world, install);
  await addObjective(game, OBJECTIVE, "dummy");
  await forceLoad(game, bench, "add");
  for (const atBarrel of spotsOf(bench))
    if (await buildAt(game, bench, atBarrel)) return { ...world, atBarrel, stamp };
  throw new WorkshopFault(
    `The barrel has no room. Clear the blocks at and around ${bench.x} ${HEIGHTS[0]} ${bench.z}.`,
  );
}

/** Removes a barrel, and lets its chunk unload. */
export async function removeBarrel(game: Game, bench: Bench): Promise<void> {
  for (const steps of spotsOf(bench)) await callFunction(game, { name: "demolish", steps });
  await forceLoad(game, bench, "remove");
}

/** Removes the bridge's barrel and the data pack. */
export async function closeWorkshop({ game, files }: Pick<World, "game" | "files">) {
  await removeBarrel(game, BENCH);
  await removeDataPack(game, files, PACK);
}
