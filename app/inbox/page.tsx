import { markAllRead } from "@/components/inbox/actions";
import { MessageNotice } from "@/components/inbox/message-notice";
import { Notice } from "@/components/inbox/notice";
import { RewardNotice } from "@/components/inbox/reward-notice";
import { rewardViewer } from "@/components/progression/reward-view";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { CommandButton } from "@/components/ui/command-form";
import { EmptyState, PageHeader } from "@/components/ui/page";
import { CursorPager } from "@/components/ui/pager";
import type { SearchParams } from "@/components/ui/search-params";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { inboxTimeline } from "@/lib/core/progression/inbox-timeline";
import { tradeStates } from "@/lib/features/trades/queries";

export const generateMetadata = titled("inbox.title");

export default async function InboxPage({ searchParams }: { searchParams: SearchParams }) {
  const player = await playerOrSignIn();
  const { db, t, catalog } = await pageContext();
  const { after } = await searchParams;
  const withMoney = catalog.settings.money.enabled;
  const [{ entries, newestUnread, next }, describe] = await Promise.all([
    inboxTimeline(db, player.uuid, after?.toString(), { withMoney }),
    rewardViewer(player),
  ]);
  const notices = entries.flatMap((entry) => ("notice" in entry ? entry.notice : []));
  const states = await tradeStates(
    db,
    notices.flatMap(({ trade }) => trade ?? []),
  );
  return (
    <>
      <PageHeader title={t("inbox.title")}>
        {newestUnread !== undefined && (
          <CommandButton action={markAllRead} input={{ upTo: newestUnread }}>
            {t("inbox.markRead")}
          </CommandButton>
        )}
      </PageHeader>
      {entries.length === 0 && <EmptyState title={t("inbox.empty")} lead={t("inbox.emptyHint")} />}
      <ul className="grid gap-2">
        {entries.map((entry) =>
          "reward" in entry ? (
            <li key={`reward ${entry.reward.id}`}>
              <RewardNotice reward={describe(entry.reward)} at={entry.reward.earnedAt} />
            </li>
          ) : (
            <li key={entry.notice.id}>
              {entry.notice.message ? (
                <MessageNotice notice={entry.notice} />
              ) : (
                <Notice notice={entry.notice} tradeState={states.get(entry.notice.trade ?? 0)} />
              )}
            </li>
          ),
        )}
      </ul>
      <CursorPager next={next} />
    </>
  );
}
