import { useTranslations } from "next-intl";
import { Fragment } from "react";
import { changedFiles } from "@/lib/content/config/draft";
import { fileNameOf, withOnly } from "@/lib/content/config/file-names";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import { useEditor } from "../draft/editor-context";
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

/** The diff between two versions, leaving out the files of modules that are turned off. */
export function VersionsDiff({ before, after }: { before: ConfigTexts; after: ConfigTexts }) {
  const shown = useEditor().modules.map(({ file }) => file.name);
  return <FilesDiff before={withOnly(shown, before)} after={withOnly(shown, after)} />;
}
