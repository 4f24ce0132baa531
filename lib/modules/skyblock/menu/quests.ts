import { escapeMarkup, type MenuEntry } from "@/module-kit/shared";
import { MAX_ROWS, onSite, type Listener, type UntoldNotice, type Visit } from "@/module-kit/site";
import { claimQuests } from "../quests/claim";
import { findQuest, questsOf } from "../quests/queries";
import type { Quest } from "../quests/quest";
import { isUncertain, prizeAsReward, prizesShown } from "../quests/reward";
import { taskText } from "../quests/words";
import { hudButton } from "./hud";
import { rewardParts, withItemsSent } from "./rewards";
import { backTo, commitTo, goTo, said, skyOf, type ScreenOf } from "./screens";
import { commandOf } from "./steps";
import { spanWord } from "./words";

/** The bridge cuts a long line of chat, so a larger reward gets a screen. */
const PARTS_IN_A_LINE = 4;

const taskWord = (listener: Listener, quest: Quest) => escapeMarkup(taskText(listener, quest));

async function dailyOf(visit: Visit) {
  const { context, catalog, player } = visit;
  const all = await questsOf(context.db, await skyOf(visit), catalog, context.now(), [player]);
  return all.get(player);
}

function statusWord({ t }: Visit, { state, progress, amount }: Quest): string {
  if (state === "open") return `<yellow>${t("skyblock.quests.progress", { progress, amount })}`;
  return t(`skyblock.quests.${state === "done" ? "claim" : "claimed"}`);
}

/** Pressing a finished quest claims it. Pressing any other shows its reward. */
function rowOf(visit: Visit, quest: Quest): MenuEntry {
  const { day, slot, state } = quest;
  const label = `${taskWord(visit, quest)} · ${statusWord(visit, quest)}`;
  if (state === "done") return commitTo(label, "claimQuest", { day, slot, isFromList: true });
  return goTo(state === "claimed" ? `<gray>${label}` : label, "quest", { slot });
}

export const quests: ScreenOf<"quests"> = async (visit) => {
  const { t } = visit;
  const [title, daily] = [t("skyblock.quests.title"), await dailyOf(visit)];
  const back = backTo(visit, "main", {});
  if (!daily) {
    const choose = goTo(t("skyblock.quests.chooseFaction"), "factions", {});
    return { title, lines: [t("skyblock.quests.noFaction")], buttons: [choose, back] };
  }
  const { today, waiting, endsAt } = daily;
  const earlier = waiting - today.filter(({ state }) => state === "done").length;
  const claimAll = t("skyblock.quests.claimAll", { count: waiting });
  return {
    title,
    lines: [
      today.length > 0
        ? t("skyblock.quests.renewalIn", { duration: spanWord(visit, endsAt) })
        : t("skyblock.quests.none"),
      ...(earlier > 0 ? [`<green>${t("skyblock.quests.leftoverRow", { count: earlier })}`] : []),
      `<gray>${t("skyblock.quests.shortcuts", { list: commandOf("quest"), all: commandOf("quest_claim") })}`,
    ],
    rows: today.map((one) => rowOf(visit, one)),
    buttons: [
      ...(waiting > 0 ? [commitTo(claimAll, "claimQuest", { isFromList: true })] : []),
      goTo(t("skyblock.box.title"), "box", {}),
      await hudButton(visit),
      onSite(visit, "/skyblock/quests"),
      back,
    ],
  };
};

function rewardRows(visit: Visit, { credits, prizes }: Quest): MenuEntry[] {
  const parts = prizesShown(prizes).flatMap((one) =>
    rewardParts(visit, prizeAsReward(one)).map((prize) =>
      isUncertain(one) ? visit.t("skyblock.quests.byChance", { prize, chance: one.chance }) : prize,
    ),
  );
  return [...rewardParts(visit, { credits }), ...parts].map((label) => ({ label }));
}

export const quest: ScreenOf<"quest"> = async (visit, { slot }) => {
  const { t } = visit;
  const found = (await dailyOf(visit))?.today.find((one) => one.slot === slot);
  if (!found || found.state === "done") return quests(visit, {});
  const { type, debt, state } = found;
  const hint =
    debt > 0
      ? `<gold>${t("skyblock.quests.debt", { type, count: debt })}`
      : `<gray>${t(`skyblock.quests.hints.${type}`)}`;
  return {
    title: taskWord(visit, found),
    lines: [
      statusWord(visit, found),
      ...(state === "open" ? [hint] : []),
      t("skyblock.quests.reward"),
    ],
    rows: rewardRows(visit, found),
    buttons: [backTo(visit, "quests", {})],
  };
};

/** A claim only adds to the player's own vault, so an offline-mode player may make one too. */
export const claimQuest: ScreenOf<"claimQuest"> = async (visit, { day, slot, isFromList }) => {
  const { t } = visit;
  const { reward } = await visit.run(claimQuests, { day, quest: slot });
  const parts = rewardParts(visit, reward);
  const toQuests = goTo(t("skyblock.quests.menuTitle"), "quests", {});
  const screen =
    isFromList || parts.length > PARTS_IN_A_LINE
      ? {
          title: t("skyblock.quests.menuTitle"),
          lines: [`<green>${t("skyblock.quests.receivedList")}`],
          rows: parts.slice(0, MAX_ROWS).map((label) => ({ label })),
          buttons: [backTo(visit, "quests", {})],
        }
      : said(`<green>${t("skyblock.quests.received", { reward: parts.join(", ") })}`, toQuests);
  return withItemsSent(visit, reward, screen);
};

/** A quest that has been claimed in the meantime is no news. */
export async function questDone(listener: Listener, { player, amount }: UntoldNotice) {
  const { t, context } = listener;
  const done = await findQuest(context.db, player, amount ?? 0);
  if (done?.state !== "done") return undefined;
  const { day, slot } = done;
  return {
    text: t("skyblock.quests.notice", { task: taskWord(listener, done) }),
    button: goTo(`<green>${t("skyblock.quests.claim")}`, "claimQuest", { day, slot }),
  };
}
