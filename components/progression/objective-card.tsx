import { Check } from "lucide-react";
import { getLocale } from "next-intl/server";
import { pageContext } from "@/components/shell/page-context";
import { styled, unstyled } from "@/components/ui/markup";
import { ProgressBar } from "@/components/ui/progress-bar";
import { StyledText } from "@/components/ui/styled-text";
import { mobName } from "@/lib/contracts/minecraft/mobs";
import type { PlayerObjective } from "@/lib/core/progression/objectives";
import { RewardPreview } from "./rewards";

export async function ObjectiveCard({ objective }: { objective: PlayerObjective }) {
  const [{ t, format, catalog }, locale] = await Promise.all([pageContext(), getLocale()]);
  const { type, amount, progress, done, mobs, world, reward } = objective;
  const group = catalog.groups.get(objective.collection ?? "");
  const task = [
    t(`objectives.types.${type}`, { count: amount }),
    group &&
      type !== "RECYCLE" &&
      type !== "TRADE" &&
      t("objectives.ofCollection", { name: unstyled(group.name) }),
    type === "KILL" &&
      mobs.length > 0 &&
      `(${format.list(
        mobs.map((mob) => mobName(mob, locale)),
        { type: "disjunction" },
      )})`,
    type === "KILL" && world && t("objectives.inWorld", { place: t(`sources.places.${world}`) }),
  ];
  return (
    <li className={`panel flex flex-col gap-2 p-4 ${done ? "border-good/60" : ""}`}>
      <div className="flex items-start justify-between gap-2">
        <h3 className="font-extrabold wrap-anywhere">
          <StyledText text={styled(objective.name)} />
        </h3>
        {done && (
          <span className="badge text-good">
            <Check size={14} /> {t("objectives.done")}
          </span>
        )}
      </div>
      <p className="-mt-1 flex-1 text-sm text-muted">{task.filter(Boolean).join(" ")}</p>
      <ProgressBar label={unstyled(objective.name)} value={progress} total={amount} />
      <p className="flex flex-wrap gap-x-2 text-sm">
        <span className="text-muted">{t("objectives.reward")}</span>
        <RewardPreview reward={reward} group={group} />
      </p>
    </li>
  );
}
