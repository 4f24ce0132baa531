import { StackChip } from "@/components/cards/stack-chip";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { textIn } from "@/lib/core/announcements/wording";
import type { InboxRow } from "@/lib/core/inbox/inbox";
import { MessageLines } from "./message-lines";

/** An announcement, or a gift to all players with the message that came with it. */
export async function MessageNotice({ notice }: { notice: InboxRow }) {
  const { t, locale, catalog, view, when } = await pageContext();
  const { at, read, message, operation } = notice;
  const kind = notice.kind === "giveaway" ? "giveaway" : "announcement";
  const href = kind === "giveaway" ? "/vault" : message?.link;
  const stacks = operation?.got.filter(
    ({ asset }) => asset !== "money" || catalog.settings.money.enabled,
  );
  const look = `panel flex flex-wrap items-center gap-x-6 gap-y-2 border-l-4 px-4 py-2.5 text-sm ${read ? "" : "border-l-accent"}`;
  const content = (
    <>
      {!read && <span className="sr-only">{t("inbox.unread")} </span>}
      <MessageLines
        kind={kind}
        heading={t(`inbox.kinds.${kind}`)}
        text={textIn(message?.texts ?? {}, locale)}
        isUnread={!read}
      >
        {message?.link && <span className="underline">{t("announcements.more")}</span>}
        <time dateTime={at.toISOString()} className="text-xs text-muted">
          {when(at)}
        </time>
      </MessageLines>
      {stacks?.map(({ asset, amount }) => (
        <StackChip key={asset} item={view(asset)} amount={amount} />
      ))}
    </>
  );
  return href ? (
    <Link href={href} rel="noreferrer" className={`${look} hover:bg-leather`}>
      {content}
    </Link>
  ) : (
    <div className={look}>{content}</div>
  );
}
