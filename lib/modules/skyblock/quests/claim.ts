import { and, eq } from "drizzle-orm";
import { Refusal } from "@/module-kit/shared";
import { requireOwnGame, serverDayAt } from "@/module-kit/site";
import { skyCommand, type SkyTurn } from "../islands/command";
import en from "../messages/en.json";
import { payRewards } from "../rewards/pay";
import { addRewards, payablePart } from "../rewards/reward";
import type { QUEST_REFUSALS } from "./names";
import { prizeReader } from "./prizes";
import { questsOf } from "./queries";
import { prizesShown, rewardOf } from "./reward";
import { IS_WAITING, quests } from "./tables";

type Cause = keyof typeof QUEST_REFUSALS;

/** Why there is nothing to claim in this slot. */
async function causeOf(turn: SkyTurn, day: string, slot: number): Promise<Cause> {
  const { tx, sky, catalog, now, player } = turn;
  const [stored] = await tx
    .select()
    .from(quests)
    .where(and(eq(quests.player, player), eq(quests.day, day), eq(quests.slot, slot)));
  if (stored) return stored.claimedAt ? "sky_quest_claimed" : "sky_quest_unfinished";
  const shown = (await questsOf(tx, sky, catalog, now, [player])).get(player)?.today ?? [];
  const isShown = shown.some((quest) => quest.day === day && quest.slot === slot);
  return isShown ? "sky_quest_unfinished" : "sky_unknown_quest";
}

/** Pays one finished quest, or all of them. A reversal of the payment leaves the quest claimed. */
export const claimQuests = skyCommand("claim_quests", async (turn, input) => {
  const { tx, catalog, now, player } = turn;
  await requireOwnGame(tx);
  const { quest: slot, day = serverDayAt(catalog, now).start } = input;
  const isAsked = slot ? and(eq(quests.day, day), eq(quests.slot, slot)) : undefined;
  const claimed = await tx
    .update(quests)
    .set({ claimedAt: now })
    .where(and(eq(quests.player, player), IS_WAITING, isAsked))
    .returning();
  if (claimed.length === 0) {
    const cause = slot ? await causeOf(turn, day, slot) : "sky_no_quest_done";
    throw new Refusal(cause, en.failure[cause]);
  }
  const read = await prizeReader(tx, claimed);
  const payments = claimed.map((quest) => ({
    player,
    kind: "sky_quest" as const,
    reward: rewardOf(quest.credits, prizesShown(read(quest.prizes, true))),
    detail: { day: quest.day, slot: quest.slot },
  }));
  await payRewards(turn, payments);
  const total = addRewards(payments.map(({ reward }) => reward));
  return { quests: claimed.length, reward: payablePart(catalog, total) };
});
