import { groupsInUse } from "@/lib/modules/goods/market/materials";
import { pageContext } from "@/module-kit/pages";
import { Select } from "@/module-kit/ui";

/** Shown only on a network whose servers are in several groups. An order needs one of them. */
export async function GroupField({ group, isNeeded }: { group?: string; isNeeded: boolean }) {
  const { db, t } = await pageContext();
  const groups = await groupsInUse(db);
  if (groups.length < 2) return null;
  const named = (one: string) => t("goods.summary.group", { group: one });
  const options = groups.map(
    (one, index) => [isNeeded && index === 0 ? "" : one, named(one)] as const,
  );
  return (
    <Select
      name="group"
      label={t("goods.pages.group")}
      defaultValue={group}
      options={isNeeded ? options : [["", t("goods.pages.anyGroup")], ...options]}
    />
  );
}
