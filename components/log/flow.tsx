import { StackText } from "@/components/cards/stack-chip";
import { pageContext } from "@/components/shell/page-context";
import type { Stack } from "@/lib/platform/base/asset";

/**
 * An item or a sum in a log. While money is turned off, a sum of money is mentioned without its
 * amount.
 */
export async function LoggedStack({ asset, amount }: Stack) {
  const { t, view, loadViews, catalog } = await pageContext();
  if (asset === "money" && !catalog.settings.money.enabled)
    return <span className="italic">{t("inbox.hiddenSum")}</span>;
  await loadViews([asset]);
  return <StackText item={view(asset)} amount={amount} />;
}

interface Props {
  label: string;
  stacks: readonly Stack[];
  /** How many stacks to name. The rest are shown as a count. */
  limit?: number;
}

/** Things that moved one way, such as "gave 2 × Cow". Nothing is shown if there are none. */
export async function Flow({ label, stacks, limit = 4 }: Props) {
  const { t } = await pageContext();
  if (stacks.length === 0) return null;
  return (
    <span className="inline-flex flex-wrap items-center gap-x-2">
      <span className="text-muted">{label}</span>
      {stacks.slice(0, limit).map((stack) => (
        <LoggedStack key={stack.asset} {...stack} />
      ))}
      {stacks.length > limit && (
        <span className="text-muted">{t("log.more", { count: stacks.length - limit })}</span>
      )}
    </span>
  );
}
