import { isDeepStrictEqual } from "node:util";
import type { Catalog, Objective } from "@/lib/content/catalog/catalog";
import { renamedId } from "@/lib/content/config/renames";
import { asksMore, renamedObjective } from "@/lib/core/progression/hold-deals";
import {
  handOf,
  isDue,
  loadProgress,
  type PlayerObjective,
} from "@/lib/core/progression/objectives";
import { currentPeriods } from "@/lib/core/progression/periods";
import type { Db } from "@/lib/platform/db/database";
import type { Plan } from "./plan-change";
import { playerBatches } from "./player-batches";

const CHANGES = [
  "paid",
  "withdrawn",
  "finishing",
  "held",
  "eased",
  "reward",
  "dealt",
  "later",
] as const;

/** What a publication changes for one objective, during the day or the week that is under way. */
export interface ObjectiveEffect {
  change: (typeof CHANGES)[number];
  id: string;
  name: string;
  period: Objective["period"];
  players: number;
}

type Change = ObjectiveEffect["change"];

/** Compares one of a player's objectives before the publication (`was`) and after it (`is`). */
function changesTo(next: Catalog, was: Objective | undefined, is: PlayerObjective): Change[] {
  const written = next.objectives.get(is.id);
  if (isDue(is)) return ["paid"];
  if (!was) return ["dealt"];
  if (is.done) return [];
  if (!written) return ["finishing"];
  const changes = {
    held: asksMore(is, written),
    eased: is.amount < was.amount,
    reward: !isDeepStrictEqual(was.reward.commands, is.reward.commands),
  };
  return (["held", "eased", "reward"] as const).filter((change) => changes[change]);
}

/** Works out every player's objectives under both versions, and counts the differences. */
export async function objectiveEffects(db: Db, plan: Plan): Promise<ObjectiveEffect[]> {
  const { live, next, allRenames, now } = plan;
  const rulesOf = ({ objectives, objectiveCounts }: Catalog) => [objectives, objectiveCounts];
  if (plan.isMirror || isDeepStrictEqual(rulesOf(live), rulesOf(next))) return [];
  const known = [...live.objectives.keys()].map((id) => renamedId(allRenames, "objectives", id));
  const additions = [...next.objectives.values()].filter(({ id }) => !known.includes(id));
  const [periods, nextPeriods] = [currentPeriods(live, now), currentPeriods(next, now)];
  const effects = new Map<string, ObjectiveEffect>();
  function count(change: Change, { id, name, period }: Objective) {
    const players = (effects.get(`${change} ${id}`)?.players ?? 0) + 1;
    effects.set(`${change} ${id}`, { change, id, name, period, players });
  }

  for await (const players of playerBatches(db)) {
    const progress = await loadProgress(db, periods, players);
    for (const player of players) {
      const rows = progress.get(player) ?? [];
      const carried = rows.map((row) => ({
        ...row,
        objective: renamedId(allRenames, "objectives", row.objective),
      }));
      const before = handOf(live, periods, player, rows).map((one) =>
        renamedObjective(allRenames, one),
      );
      const after = handOf(next, nextPeriods, player, carried);
      for (const was of before) if (!after.some(({ id }) => id === was.id)) count("withdrawn", was);
      for (const is of after) {
        const was = before.find(({ id }) => id === is.id);
        for (const change of changesTo(next, was, is)) count(change, is);
      }
      for (const added of additions)
        if (!after.some(({ id }) => id === added.id)) count("later", added);
    }
  }
  const rank = ({ change }: ObjectiveEffect) => CHANGES.indexOf(change);
  return [...effects.values()].sort((a, b) => rank(a) - rank(b) || b.players - a.players);
}
