import type { ReactNode } from "react";
import { depositsInDoubt, waitingClaims } from "@/lib/modules/goods/custody/waiting";
import { nameOf } from "@/lib/modules/goods/market/summary";
import type { StackLook } from "@/lib/modules/goods/stack/look";
import { cancelDelivery } from "@/module-kit/market";
import { pageContext } from "@/module-kit/pages";
import { CommandButton, Section } from "@/module-kit/ui";
import { Slot } from "../tooltip/slot";

interface RowProps {
  look: StackLook | null;
  amount: number;
  name: string;
  why: string;
  children?: ReactNode;
}

function Row({ look, amount, name, why, children }: RowProps) {
  return (
    <li className="flex-nowrap! gap-x-3! px-3!">
      {look && <Slot look={look} count={amount} />}
      <span className="grid min-w-0 flex-1 leading-tight">
        <b className="truncate">{name}</b>
        <span className="text-xs text-muted">{why}</span>
      </span>
      {children}
    </li>
  );
}

/** What is neither in the vault nor in the game: claims on their way, and deposits in doubt. */
export async function Waiting({ player, isFrozen }: { player: string; isFrozen: boolean }) {
  const { db, t, locale } = await pageContext();
  const [claims, doubts] = await Promise.all([
    waitingClaims(db, player),
    depositsInDoubt(db, player),
  ]);
  return (
    <>
      {doubts.length > 0 && (
        <Section title={t("goods.pages.inDoubt")}>
          <ul className="rows">
            {doubts.map(({ id, state, look, amount }) => (
              <Row
                key={id}
                {...{ look, amount }}
                name={look ? nameOf(look, locale) : t("goods.pages.unreadable")}
                why={t(state === "doubted" ? "goods.pages.doubted" : "goods.pages.uncertain")}
              />
            ))}
          </ul>
        </Section>
      )}
      {claims.length > 0 && (
        <Section title={t("goods.pages.onItsWay")}>
          <ul tabIndex={0} className="rows max-h-96 overflow-y-auto">
            {claims.map(({ id, state, look, amount, why, servers }) => {
              const name = nameOf(look, locale);
              const isPending = state === "pending";
              const reason =
                isFrozen && isPending
                  ? t("deliveries.advice.frozen")
                  : t(`goods.waits.${why}`, { servers: servers.join(", ") });
              return (
                <Row key={id} {...{ look, amount, name }} why={reason}>
                  {isPending && (
                    <CommandButton
                      action={cancelDelivery}
                      input={{ id }}
                      label={t("goods.pages.cancelClaim", { item: `${amount} × ${name}` })}
                      done={t("deliveries.cancelled")}
                      className="min-h-9 px-2.5"
                    >
                      {t("common.cancel")}
                    </CommandButton>
                  )}
                </Row>
              );
            })}
          </ul>
        </Section>
      )}
    </>
  );
}
