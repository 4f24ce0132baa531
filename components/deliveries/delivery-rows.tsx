import { Gift } from "lucide-react";
import { StackChip } from "@/components/cards/stack-chip";
import { pageContext } from "@/components/shell/page-context";
import { CommandButton } from "@/components/ui/command-form";
import { isMoneyKind } from "@/lib/contracts/protocol/money";
import { isStackKind } from "@/lib/core/deliveries/kinds";
import type { PlayerDelivery } from "@/lib/core/deliveries/queries";
import { explainWaits } from "@/lib/core/module-api/explain-waits";
import { cancel } from "./actions";
import { MoneyChip } from "./money-chip";
import { StateBadge } from "./state-badge";

/** What the player should do or expect, when the state alone does not say it. */
function adviceOn({ kind, state, reason }: PlayerDelivery, isFrozen: boolean) {
  if (reason === "recalled") return "recalled";
  if (state === "pending" && kind !== "command" && isFrozen) return "frozen";
  if (isMoneyKind(kind)) {
    if (state === "pending") return "moneyWaits";
    if (state === "uncertain") return "moneyInDoubt";
    if (reason === "insufficient_funds") return "tooPoor";
    if (reason === "unsafe_name") return "unsafeName";
    return state === "failed" ? (`${kind}_failed` as const) : null;
  }
  if (state === "pending") return reason === "inventory_full" ? "makeRoom" : "join";
  if (state === "uncertain") return reason === "rolled_back" ? "rolledBack" : "interrupted";
  if (state === "failed") return isStackKind(kind) ? "refused" : "staff";
  return state === "cancelled" && isStackKind(kind) ? "returned" : null;
}

interface Props {
  rows: readonly PlayerDelivery[];
  /** Set when the viewer owns these deliveries. The rows then show advice and Cancel buttons. */
  owner?: { uuid: string; frozen: boolean };
}

export async function DeliveryRows({ rows, owner }: Props) {
  const { db, t, locale, view, loadViews, when } = await pageContext();
  await loadViews(rows.map(({ asset }) => asset));
  const hasModuleItem = rows.some(({ kind }) => kind === "module_item");
  const explained =
    owner && !owner.frozen && hasModuleItem ? await explainWaits(db, owner.uuid, locale) : null;
  return (
    <ul className="rows">
      {rows.map((delivery) => {
        const { id, kind, state, asset, amount, server, updatedAt } = delivery;
        const advice = owner && adviceOn(delivery, owner.frozen);
        return (
          <li key={id} className="gap-x-2! gap-y-1.5!">
            <span className="flex min-w-0 flex-1 wrap-anywhere">
              {asset ? (
                <StackChip item={view(asset)} amount={amount ?? 1} />
              ) : isMoneyKind(kind) ? (
                <MoneyChip kind={kind} amount={amount ?? 0} />
              ) : (
                <span className="inline-flex items-center gap-2.5 font-bold">
                  <span className="grid size-11 place-items-center rounded-lg bg-leather text-accent">
                    <Gift size={22} />
                  </span>
                  {t("deliveries.reward")}
                </span>
              )}
            </span>
            <span className="grid justify-items-end gap-0.5 text-xs text-muted">
              <StateBadge state={state} />
              <time dateTime={updatedAt.toISOString()}>{when(updatedAt)}</time>
              {server && state !== "pending" && <span className="max-w-32 truncate">{server}</span>}
            </span>
            {advice && (
              <span className="flex w-full items-center justify-between gap-3 text-muted">
                {explained?.get(id) ?? t(`deliveries.advice.${advice}`)}
                {state === "pending" && kind !== "command" && (
                  <CommandButton
                    action={cancel}
                    input={{ id }}
                    done={t(kind === "top_up" ? "money.cancelled" : "deliveries.cancelled")}
                  >
                    {t("common.cancel")}
                  </CommandButton>
                )}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
