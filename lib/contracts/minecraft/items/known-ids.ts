import { VANILLA_ITEMS } from "../ids/vanilla";

// The list is the newest version's. Until 1.21.9, the iron chain was simply "chain".
const KNOWN = new Set([...VANILLA_ITEMS, "chain"]);

/** The id without `minecraft:`. Other namespaces are kept. */
export const bareId = (id: string): string => id.replace(/^minecraft:/, "");

/** Whether any supported version of the game has this item. */
export const isVanillaItem = (id: string): boolean => KNOWN.has(bareId(id));
