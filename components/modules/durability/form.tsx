import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { FILE_NAME } from "@/lib/modules/durability/settings";
import { useEditor } from "@/module-kit/editor";
import { EmptyState, Link, Notice, replaceQuery } from "@/module-kit/ui";
import { CategoryTree } from "./category-tree";
import { ItemSection } from "./item-section";
import { StandingLabel } from "./standing";
import { TooltipSettings } from "./tooltip-settings";
import { useDurabilityFile } from "./use-file";
import { useServers } from "./use-servers";

const PARTS = ["categories", "items"] as const;

function Unreadable() {
  const t = useTranslations("durability");
  const fault = useEditor().problems.find(({ file }) => file === FILE_NAME);
  return (
    <EmptyState title={t("unreadable")} lead={fault?.message}>
      <button
        type="button"
        className="button"
        onClick={() => replaceQuery({ view: "yaml", line: fault?.line })}
      >
        {t("openJson")}
      </button>
    </EmptyState>
  );
}

export function DurabilityForm() {
  const t = useTranslations("durability");
  const file = useDurabilityFile();
  const known = useServers();
  const part = useSearchParams().get("id") === "items" ? "items" : "categories";
  if (!file.reading.root) return <Unreadable />;
  const source = known.servers?.find(({ hasEdit }) => hasEdit);
  return (
    <div className="grid grid-cols-1 gap-4">
      <ul className="grid grid-cols-1 gap-2 *:bg-panel empty:hidden">
        {!file.exists && (
          <Notice
            tone={source ? "warning" : "off"}
            action={
              source && (
                <Link href="/admin/durability" className="button">
                  {t("seeServers")}
                </Link>
              )
            }
          >
            {source ? t("startFromServer", { server: source.name }) : t("noFile")}
          </Notice>
        )}
        {file.reading.isOld && (
          <Notice
            tone="warning"
            action={
              <button type="button" className="button" onClick={() => file.change({})}>
                {t("convert")}
              </button>
            }
          >
            {t("problems.old")}
          </Notice>
        )}
      </ul>
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
        <div role="group" aria-label={t("module.name")} className="segmented">
          {PARTS.map((one) => (
            <button
              key={one}
              type="button"
              aria-current={one === part || undefined}
              className="cursor-pointer"
              onClick={() => replaceQuery({ id: one })}
            >
              {t(`${one}.title`)}
            </button>
          ))}
        </div>
        <ul aria-label={t("servers.title")} className="flex flex-wrap gap-x-5 text-sm">
          {known.servers?.map(({ id, name, standing }) => (
            <li key={id}>
              <Link
                href="/admin/durability"
                className="flex flex-wrap gap-x-2 py-1 hover:underline"
              >
                <b>{name}</b> <StandingLabel standing={standing} />
              </Link>
            </li>
          ))}
        </ul>
      </div>
      {part === "items" ? (
        <ItemSection file={file} known={known} />
      ) : (
        <div className="grid grid-cols-1 items-start gap-4 @5xl:grid-cols-[minmax(0,1fr)_18rem]">
          <CategoryTree file={file} />
          <TooltipSettings file={file} />
        </div>
      )}
    </div>
  );
}
