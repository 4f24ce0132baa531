import { Amount } from "@/components/cards/amount";
import { StackChip } from "@/components/cards/stack-chip";
import { itemPath } from "@/components/players/paths";
import { TitleTag } from "@/components/players/title-tag";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { CommandButton } from "@/components/ui/command-form";
import { Link } from "@/components/ui/link";
import { EmptyState, PageHeader } from "@/components/ui/page";
import { CursorPager } from "@/components/ui/pager";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { playerOrSignIn } from "@/lib/auth/adapter/viewer";
import { readInbox, type InboxRow } from "@/lib/inbox/inbox";
import { shownName } from "@/lib/players/names";
import { inboxQuery } from "@/lib/protocol/vault";
import { markAllRead } from "./actions";

export const generateMetadata = titled("inbox.title");

function destinationOf({ kind, trade, asset }: InboxRow): string {
  if (trade) return `/trades/${trade}`;
  if (kind === "wish_listed" && asset) return itemPath(asset);
  return ["sold", "filled", "paid", "reversed"].includes(kind) ? "/market/history" : "/vault";
}

export default async function InboxPage({ searchParams }: { searchParams: SearchParams }) {
  const { uuid } = await playerOrSignIn();
  const { db, t, catalog, view, when } = await pageContext();
  const { rows, next } = await readInbox(
    db,
    uuid,
    lenientQuery(inboxQuery, await searchParams).after,
  );
  const isShown = (asset: string | null) => asset !== "money" || catalog.settings.money.enabled;
  const notices = rows.filter(({ kind, asset }) => isShown(kind === "paid" ? "money" : asset));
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
      {notices.length === 0 && <EmptyState title={t("inbox.empty")} lead={t("inbox.emptyHint")} />}
      <ul className="grid gap-2">
        {notices.map((notice) => {
          const { id, kind, at, read, asset, amount, currency, price, other } = notice;
          return (
            <li key={id}>
              <Link
                href={destinationOf(notice)}
                className={`panel flex flex-wrap items-center gap-x-6 gap-y-2 border-l-4 px-4 py-2.5 text-sm hover:bg-leather ${read ? "" : "border-l-gold"}`}
              >
                <span className="grid flex-1 basis-64">
                  <span className={`text-base ${read ? "" : "font-bold"}`}>
                    {!read && <span className="sr-only">{t("inbox.unread")} </span>}
                    {t(`inbox.kinds.${kind}`, { name: other ? shownName(other) : "" })}{" "}
                    {other && <TitleTag id={other.title} />}
                  </span>
                  <time dateTime={at.toISOString()} className="text-xs text-muted">
                    {when(at)}
                  </time>
                </span>
                {asset && (
                  <span className="flex sm:w-52">
                    <StackChip item={view(asset)} amount={amount ?? 1} />
                  </span>
                )}
                <span className="ml-auto text-right empty:max-sm:hidden sm:w-28">
                  {currency && price !== null && isShown(currency) && (
                    <Amount currency={currency} value={price} />
                  )}
                </span>
              </Link>
            </li>
          );
        })}
      </ul>
      <CursorPager next={next} />
    </>
  );
}
