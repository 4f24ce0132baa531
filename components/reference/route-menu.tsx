import { useTranslations } from "next-intl";
import { Link } from "@/components/ui/link";
import { allOperations, type Operation } from "@/lib/api/reference/operations";
import { activeModules } from "@/lib/core/module-api/switches";
import { groupBy } from "@/lib/platform/base/lists";
import { currentSite } from "@/lib/platform/site/site";
import { operationPath, useReferenceTitles } from "./route-name";

export function RouteMenu({ current }: { current: Operation }) {
  const t = useTranslations("apiDocs");
  const { routeTitle, topicTitle } = useReferenceTitles();
  return (
    <nav aria-label={t("allRoutes")} className="hidden content-start gap-1 text-sm lg:grid">
      {[...groupBy(allOperations(activeModules(currentSite().db)), ({ topic }) => topic)].map(
        ([topic, operations]) => (
          <details key={topic} open={topic === current.topic}>
            <summary className="cursor-pointer rounded-md py-1.5 font-extrabold marker:text-thread">
              {topicTitle(topic)}
            </summary>
            <ul className="mb-2 ml-1 border-l border-seam">
              {operations.map(({ id }) => (
                <li key={id}>
                  <Link
                    href={operationPath(id)}
                    aria-current={id === current.id ? "page" : undefined}
                    className="-ml-px block border-l-2 border-transparent py-1 pl-3 text-muted hover:text-ink aria-[current]:border-accent aria-[current]:font-bold aria-[current]:text-ink"
                  >
                    {routeTitle(id)}
                  </Link>
                </li>
              ))}
            </ul>
          </details>
        ),
      )}
    </nav>
  );
}
