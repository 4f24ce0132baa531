import { z } from "zod";
import { idField, reasonField, Refusal } from "@/module-kit/shared";
import { audit, requireRight, staffCommandOf, type Turn } from "@/module-kit/site";
import { findIsland, membersOf } from "../islands/queries";
import { refuse } from "../islands/refusals";
import en from "../messages/en.json";
import { lockSky, type Sky } from "../store/sky";
import type { Island } from "../tables";
import type { STAFF_REFUSALS } from "./names";

export const refuseStaff = (code: keyof typeof STAFF_REFUSALS) =>
  new Refusal(code, en.failure[code]);

/** What staff can do to an island: the right that it needs, and the islands that it applies to. */
export const DECISIONS = {
  rescan: { right: "grant", statuses: ["ready"] },
  rebuild: { right: "grant", statuses: ["ready"] },
  unname: { right: "take", statuses: ["building", "ready", "kept"] },
  remove: { right: "take", statuses: ["building", "ready"] },
  restore: { right: "grant", statuses: ["kept"] },
  clear: { right: "take", statuses: ["kept"] },
} as const satisfies Record<string, { right: string; statuses: readonly Island["status"][] }>;

export type Decision = keyof typeof DECISIONS;

export const appliesTo = (decision: Decision, island: Pick<Island, "status" | "name">): boolean =>
  DECISIONS[decision].statuses.some((status) => status === island.status) &&
  (decision !== "unname" || island.name !== null);

/** The players whom a decision about an island concerns. Staff may not be one of them. */
export const concernedBy = (
  island: Pick<Island, "status" | "formerMembers">,
  members: readonly { uuid: string }[],
): string[] =>
  (island.status === "kept" ? (island.formerMembers ?? []) : members).map(({ uuid }) => uuid);

export const onIsland = z.object({ island: idField, reason: reasonField });

/** What a decision changes in its line of the audit log, which by default names the island's owner. */
type Logged = { player?: string | undefined; detail?: Record<string, string> };

/** A decision needs its right and a reason, and goes in the audit log. */
export const islandDecision = <Schema extends z.ZodType<z.output<typeof onIsland>>>(
  decision: Decision,
  input: Schema,
  run: (turn: Turn & { sky: Sky }, island: Island, input: z.output<Schema>) => Promise<Logged>,
) =>
  staffCommandOf("skyblock", {
    name: `skyblock-staff-${decision}`,
    input,
    async run(turn, given) {
      const sky = await lockSky(turn);
      const island = await findIsland(turn.tx, given.island);
      const concerned = island ? concernedBy(island, await membersOf(turn.tx, island.id)) : [];
      await requireRight(turn, DECISIONS[decision].right, concerned);
      if (!island) throw refuse("sky_unknown_island");
      if (!appliesTo(decision, island)) throw refuseStaff("sky_status_changed");
      const logged = await run({ ...turn, sky }, island, given);
      await audit(turn, {
        action: `sky_${decision}`,
        reason: given.reason,
        player: logged.player ?? island.owner.uuid,
        detail: { island: String(island.id), ...logged.detail },
      });
      return { island: island.id };
    },
  });
