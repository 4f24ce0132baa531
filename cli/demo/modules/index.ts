import { turnOnUnswitched } from "@/lib/extension/switches";
import type { Site } from "@/lib/site/site";

/** Runs at every start, so that a demo folder from before a module gets it too. */
export async function seedModules(site: Site): Promise<void> {
  await turnOnUnswitched(site.db);
}

export { playBingo as playModules } from "./bingo";
