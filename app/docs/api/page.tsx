import { FileJson } from "lucide-react";
import { getTranslations } from "next-intl/server";
import { code } from "@/components/reference/code";
import { RouteIndex } from "@/components/reference/route-index";
import { titled } from "@/components/shell/titled";
import { SearchField } from "@/components/ui/fields";
import { FilterForm } from "@/components/ui/filter-form";
import { PageHeader } from "@/components/ui/page";
import { searchParam, type SearchParams } from "@/components/ui/search-params";
import { currentSite } from "@/lib/platform/site/site";

const BASICS = ["key", "retries", "refusals", "assets"] as const;

export const generateMetadata = titled("apiDocs.title");

export default async function ApiPage({ searchParams }: { searchParams: SearchParams }) {
  const t = await getTranslations("apiDocs");
  const search = searchParam.parse((await searchParams).q);
  const address = `${currentSite().siteUrl}/api/v1`;
  return (
    <>
      <PageHeader title={t("title")} lead={t.rich("lead", { address, code })}>
        <FilterForm className="w-64 max-w-full">
          <SearchField label={t("search")} defaultValue={search} />
        </FilterForm>
        <a href="/api/v1/openapi.json" download className="button">
          <FileJson size={16} /> OpenAPI
        </a>
      </PageHeader>
      {!search && (
        <dl className="grid grid-cols-1 gap-3 text-sm sm:grid-cols-2">
          {BASICS.map((topic) => (
            <div key={topic} className="panel p-4">
              <dt className="mb-1 font-extrabold">{t(`basics.${topic}.title`)}</dt>
              <dd className="text-muted">{t.rich(`basics.${topic}.text`, { code })}</dd>
            </div>
          ))}
        </dl>
      )}
      <RouteIndex search={search} />
    </>
  );
}
