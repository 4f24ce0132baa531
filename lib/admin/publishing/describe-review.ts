import type { useTranslations } from "use-intl";
import { parseText, plainText } from "@/lib/contracts/minecraft/text/parse";
import { RARITIES } from "@/lib/platform/base/rarity";
import type { BrandingChange } from "./branding-changes";
import type { CountedEffect } from "./count-affected";
import type { GoalEffect } from "./goal-effects";
import type { ObjectiveEffect } from "./objective-effects";
import type { Reset } from "./reset-settings";
import type { Review } from "./review-config";

// Both the editor, in the browser, and the command line use this file to word a review.

type Translate = ReturnType<typeof useTranslations<never>>;

export interface ReviewLine {
  title: string;
  detail: string;
  /** Whether players lose something, or are paid. */
  isWeighty: boolean;
  /** The entry that the publication deletes. The admin may have meant to rename it instead. */
  removed?: Pick<CountedEffect, "kind" | "id">;
}

const KEYS_NAMED = 6;

const plain = (markup: string) => plainText(parseText(markup));

function holdingLine(t: Translate, effect: CountedEffect): ReviewLine {
  const { change, kind, id, owners, earners, offers, withdrawn, trades, waiting } = effect;
  const rarity = RARITIES.find((one) => change === "rarity" && one === effect.to);
  const owned =
    change === "moneyOff" ? "money" : kind === "groups" || kind === "boosters" ? kind : "cards";
  const earned = kind === "groups" || kind === "titles" ? kind : "cards";
  const isVoided = change === "removed" || change === "packless";
  const awaited = change === "moneyClosed" ? "money" : isVoided ? "voided" : "grants";
  const counts = [
    owners > 0 && t(`publishing.effect.owners.${owned}`, { count: owners }),
    earners > 0 && t(`publishing.effect.earners.${earned}`, { count: earners }),
    offers > 0 && t("publishing.effect.offers", { count: offers }),
    trades > 0 && t("publishing.effect.trades", { count: trades }),
    withdrawn > 0 && t("publishing.effect.withdrawn", { count: withdrawn }),
    waiting > 0 && t(`publishing.effect.waiting.${awaited}`, { count: waiting }),
  ].filter(Boolean);
  const isExplained =
    change === "removed" || change === "unmirrored" || change === "grown" || change === "renamed";
  // `objectiveLine` counts an objective's players, so this line must not say that it has none.
  const nobody = kind === "objectives" ? "" : t("publishing.effect.nobody");
  return {
    title: t(`publishing.effect.${change}`, {
      name: plain(effect.name),
      to: rarity ? t(`rarity.${rarity}`) : plain(effect.to),
    }),
    detail:
      counts.length > 0
        ? [...counts, ...(isExplained ? [t(`publishing.effect.after.${change}`)] : [])].join(" ")
        : nobody,
    isWeighty: counts.length > 0 && (isVoided || change === "unmirrored"),
    ...(change === "removed" && { removed: { kind, id } }),
  };
}

function goalLine(t: Translate, effect: GoalEffect): ReviewLine {
  const { change, kind, level, from, names, players: count } = effect;
  const name = plain(names[0] ?? "");
  return {
    title: t("publishing.goal.name", { kind, level, name, others: names.length - 1 }),
    detail: t(`publishing.goal.${change}`, { count, kind, from }),
    isWeighty: change !== "moved",
  };
}

function objectiveLine(t: Translate, effect: ObjectiveEffect): ReviewLine {
  const { change, name, period, players: count } = effect;
  return {
    title: t("publishing.objective.name", { name: plain(name), period }),
    detail: t(`publishing.objective.${change}`, { count, period }),
    isWeighty: change === "paid" || change === "withdrawn",
  };
}

const resetLine = (t: Translate, { file, keys }: Reset): ReviewLine => ({
  title: t("publishing.effect.reset", { file, count: keys.length }),
  detail: [...keys.slice(0, KEYS_NAMED), ...(keys.length > KEYS_NAMED ? ["…"] : [])].join(", "),
  isWeighty: true,
});

const brandingLine = (t: Translate, { kind, way, value, detail }: BrandingChange): ReviewLine => ({
  title: t(`publishing.branding.${kind}`, { way, value }),
  detail,
  isWeighty: false,
});

/** Describes every effect on players in words, with the weighty ones first. */
export const describeReview = (t: Translate, review: Review): ReviewLine[] =>
  [
    ...review.resets.map((reset) => resetLine(t, reset)),
    ...review.branding.map((change) => brandingLine(t, change)),
    ...review.effects.map((effect) => holdingLine(t, effect)),
    ...review.goals.map((effect) => goalLine(t, effect)),
    ...review.objectives.map((effect) => objectiveLine(t, effect)),
  ].sort((a, b) => Number(b.isWeighty) - Number(a.isWeighty));
