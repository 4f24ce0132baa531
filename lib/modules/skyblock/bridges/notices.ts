import { inArray } from "drizzle-orm";
import { notify, type Turn } from "@/module-kit/site";
import { members, type Bridge } from "../tables";
import type { BRIDGE_NOTICES } from "./names";

/** Tells the members of both islands, except `other`, whose doing it is. */
export async function tellBothSides(
  turn: Turn,
  { id: amount, fromId, toId }: Bridge,
  kind: keyof typeof BRIDGE_NOTICES,
  other?: string,
): Promise<void> {
  const found = await turn.tx
    .select({ player: members.player })
    .from(members)
    .where(inArray(members.islandId, [fromId, toId]));
  const told = found.filter(({ player }) => player !== other);
  await notify(
    turn,
    told.map(({ player }) => ({ player, kind, amount, other })),
  );
}
