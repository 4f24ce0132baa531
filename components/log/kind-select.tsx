import { pageContext } from "@/components/shell/page-context";
import { SelectField } from "@/components/ui/fields";
import { isMoneyKind } from "@/lib/contracts/protocol/money";
import { operationKinds, type LogScope } from "@/lib/contracts/protocol/operations";

export async function kindOptions() {
  const { t, catalog } = await pageContext();
  return operationKinds()
    .filter((kind) => (kind !== "transfer" && !isMoneyKind(kind)) || catalog.settings.money.enabled)
    .map((kind) => [kind, t(`log.kinds.${kind}`)] as const);
}

interface Props {
  value: string | undefined;
  /** What the page shows when the URL names no kind. */
  unset: Exclude<LogScope, "deals">;
}

export async function KindSelect({ value, unset }: Props) {
  const { t } = await pageContext();
  const options = [
    ["", t(`log.${unset}`)] as const,
    ...(unset === "all" ? [] : [["all", t("log.all")] as const]),
    ...(await kindOptions()),
  ];
  return <SelectField name="kind" label={t("log.kind")} defaultValue={value} options={options} />;
}
