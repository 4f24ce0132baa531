import { Check } from "lucide-react";
import type { CSSProperties } from "react";
import { claimableAmong, milestonesFor, trackOf } from "@/lib/modules/skyblock/milestones/queries";
import type { Milestone } from "@/lib/modules/skyblock/milestones/queries";
import { CommandButton, PlayerLink } from "@/module-kit/ui";
import { skyContext } from "../context";
import { RewardTiles } from "../rewards/reward-tiles";
import { reap } from "./actions";

async function Status({ milestone }: { milestone: Milestone }) {
  const { t, own, when } = await skyContext();
  const { level, state, claim, isSpent } = milestone;
  if (claim)
    return (
      <p title={when(claim.claimedAt)}>
        {t("skyblock.milestones.claimed")} <PlayerLink player={{ ...claim.by, title: null }} />
      </p>
    );
  if (state === "claimable")
    return (
      <CommandButton
        action={reap}
        input={{ level }}
        label={t("skyblock.milestones.claimOne", { level })}
        done={t("skyblock.milestones.done", { count: 1 })}
        className="button-primary"
      >
        {t("skyblock.milestones.claim")}
      </CommandButton>
    );
  if (isSpent) return <p>{t(`skyblock.milestones.${state === "had" ? "had" : "spent"}`)}</p>;
  return own && <p>{t("skyblock.milestones.missing", { count: level - own.island.level })}</p>;
}

/** How much of the rail from one milestone to the next the island has covered, from 0 to 1. */
const railShare = (bestLevel: number, from: number, to: number) =>
  Math.min(1, Math.max(0, (bestLevel - from) / (to - from)));

/** The viewer's island on its way through the milestones. Anyone else sees what there is to earn. */
export async function Milestones() {
  const { db, t, me, own, settings } = await skyContext();
  const track = me ? await milestonesFor(db, settings, me.uuid) : trackOf(settings);
  if (track.length === 0) return null;
  const count = claimableAmong(track).length;
  const bestLevel = own?.island.bestLevel ?? 0;
  return (
    <section id="milestones" className="grid scroll-mt-4 grid-cols-1 gap-3">
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-2">
        <div className="min-w-0 flex-1 basis-72">
          <h2 className="font-sans text-lg font-extrabold">{t("skyblock.milestones.title")}</h2>
          <p className="text-sm text-muted">
            {t(`skyblock.milestones.${own ? "lead" : "noIsland"}`)} {t("skyblock.milestones.once")}
          </p>
        </div>
        {count > 1 && (
          <CommandButton
            action={reap}
            input={{}}
            done={t("skyblock.milestones.done", { count })}
            className="button-primary max-sm:w-full"
          >
            {t("skyblock.milestones.claimAll", { count })}
          </CommandButton>
        )}
      </div>
      <ol className="sky-track" data-faction={own?.island.faction}>
        {track.map((milestone, index) => {
          const { level, state, reward } = milestone;
          const share = railShare(bestLevel, level, track[index + 1]?.level ?? Infinity);
          return (
            <li
              key={level}
              data-state={state}
              style={{ "--rail": `${100 * share}%` } as CSSProperties}
            >
              <span aria-hidden>
                {state === "claimed" ? <Check size={18} strokeWidth={3} /> : level}
              </span>
              <div>
                <h3>{t("skyblock.milestones.level", { level })}</h3>
                <RewardTiles reward={reward} />
                <Status milestone={milestone} />
              </div>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
