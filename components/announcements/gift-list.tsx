import { StackChip } from "@/components/cards/stack-chip";
import { pageContext } from "@/components/shell/page-context";
import { CommandButton } from "@/components/ui/command-form";
import { ProgressBar } from "@/components/ui/progress-bar";
import type { ListedGiveaway } from "@/lib/admin/outreach/giveaways";
import { textIn } from "@/lib/core/announcements/wording";
import { stopGift } from "./actions";

async function GiftRow({ gift }: { gift: ListedGiveaway }) {
  const { t, when, view, locale } = await pageContext();
  const { id, texts, stacks, state, obstacle, reached, expected, seenSince, by } = gift;
  const who = seenSince
    ? t("giveaways.seenSince", { date: when(seenSince) })
    : t("giveaways.everyone");
  return (
    <li className="items-start!">
      <div className="grid min-w-0 flex-1 basis-72 gap-1.5 wrap-anywhere">
        <p className="font-bold">{textIn(texts, locale)}</p>
        <p className="flex flex-wrap items-center gap-x-5 gap-y-2">
          {stacks.map(({ asset, amount }) => (
            <StackChip key={asset} item={view(asset)} amount={amount} />
          ))}
        </p>
        <p className="text-xs text-muted">
          {[when(gift.createdAt), by, who].filter(Boolean).join(" · ")}
        </p>
      </div>
      {state === "running" ? (
        <div className="grid w-full gap-2 md:w-96">
          <ProgressBar
            label={t("giveaways.progress")}
            value={reached}
            total={Math.max(expected, reached)}
            note={t(obstacle ? "giveaways.paused" : "giveaways.running")}
          />
          {obstacle && <p className="text-bad">{t(`giveaways.obstacles.${obstacle}`)}</p>}
          <CommandButton
            action={stopGift}
            input={{ id }}
            done={t("giveaways.stopDone")}
            className="button-danger justify-self-end"
          >
            {t("giveaways.stop")}
          </CommandButton>
        </div>
      ) : (
        <p className={`font-bold ${state === "finished" ? "text-good" : "text-muted"}`}>
          {t(`giveaways.${state}`, { reached, expected })}
        </p>
      )}
    </li>
  );
}

export async function GiftList({ rows }: { rows: readonly ListedGiveaway[] }) {
  const { t } = await pageContext();
  return (
    <ul className="rows">
      {rows.length === 0 && <li className="text-muted">{t("giveaways.none")}</li>}
      {rows.map((gift) => (
        <GiftRow key={gift.id} gift={gift} />
      ))}
    </ul>
  );
}
