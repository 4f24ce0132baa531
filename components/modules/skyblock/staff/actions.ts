"use server";

import { movePlayer } from "@/lib/modules/skyblock/staff/move-player";
import { clearIsland, removeIsland, restoreIsland } from "@/lib/modules/skyblock/staff/records";
import { rebuildStarter, rescanIsland, unnameIsland } from "@/lib/modules/skyblock/staff/repairs";
import { closeWar, openWar } from "@/lib/modules/skyblock/war/commands";
import { asStaff } from "@/module-kit/pages";

export const move = async (key: string, input: unknown) => asStaff(movePlayer, key, input);

export const rescan = async (key: string, input: unknown) => asStaff(rescanIsland, key, input);

export const rebuild = async (key: string, input: unknown) => asStaff(rebuildStarter, key, input);

export const unname = async (key: string, input: unknown) => asStaff(unnameIsland, key, input);

export const remove = async (key: string, input: unknown) => asStaff(removeIsland, key, input);

export const restore = async (key: string, input: unknown) => asStaff(restoreIsland, key, input);

export const clear = async (key: string, input: unknown) => asStaff(clearIsland, key, input);

export const startWar = async (key: string, input: unknown) => asStaff(openWar, key, input);

export const endWar = async (key: string, input: unknown) => asStaff(closeWar, key, input);
