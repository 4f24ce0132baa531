import { useTranslations } from "next-intl";
import { Link } from "@/components/ui/link";
import { EmptyState, Section } from "@/components/ui/page";
import { allOperations, type Operation } from "@/lib/api/reference/operations";
import { activeModules } from "@/lib/core/module-api/switches";
import { groupBy } from "@/lib/platform/base/lists";
import { matcher } from "@/lib/platform/base/search";
import { currentSite } from "@/lib/platform/site/site";
import { operationPath, RouteName, useReferenceTitles } from "./route-name";

export function RouteIndex({ search }: { search: string }) {
  const t = useTranslations("apiDocs");
  const { routeTitle, topicTitle } = useReferenceTitles();
  const isSearched = matcher(search);
  const matches = ({ id, method, path, summary, refusals }: Operation) => {
    const codes = refusals.map(({ code }) => code);
    return isSearched([id, routeTitle(id), method, path, summary, ...codes].join(" "));
  };
  const topics = [
    ...groupBy(
      allOperations(activeModules(currentSite().db)).filter(matches),
      ({ topic }) => topic,
    ),
  ];
  if (topics.length === 0) return <EmptyState title={t("none")} lead={t("noneHint")} />;
  return (
    <div className="gap-6 lg:columns-2">
      {topics.map(([topic, operations]) => (
        <Section key={topic} title={topicTitle(topic)} className="mb-6 break-inside-avoid">
          <ul className="panel divide-y divide-seam/60 overflow-hidden text-sm">
            {operations.map(({ id, method, path }) => (
              <li key={id}>
                <Link
                  href={operationPath(id)}
                  className="flex items-baseline justify-between gap-x-4 gap-y-0.5 px-3 py-2 -outline-offset-2 hover:bg-leather max-sm:flex-col"
                >
                  <RouteName method={method} path={path} />
                  <span className="text-muted max-sm:pl-13 sm:text-right">{routeTitle(id)}</span>
                </Link>
              </li>
            ))}
          </ul>
        </Section>
      ))}
    </div>
  );
}
