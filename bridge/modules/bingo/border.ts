import { z } from "zod";
import {
  readProperty,
  readWorldFile,
  type Bridge,
  type Game,
  type ServerFiles,
} from "@/module-kit/bridge";

/** The width of a border that nobody has set. */
const WIDEST = 59_999_968;

const savedCentre = z.union([
  z
    .object({ data: z.object({ center_x: z.number(), center_z: z.number() }) })
    .transform(({ data }) => ({ x: data.center_x, z: data.center_z })),
  z
    .object({ Data: z.object({ BorderCenterX: z.number(), BorderCenterZ: z.number() }) })
    .transform(({ Data }) => ({ x: Data.BorderCenterX, z: Data.BorderCenterZ })),
]);

/** The border left level.dat for a file of its own in 1.21.9, and that file moved in 26.1. */
const FILES = [
  "dimensions/minecraft/overworld/data/minecraft/world_border.dat",
  "data/world_border.dat",
  "level.dat",
];

/** No command tells where the border's centre is, so it is read from the world's files. */
async function readCentre(files: ServerFiles, game: Game) {
  await game.run("save-all flush");
  return savedCentre.safeParse(await readWorldFile(files, ...FILES)).data;
}

/**
 * The largest square that is known to lie inside the Overworld's border. Undefined if the border's
 * width or centre is unknown. A guess is not enough, because a player outside the border dies.
 */
export async function readBorder({ host: { server } }: Bridge, game: Game) {
  const ask = async () => Number(/ (\d+) block/.exec(await game.run("worldborder get"))?.[1]);
  // Ask twice, because another RCON client can erase a reply.
  const width = (await ask()) || (await ask());
  if (!width) return undefined;
  const centre = width < WIDEST ? server && (await readCentre(server, game)) : { x: 0, z: 0 };
  if (!centre) return undefined;
  const { x, z } = centre;
  // `max-world-size` cuts the border short, at that distance from 0, 0.
  const limit = Number(server && (await readProperty(server, "max-world-size"))) || WIDEST / 2;
  return { x, z, radius: Math.min(width / 2, limit - Math.max(Math.abs(x), Math.abs(z))) };
}
