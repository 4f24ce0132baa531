import { useTranslations } from "next-intl";
import { changedFiles } from "@/lib/config/draft";
import { fileNameOf } from "@/lib/config/file-names";
import type { ConfigTexts } from "@/lib/config/load-config";
import { FileDiff } from "../file-diff";

export function FilesDiff({ before, after }: { before: ConfigTexts; after: ConfigTexts }) {
  const t = useTranslations("diff");
  const names = changedFiles(before, after);
  if (names.length === 0) return <p className="text-sm text-muted">{t("sameLines")}</p>;
  return names.map((name) => (
    <FileDiff key={name} name={fileNameOf(name)} before={before[name]} after={after[name]} />
  ));
}
