import { pageContext } from "@/components/shell/page-context";
import { Section } from "@/components/ui/page";
import { CursorPager } from "@/components/ui/pager";
import { readServerLog } from "@/lib/link/servers/log";

export async function ServerLog({ after }: { after: number | undefined }) {
  const { db, t, when } = await pageContext();
  const { rows, next } = await readServerLog(db, after);
  if (rows.length === 0 && !after) return null;
  return (
    <Section title={t("servers.log.title")}>
      <ul className="rows empty:hidden">
        {rows.map(({ id, at, by, action, server, detail }) => (
          <li key={id} className="gap-y-0.5!">
            <time dateTime={at.toISOString()} className="text-xs text-muted sm:w-40">
              {when(at)}
            </time>
            <span className="min-w-0 flex-1 basis-60 wrap-anywhere">
              {t.rich(`servers.log.${action}`, {
                by: by ?? t("staff.operator"),
                server,
                b: (text) => <b>{text}</b>,
              })}
              {detail && <span className="text-muted"> · {detail}</span>}
            </span>
          </li>
        ))}
      </ul>
      <CursorPager next={next} />
    </Section>
  );
}
