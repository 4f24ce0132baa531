import { pageContext } from "@/components/shell/page-context";
import { SelectField } from "@/components/ui/fields";
import { isMoneyKind } from "@/lib/contracts/protocol/money";
import { operationKinds } from "@/lib/contracts/protocol/operations";

/** `unset` is what the page shows when the URL names no kind. */
export async function KindSelect({
  value,
  unset,
}: {
  value: string | undefined;
  unset: "exchanges" | "all";
}) {
  const { t, catalog } = await pageContext();
  const kinds = operationKinds().filter(
    (kind) => (kind !== "transfer" && !isMoneyKind(kind)) || catalog.settings.money.enabled,
  );
  return (
    <SelectField
      name="kind"
      label={t("log.kind")}
      defaultValue={value}
      options={[
        ["", t(`log.${unset}`)],
        ...(unset === "all" ? [] : [["all", t("log.all")] as const]),
        ...kinds.map((kind) => [kind, t(`log.kinds.${kind}`)] as const),
      ]}
    />
  );
}
