import { pageContext } from "@/components/shell/page-context";
import { SelectField } from "@/components/ui/fields";
import { isMoneyKind } from "@/lib/contracts/protocol/money";
import { operationKinds } from "@/lib/contracts/protocol/operations";

/** What the page shows when the URL names no kind. */
type Unset = "exchanges" | "all";

export async function kindOptions(unset: Unset) {
  const { t, catalog } = await pageContext();
  const kinds = operationKinds().filter(
    (kind) => (kind !== "transfer" && !isMoneyKind(kind)) || catalog.settings.money.enabled,
  );
  return [
    ["", t(`log.${unset}`)] as const,
    ...(unset === "all" ? [] : [["all", t("log.all")] as const]),
    ...kinds.map((kind) => [kind, t(`log.kinds.${kind}`)] as const),
  ];
}

export async function KindSelect({ value, unset }: { value: string | undefined; unset: Unset }) {
  const { t } = await pageContext();
  const options = await kindOptions(unset);
  return <SelectField name="kind" label={t("log.kind")} defaultValue={value} options={options} />;
}
