import type { ReactNode } from "react";
import { Amount } from "@/components/cards/amount";
import { StackText } from "@/components/cards/stack-chip";
import { staffPath } from "@/components/players/paths";
import { PlayerLink } from "@/components/players/player-link";
import { pageContext } from "@/components/shell/page-context";
import { decideDelivery, decideDeposit } from "@/components/staff/actions";
import { ReasonForm } from "@/components/staff/reason-form";
import { DialogButton } from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import type { CommandAction } from "@/components/ui/use-command";
import { deliveryDecision, depositDecision } from "@/lib/contracts/protocol/deliveries";
import { isMoneyKind } from "@/lib/contracts/protocol/money";
import type { UndecidedDelivery, UndecidedDeposit } from "@/lib/core/deliveries/queries";

interface CaseProps {
  id: string | number;
  player: UndecidedDelivery["player"];
  at: Date;
  source: ReactNode;
  subject: ReactNode;
  action: CommandAction;
  decisions: { decision: string; text: string; effect: string }[];
  /** Explains why staff must decide this case. */
  children: ReactNode;
}

async function Case({ id, player, at, source, subject, action, decisions, children }: CaseProps) {
  const { when } = await pageContext();
  const summary = (
    <div className="flex flex-wrap items-center gap-x-2">
      <PlayerLink player={player} href={staffPath(player)} />
      {subject}
    </div>
  );
  return (
    <li>
      <div className="flex justify-between gap-x-3 text-xs text-muted max-sm:w-full sm:grid sm:w-40">
        <time dateTime={at.toISOString()}>{when(at)}</time>
        {source}
      </div>
      <div className="grid min-w-0 flex-1 basis-72 gap-1">
        {summary}
        {children}
      </div>
      <div className="flex flex-wrap gap-1.5">
        {decisions.map(({ decision, text, effect }) => (
          <DialogButton key={decision} text={text} title={text} className="px-3">
            <ReasonForm action={action} input={{ id, decision }} submit={text}>
              {summary}
              <p className="text-sm text-muted">{effect}</p>
            </ReasonForm>
          </DialogButton>
        ))}
      </div>
    </li>
  );
}

function causeOf({ state, reason }: UndecidedDelivery) {
  if (state === "claimed") return "silent";
  if (reason === "unconfirmed" || reason === "restored" || reason === "unsafe_name") return reason;
  if (state === "failed") return reason === "not_allowed" ? "notAllowed" : "refused";
  if (reason === "refused") return "erred";
  return reason === "rolled_back" ? "rolledBack" : "interrupted";
}

interface DeliveryProps {
  delivery: UndecidedDelivery;
  /** A module's item in full, so that staff can recognise it in an inventory. */
  details: ReactNode;
}

export async function DeliveryCase({ delivery, details }: DeliveryProps) {
  const { t, view } = await pageContext();
  const { id, kind, player, asset, amount, text, detail, server, updatedAt } = delivery;
  const choices = isMoneyKind(kind)
    ? (["delivered", "cancel"] as const).map((one) => [one, `deciding.${kind}.${one}`] as const)
    : deliveryDecision.shape.decision.options.map(
        (one) => [one, `deciding.${kind}.${one}`] as const,
      );
  return (
    <Case
      id={id}
      player={player}
      at={updatedAt}
      source={<span className="truncate">{server}</span>}
      subject={
        asset ? (
          <StackText item={view(asset)} amount={amount ?? 1} />
        ) : isMoneyKind(kind) ? (
          <>
            {t(`money.kinds.${kind}`)} <Amount currency="money" value={amount ?? 0} />
          </>
        ) : (
          <code className="rounded bg-night px-1.5 py-0.5 text-xs wrap-anywhere">{text}</code>
        )
      }
      action={decideDelivery}
      decisions={choices.map(([decision, key]) => ({
        decision,
        text: t(`${key}.text`),
        effect: t(`${key}.effect`),
      }))}
    >
      <p className="text-muted">{t(`deciding.causes.${causeOf(delivery)}`)}</p>
      {details && <div className="max-w-80">{details}</div>}
      {detail && (
        <p className="border-l-2 border-seam pl-2 font-mono text-xs wrap-anywhere text-muted">
          {detail.replace(/§./g, "")}
        </p>
      )}
    </Case>
  );
}

export async function DepositCase({ deposit }: { deposit: UndecidedDeposit }) {
  const { t, view } = await pageContext();
  const { id, player, asset, amount, reason, at } = deposit;
  return (
    <Case
      id={id}
      player={player}
      at={at}
      source={
        <Link href={`/staff/trades/${id}`} className="link">
          {t("binder.number", { number: String(id) })}
        </Link>
      }
      subject={<StackText item={view(asset)} amount={amount} />}
      action={decideDeposit}
      decisions={depositDecision.shape.decision.options.map((decision) => ({
        decision,
        text: t(`deciding.deposit.${decision}.text`),
        effect: t(`deciding.deposit.${decision}.effect`),
      }))}
    >
      <p className="text-muted">{t(`deciding.causes.${reason}`)}</p>
    </Case>
  );
}
