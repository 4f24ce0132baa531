import { useTranslations } from "next-intl";
import { Fragment } from "react";
import { changedFiles } from "@/lib/config/draft";
import { fileNameOf } from "@/lib/config/file-names";
import type { ConfigTexts } from "@/lib/config/load-config";
import { useEditor } from "../editor/editor-context";
import { FileDiff } from "../file-diff";

export function FilesDiff({ before, after }: { before: ConfigTexts; after: ConfigTexts }) {
  const t = useTranslations("diff");
  const { modules } = useEditor();
  const names = changedFiles(before, after);
  if (names.length === 0) return <p className="text-sm text-muted">{t("sameLines")}</p>;
  return names.map((name) => {
    const texts = { before: before[name], after: after[name] };
    const Consequences = modules.find(({ file }) => file.name === name)?.Consequences;
    return (
      <Fragment key={name}>
        <FileDiff name={fileNameOf(name)} {...texts} />
        {Consequences && <Consequences {...texts} />}
      </Fragment>
    );
  });
}
