import type { ReactNode } from "react";
import { LoggedStack } from "@/components/log/flow";
import { pageContext } from "@/components/shell/page-context";
import { DialogButton } from "@/components/ui/dialog";
import type { LoggedOperation } from "@/lib/admin/moderation/log";
import { amountIn, type ReversalPlan } from "@/lib/admin/moderation/reversal-rules";
import { movesNothing, previewReversal } from "@/lib/admin/moderation/reverse-operation";
import { shownName } from "@/lib/core/players/names";
import { moduleKindOf, type Stack } from "@/lib/platform/base/asset";
import { reverse } from "./actions";
import { ReasonForm } from "./reason-form";

function Effect({ label, lines }: { label: string; lines: ReactNode[] }) {
  if (lines.length === 0) return null;
  return (
    <>
      <dt className="text-muted">{label}</dt>
      <dd className="grid gap-1">
        {lines.map((line, index) => (
          <span key={index}>{line}</span>
        ))}
      </dd>
    </>
  );
}

type Player = LoggedOperation["parties"][number]["player"];

async function PlayerEffects({ plan, player }: { plan: ReversalPlan; player: Player }) {
  const { t } = await pageContext();
  const stack = ({ asset, amount }: Stack) => <LoggedStack asset={asset} amount={amount} />;
  const described = (what: string, held: Stack) => (
    <>
      {what} <span className="inline-block">{stack(held)}</span>
    </>
  );
  const own = <Row extends { player: string; amount: number }>(rows: Row[]) =>
    rows.filter((row) => row.player === player.uuid && row.amount > 0);
  const moved = (way: "from" | "to") =>
    plan.moves.filter((move) => move[way].player === player.uuid && move.amount > 0).map(stack);
  const claimed = own(plan.claimed).filter(({ asset }) => !moduleKindOf(asset));
  const unreturned = own(plan.shortfall).filter(({ asset }) => moduleKindOf(asset));
  const created = own(plan.shortfall).filter(({ asset }) => !moduleKindOf(asset));
  const gone = own(created.map((row) => ({ ...row, amount: row.amount - amountIn(claimed, row) })));
  return (
    <section aria-label={shownName(player)} className="grid gap-2 rounded-lg bg-night p-3 text-sm">
      <h3 className="font-extrabold wrap-anywhere">{shownName(player)}</h3>
      <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-3 gap-y-1">
        <Effect label={t("staff.reversal.gets")} lines={moved("to")} />
        <Effect label={t("staff.reversal.gives")} lines={moved("from")} />
        <Effect
          label={t("staff.reversal.ended")}
          lines={own(plan.recalls).map((hold) =>
            // The amount that a bid holds is its secret maximum.
            hold.kind === "bid"
              ? t("staff.reversal.holds.bid", { id: hold.id })
              : described(t(`staff.reversal.holds.${hold.kind}`), hold),
          )}
        />
      </dl>
      {created.length > 0 && (
        <div className="grid gap-1 border-l-2 border-gold pl-3">
          <p className="font-bold text-gold">{t("staff.reversal.lost")}</p>
          {gone.map((row) => (
            <p key={row.asset}>{described(t("staff.reversal.gone"), row)}</p>
          ))}
          {claimed.map((row) => (
            <p key={row.asset}>{described(t("staff.reversal.claimed"), row)}</p>
          ))}
          {claimed.length > 0 && <p className="text-muted">{t("staff.reversal.claimedHint")}</p>}
        </div>
      )}
      {unreturned.length > 0 && (
        <div className="grid gap-1 border-l-2 border-gold pl-3">
          <p className="font-bold text-gold">{t("staff.reversal.notReturned")}</p>
          {unreturned.map((row) => (
            <p key={row.asset}>{stack(row)}</p>
          ))}
          {unreturned.some((row) => amountIn(plan.claimed, row) > 0) && (
            <p className="text-muted">{t("staff.reversal.claimedHint")}</p>
          )}
        </div>
      )}
    </section>
  );
}

interface ChoiceProps {
  operation: LoggedOperation;
  plan: ReversalPlan;
  /** What becomes of the price of the copies that cannot be recovered. */
  unrecovered?: "keptPaid" | "refunded" | undefined;
  refundInFull?: true;
}

/** The preview lists money even while money is turned off, because the reversal still moves it. */
async function Choice({ operation, plan, unrecovered, refundInFull }: ChoiceProps) {
  const { t } = await pageContext();
  const text = t(refundInFull ? "staff.reversal.inFull" : "staff.reverse");
  return (
    <DialogButton text={text} title={text} className="button-danger">
      <ReasonForm
        action={reverse}
        input={{ operation: operation.id, acceptedShortfall: plan.shortfall, refundInFull }}
        submit={text}
      >
        {operation.parties.map(({ player }) => (
          <PlayerEffects key={player.uuid} plan={plan} player={player} />
        ))}
        {unrecovered && <p className="text-sm text-gold">{t(`staff.reversal.${unrecovered}`)}</p>}
        <p className="text-sm text-muted">{t("staff.reverseHint")}</p>
      </ReasonForm>
    </DialogButton>
  );
}

/** If a sale's items cannot all be recovered, staff choose which of its players bears the loss. */
export async function ReverseButton({ operation }: { operation: LoggedOperation }) {
  const { db, t } = await pageContext();
  const plan = await previewReversal(db, operation);
  const isLossy = plan.shortfall.some(({ asset }) => moduleKindOf(asset));
  const unrecovered = plan.unrefunded > 0 ? "keptPaid" : isLossy ? "refunded" : undefined;
  return (
    <>
      {isLossy && movesNothing(plan) ? (
        <p className="w-full text-sm text-gold">{t("staff.reversal.nothingLeft")}</p>
      ) : (
        <Choice {...{ operation, plan, unrecovered }} />
      )}
      {plan.unrefunded > 0 && (
        <Choice
          operation={operation}
          plan={await previewReversal(db, operation, true)}
          unrecovered="refunded"
          refundInFull
        />
      )}
    </>
  );
}
