import { parseInput } from "@/module-kit/shared";
import type { Actor, Context } from "@/module-kit/site";
import { recordScans } from "../levels/record-scans";
import { SKYBLOCK_ROUTES } from "../protocol";
import { asHost } from "./host";

export async function reportScans(context: Context, actor: Actor, input: unknown) {
  const { scans } = parseInput(SKYBLOCK_ROUTES.reportSkyblockScans.body, input);
  return asHost(context, actor, async (turn, sky) => ({
    recorded: await recordScans(turn, sky, scans),
  }));
}
