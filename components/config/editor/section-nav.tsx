import { ChevronLeft } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useRef } from "react";
import { Link } from "@/components/ui/link";
import { replaceQuery } from "@/components/ui/query";
import { ScrollRow } from "@/components/ui/scroll-row";
import { groupBy } from "@/lib/platform/base/lists";
import { useEditor } from "../draft/editor-context";
import {
  FILE_SECTIONS,
  goTo,
  isFileSection,
  sectionOf,
  TOOL_SECTIONS,
  useWhereabouts,
  VIEWS,
  type Section,
} from "../draft/sections";
import { ProblemMark } from "../fields/problem-list";
import { DraftCount } from "../team-drafts/drafts-panel";

/** The server renders the page's header, which depends on the module whose section is open. */
function useHeaderOf(page: string | undefined) {
  const router = useRouter();
  const rendered = useRef(page);
  useEffect(() => {
    if (rendered.current !== page) router.refresh();
    rendered.current = page;
  }, [page, router]);
}

export function SectionNav() {
  const t = useTranslations("editor");
  const anyText = useTranslations();
  const { section: own, module, view } = useWhereabouts();
  const { modules, problems: found } = useEditor();
  const current = module?.id ?? own;
  const problems = groupBy(found, (problem): string => sectionOf(problem, modules));
  // A module with a tab among the admin pages has no second one here.
  const page = module?.owner.page;
  useHeaderOf(page);
  const siblings = modules
    .filter(({ owner }) => owner.page === page)
    .map(({ id, title }) => [id, anyText(title)] as const);
  const titled = (section: Section) => [section, t(`section.${section}`)] as const;
  const tabs = page
    ? siblings
    : [...FILE_SECTIONS.map(titled), ...siblings, ...TOOL_SECTIONS.map(titled)];
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-3">
      {page && (
        <Link href={page} className="button pl-2">
          <ChevronLeft size={18} /> {t("backToModule")}
        </Link>
      )}
      {tabs.length > 1 && (
        <ScrollRow
          position={current}
          aria-label={t("sections")}
          className="max-w-full border-b border-seam"
        >
          {tabs.map(([section, title]) => (
            <button
              key={section}
              type="button"
              aria-current={section === current ? "page" : undefined}
              onClick={() => goTo(section)}
              className={`relative flex min-h-10 cursor-pointer items-center gap-1 border-b-2 border-transparent px-2 text-sm font-bold whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:border-accent aria-[current]:text-ink ${section === TOOL_SECTIONS[0] ? "ml-2" : ""}`}
            >
              {title}
              {/* The mark takes no room, or a typo would wrap the row and move the form. */}
              <span className="absolute top-0 right-0 *:size-3">
                <ProblemMark problems={problems.get(section)} />
              </span>
              {section === "drafts" && <DraftCount />}
            </button>
          ))}
        </ScrollRow>
      )}
      {(module ? module.Form : isFileSection(own)) && (
        <div role="group" aria-label={t("views")} className="segmented">
          {VIEWS.map((one) => (
            <button
              key={one}
              type="button"
              aria-current={one === view || undefined}
              onClick={() => replaceQuery({ view: one, line: null })}
              className="cursor-pointer"
            >
              {one === "yaml" && module?.file.name.endsWith(".json") ? "JSON" : t(`view.${one}`)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
