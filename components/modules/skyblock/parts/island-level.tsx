import type { NamedIsland } from "@/lib/modules/skyblock/islands/queries";
import { progressOf } from "@/lib/modules/skyblock/levels/progress";
import { nextGrowth } from "@/lib/modules/skyblock/views/growth";
import { skyContext } from "../context";
import { Meter } from "./meter";

/** An island's level and points. Its members also read what the next level needs and brings. */
export async function IslandLevel({ island, isOwn }: { island: NamedIsland; isOwn?: boolean }) {
  const { t, settings, layout } = await skyContext();
  const next = progressOf(island, settings, layout);
  const growth = nextGrowth(island, settings, layout);
  // Points are rounded down and what is missing up, so that the two add up to the next level.
  const points = Math.floor(island.points);
  return (
    <div className="grid gap-1.5">
      <p className="flex flex-wrap items-baseline justify-between gap-x-4">
        <span className="text-2xl font-display text-(--faction)">
          {t("skyblock.pages.level", { level: island.level })}
        </span>{" "}
        <b className="tabular-nums">{t("skyblock.pages.progress.points", { points })}</b>
      </p>
      <Meter share={next?.share ?? 1} label={t("skyblock.pages.progress.label")} />
      {!next && <p className="text-sm">{t("skyblock.pages.progress.highest")}</p>}
      {next && isOwn && (
        <p className="text-sm">
          {t("skyblock.pages.progress.missing", {
            points: Math.ceil(next.missing),
            level: next.level,
          })}{" "}
          {growth &&
            t("skyblock.pages.progress.bringsZone", {
              ...growth,
              isNext: String(growth.level === next.level),
            })}{" "}
          {next.bringsAnchors && t("skyblock.pages.progress.bringsAnchors")}
        </p>
      )}
    </div>
  );
}
