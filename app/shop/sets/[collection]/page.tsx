import { notFound } from "next/navigation";
import { fundsIn } from "@/components/cards/wallet";
import { collectionPath } from "@/components/players/paths";
import { belongingsOf, pageContext } from "@/components/shell/page-context";
import { SetBasket } from "@/components/shop/sets/set-basket";
import { Link } from "@/components/ui/link";
import { styled } from "@/components/ui/markup";
import { Messages } from "@/components/ui/messages";
import { EmptyState } from "@/components/ui/page";
import type { SearchParams } from "@/components/ui/search-params";
import { StyledText } from "@/components/ui/styled-text";
import { currenciesOf } from "@/lib/content/catalog/catalog";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { progressOf } from "@/lib/core/binder/rules";
import { mayKnowGroup } from "@/lib/core/players/visibility";
import { findSources, planIn } from "@/lib/link/finish-set/plan-set";
import { MAX_SET_LINES } from "@/lib/platform/base/limits";
import { CurrencyChoice } from "./currency-choice";
import { PlanRules } from "./plan-rules";
import { planLines } from "./plan-view";
import { Unavailable } from "./unavailable";

interface Props {
  params: Promise<{ collection: string }>;
  searchParams: SearchParams;
}

export default async function FinishSetPage({ params, searchParams }: Props) {
  const player = await playerOrSignIn();
  const [{ db, now, t, catalog }, { vault, holdings }, { collection }, query] = await Promise.all([
    pageContext(),
    belongingsOf(player.uuid),
    params,
    searchParams,
  ]);
  // Next.js passes `collection` percent-encoded in some cases and decoded in others.
  const group = [...catalog.groups.values()].find(({ id }) =>
    [id, encodeURIComponent(id)].includes(collection),
  );
  if (!group || !mayKnowGroup(holdings, group)) notFound();

  const sourced = await findSources(db, catalog, now, {
    player: player.uuid,
    collection: group.id,
  });
  const plans = currenciesOf(catalog).map((currency) => ({
    currency,
    plan: planIn(currency, sourced),
  }));
  // Only the player switches to money, even when dust would buy nothing.
  const currency = currenciesOf(catalog).find((one) => one === query.currency) ?? "dust";
  const plan = planIn(currency, sourced);
  const hasChoice = plans.some((one) => one.currency !== currency && one.plan.lines.length > 0);
  const binder = collectionPath(player, group.id);
  return (
    <Messages only={["sets", "market"]}>
      <header className="flex flex-wrap items-center justify-between gap-3">
        <div className="min-w-0">
          <h2 className="text-xl sm:text-3xl">
            <Link href={binder} className="hover:underline">
              <StyledText text={styled(group.name)} />
            </Link>
          </h2>
          <p className="text-sm text-muted">
            {t("sets.progress", { ...progressOf(group, holdings, false), missing: sourced.length })}
          </p>
        </div>
        {hasChoice && <CurrencyChoice plans={plans} chosen={currency} />}
      </header>
      {plan.deferred > 0 && (
        <p className="panel px-4 py-2.5 text-sm">
          {t("sets.deferred", { max: MAX_SET_LINES, count: plan.deferred })}
        </p>
      )}
      <SetBasket
        key={group.id}
        collection={group.id}
        currency={currency}
        lines={await planLines(plan)}
        funds={fundsIn(catalog, vault)}
        missing={sourced.length}
      />
      <Unavailable assets={plan.unavailable} searchParams={searchParams} />
      {sourced.length > 0 ? (
        <PlanRules group={group} />
      ) : (
        <EmptyState title={t("sets.complete")}>
          <div className="flex flex-wrap justify-center gap-2">
            <Link href={binder} className="button button-primary">
              {t("sets.toBinder")}
            </Link>
            <Link href="/shop/sets" className="button">
              {t("sets.another")}
            </Link>
          </div>
        </EmptyState>
      )}
    </Messages>
  );
}
