import { markAllRead } from "@/components/inbox/actions";
import { Notice } from "@/components/inbox/notice";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { CommandButton } from "@/components/ui/command-form";
import { EmptyState, PageHeader } from "@/components/ui/page";
import { CursorPager } from "@/components/ui/pager";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { inboxQuery } from "@/lib/contracts/protocol/vault";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { readInbox } from "@/lib/core/inbox/inbox";
import { tradeStates } from "@/lib/features/trades/queries";

export const generateMetadata = titled("inbox.title");

export default async function InboxPage({ searchParams }: { searchParams: SearchParams }) {
  const { uuid } = await playerOrSignIn();
  const { db, t, catalog } = await pageContext();
  const { after } = lenientQuery(inboxQuery, await searchParams);
  const withMoney = catalog.settings.money.enabled;
  const { rows, next } = await readInbox(db, uuid, after, { withMoney });
  const states = await tradeStates(
    db,
    rows.flatMap(({ trade }) => trade ?? []),
  );
  const newest = rows.find((row) => !row.read);
  return (
    <>
      <PageHeader title={t("inbox.title")}>
        {newest && (
          <CommandButton action={markAllRead} input={{ upTo: newest.id }}>
            {t("inbox.markRead")}
          </CommandButton>
        )}
      </PageHeader>
      {rows.length === 0 && <EmptyState title={t("inbox.empty")} lead={t("inbox.emptyHint")} />}
      <ul className="grid gap-2">
        {rows.map((notice) => (
          <li key={notice.id}>
            <Notice
              notice={notice}
              tradeState={notice.trade ? states.get(notice.trade) : undefined}
            />
          </li>
        ))}
      </ul>
      <CursorPager next={next} />
    </>
  );
}
