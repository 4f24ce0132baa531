import { useTranslations } from "next-intl";
import { EmptyState } from "@/components/ui/page";
import { replaceQuery } from "@/components/ui/query";
import type { ConfigFile } from "@/lib/content/catalog/finding";
import { isError } from "@/lib/content/config/load-config";
import { useEditor } from "../draft/editor-context";
import { useWhereabouts } from "../draft/sections";

/** Stands in for a form whose text cannot be read. */
export function BrokenYaml({ file }: { file: ConfigFile }) {
  const t = useTranslations("editor");
  const { view } = useWhereabouts();
  const fault = useEditor().problems.find(
    (problem) => problem.file === `${file}.yml` && isError(problem),
  );
  return (
    <EmptyState title={t("brokenFile")} lead={fault?.message}>
      {view === "form" && (
        <button
          type="button"
          className="button"
          onClick={() => replaceQuery({ view: "yaml", line: fault?.line })}
        >
          {t("openYaml")}
        </button>
      )}
    </EmptyState>
  );
}
