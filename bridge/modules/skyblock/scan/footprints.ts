import { z } from "zod";
import type { SkyIsland } from "@/lib/modules/skyblock/protocol";
import { REALMS } from "@/lib/modules/skyblock/world/realms";
import { openModuleState, type Bridge } from "@/module-kit/bridge";

const footprint = z.partialRecord(z.enum(REALMS), z.array(z.int().min(0)));
const stored = z.object({ format: z.literal(1), islands: z.record(z.string(), footprint) });

/**
 * The chunks that held blocks at an island's last good scan, by their places in `chunksOver` its
 * cell. A realm is absent until a scan has seen it built. In the files, a lost chunk looks just like
 * void that nobody has visited, and only this tells them apart.
 */
export type Footprint = z.output<typeof footprint>;

export interface Footprints {
  state: { islands: Record<string, Footprint> };
  save(): Promise<void>;
}

export const openFootprints = (bridge: Bridge): Promise<Footprints> =>
  openModuleState(bridge, "skyblock-scans", stored, { format: 1, islands: {} });

/** A site that was restored from a backup can give an earlier island's id to one in another cell. */
export const islandKey = ({ id, cell }: SkyIsland): string => `${id} ${cell.column} ${cell.row}`;
