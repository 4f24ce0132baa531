import { jobTurn, requireModule, requireServer } from "@/module-kit/site";
import type { Actor, Context, Turn } from "@/module-kit/site";
import { refuse } from "../islands/refusals";
import { lockSky, type Sky } from "../store/sky";

/** Runs `work` with SkyBlock locked, provided that the actor is the server that hosts it. */
export async function asHost<Answer>(
  context: Context,
  actor: Actor,
  work: (turn: Turn, sky: Sky, serverId: number) => Promise<Answer>,
): Promise<Answer> {
  requireServer(actor);
  requireModule(context.db, "skyblock");
  return jobTurn(context, async (turn) => {
    const sky = await lockSky(turn);
    if (sky.hostId !== actor.id) throw refuse("sky_not_host");
    return work({ ...turn, actor }, sky, actor.id);
  });
}
