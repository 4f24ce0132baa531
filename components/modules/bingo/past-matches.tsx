import { Trophy } from "lucide-react";
import { pastMatches } from "@/lib/modules/bingo/queries";
import { pageContext } from "@/module-kit/pages";
import { Link, Section } from "@/module-kit/ui";
import { viewOf } from "./view";

interface Props {
  page: number;
  /** `path` is the page that shows this list, and `linkTo` gives the page of one match. */
  path: string;
  linkTo: (id: number) => string;
}

export async function PastMatches({ page, path, linkTo }: Props) {
  const { db, t } = await pageContext();
  const { matches, pages } = await pastMatches(db, page);
  if (pages === 0) return null;
  const views = await Promise.all(matches.map((match) => viewOf(match)));
  const pageLink = (to: number, text: string) => (
    <Link scroll={false} href={`${path}?page=${to}`} className="button">
      {text}
    </Link>
  );
  return (
    <Section title={t("bingo.past")}>
      <ul className="grid grid-cols-1 gap-2 sm:grid-cols-2 lg:grid-cols-3">
        {views.map(({ match, title, winners, when }) => (
          <li key={match.id}>
            <Link
              href={linkTo(match.id)}
              className="panel grid h-full gap-0.5 p-3 hover:border-thread"
            >
              <b className="truncate">{title}</b>
              <span className="text-xs text-muted">
                {when(match.createdAt)} ·{" "}
                {t(`bingo.kinds.${match.setup.kind}`, { size: match.setup.size })}
              </span>
              {match.phase === "ended" && winners().length > 0 ? (
                <span className="flex min-w-0 items-center gap-1.5 text-sm font-bold text-gold">
                  <Trophy size={14} aria-hidden className="shrink-0" />
                  <span className="truncate">{winners().join(", ")}</span>
                  <span className="font-normal whitespace-nowrap text-muted">
                    {t("bingo.points", { count: match.standings[0]?.points ?? 0 })}
                  </span>
                </span>
              ) : (
                <span className="text-sm text-muted">
                  {match.phase === "ended"
                    ? t("bingo.winners", { count: 0, winners: "" })
                    : t("bingo.phases.cancelled")}
                </span>
              )}
            </Link>
          </li>
        ))}
      </ul>
      {(pages > 1 || page > 1) && (
        <nav aria-label={t("common.pages")} className="flex justify-center gap-2">
          {page > 1 && pageLink(Math.min(page - 1, pages), t("common.previous"))}
          {page < pages && pageLink(page + 1, t("common.next"))}
        </nav>
      )}
    </Section>
  );
}
