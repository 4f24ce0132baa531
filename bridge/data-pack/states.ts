import type { DataPackState } from "@/lib/contracts/protocol/data-pack-states";
import { CORE_PACK } from "./generate";
import { gameNameOf } from "./in-game";

export interface Finding {
  code: DataPackState;
  /** What the owner is told, in the bridge's log and on the admin pages. */
  detail: string;
}

const WITHOUT =
  "Without it, using a pack item does not open it, indirect kills do not count, and mobs from " +
  "spawners are not told apart. Everything else works.";

const DETAILS: Record<Exclude<DataPackState, "failed">, string> = {
  loaded: "The data pack is loaded.",
  outdated:
    "The data pack is out of date. To update it, start the bridge with --data-pack and with " +
    "access to the server's files.",
  absent: `The data pack is not installed. ${WITHOUT}`,
  no_files: `The data pack cannot be installed through RCON alone: give --server-dir or --sftp. ${WITHOUT}`,
  disabled: `The data pack is disabled in the game. To use it, run /datapack enable ${gameNameOf(CORE_PACK)}. ${WITHOUT}`,
  unsupported: `This bridge has no data pack for this version of Minecraft. ${WITHOUT}`,
  turned_off: `A check of this server failed, so the data pack is neither installed nor used. ${WITHOUT}`,
};

export const found = (code: keyof typeof DETAILS): Finding => ({ code, detail: DETAILS[code] });

export const failed = (why: string): Finding => ({ code: "failed", detail: `${why} ${WITHOUT}` });
