import { pageContext } from "@/components/shell/page-context";
import { installedModules, isModuleOn } from "@/lib/core/module-api/switches";
import type { Prize } from "@/lib/platform/base/prize";

/**
 * The wording of a prize in the inbox and the history. Undefined if there is no prize, or if the
 * module that gave it is not installed.
 */
export async function prizeWords(prize: Prize | null) {
  const { db, t } = await pageContext();
  const giver = installedModules(db).find(({ id }) => id === prize?.module);
  if (!prize || !giver) return undefined;
  const { contest: id, title, place, withheld } = prize;
  const values = {
    module: t(`${giver.id}.module.name`),
    contest: title ? t("prizes.titled", { title }) : t("prizes.untitled", { id }),
    place: place ?? 0,
  };
  const outcome = withheld ? t("prizes.withheld", { cause: withheld }) : t("prizes.paid");
  return {
    kind: t("prizes.kind", values),
    rank: t("prizes.rank", values),
    sentence: `${t("prizes.won", values)} ${outcome}`,
    page: isModuleOn(db, giver.id) ? giver.contestPage?.(id) : undefined,
  };
}
