import type { ReactNode } from "react";
import { LinkButtons } from "@/components/branding/site-links";
import { CountBadge } from "@/components/cards/item-tile";
import { Wallet } from "@/components/cards/wallet";
import { Listings } from "@/components/market/listings";
import { collectionPath, profilePath } from "@/components/players/paths";
import { ObjectiveCard } from "@/components/progression/objective-card";
import { RewardPreview } from "@/components/progression/rewards";
import { belongingsOf, pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { styled } from "@/components/ui/markup";
import { Messages } from "@/components/ui/messages";
import { PageHeader, Section } from "@/components/ui/page";
import { ProgressBar } from "@/components/ui/progress-bar";
import { StyledText, textOf } from "@/components/ui/styled-text";
import { openables } from "@/lib/content/catalog/catalog";
import type { Player } from "@/lib/core/players/queries";
import { cardsLeft, collectionGoals } from "@/lib/core/progression/achievements";
import { loadEarned } from "@/lib/core/progression/earned";
import { objectivesOf } from "@/lib/core/progression/objectives";
import { browseListings } from "@/lib/features/market/listing-queries";
import { sum } from "@/lib/platform/base/lists";
import { PastEvents } from "./past-events";
import { RunningEvents } from "./running-events";

const PACKS_SHOWN = 4;
const OBJECTIVES_SHOWN = 3;
const LISTINGS_SHOWN = 6;

async function PacksToOpen({ player }: { player: Player }) {
  const [{ t, view, catalog }, { vault }] = await Promise.all([
    pageContext(),
    belongingsOf(player.uuid),
  ]);
  const stacks = openables(catalog)
    .map(({ asset }) => ({ item: view(asset), amount: vault.get(asset) ?? 0 }))
    .filter(({ amount }) => amount > 0);
  const count = sum(stacks.map(({ amount }) => amount));
  return (
    <Section
      title={t("home.toOpen", { count })}
      lead={count === 0 && t("vault.noPacksHint")}
      className="leather p-6"
    >
      <div className="flex flex-wrap gap-4 empty:hidden max-sm:[--zoom:1]">
        {stacks.slice(0, PACKS_SHOWN).map(({ item, amount }) => (
          <span key={item.asset} className="relative">
            <img src={item.art} alt={textOf(item.name)} className="card-art" />
            <CountBadge count={amount} />
          </span>
        ))}
      </div>
      <Link
        href={count > 0 ? "/vault" : "/shop"}
        className={`button justify-self-start ${count > 0 ? "button-primary" : ""}`}
      >
        {t(count > 0 ? "home.openPacks" : "shop.title")}
      </Link>
    </Section>
  );
}

async function NextMilestone({ player }: { player: Player }) {
  const { db, t, format, catalog } = await pageContext();
  const [{ holdings }, hasEarned] = await Promise.all([
    belongingsOf(player.uuid),
    loadEarned(db, player.uuid),
  ]);
  const [goal] = [...catalog.groups.values()]
    .filter((group) => !group.event)
    .flatMap((group) => collectionGoals(catalog, group, holdings, false))
    .filter((one) => cardsLeft(one) > 0 && !hasEarned(one))
    .sort((a, b) => cardsLeft(a) - cardsLeft(b));
  return (
    <Section title={t("home.next")} lead={!goal && t("home.noNext")} className="leather p-6">
      {goal && (
        <>
          <Link
            href={collectionPath(player, goal.subject)}
            className="text-2xl font-extrabold hover:underline"
          >
            <StyledText text={styled(goal.group?.name ?? "")} /> ·{" "}
            {format.number(goal.percent / 100, { style: "percent" })}
          </Link>
          <ProgressBar
            label={t("home.next")}
            value={goal.progress.found}
            total={goal.progress.total}
            marks={[goal.percent]}
            note={t("rewards.left", { count: cardsLeft(goal) })}
          />
          <p className="flex flex-wrap gap-x-2 text-sm">
            <span className="text-muted">{t("objectives.reward")}</span>
            <RewardPreview reward={goal.reward} group={goal.group} />
          </p>
        </>
      )}
    </Section>
  );
}

async function Teaser({
  title,
  href,
  children,
}: {
  title: string;
  href: string;
  children: ReactNode;
}) {
  const { t } = await pageContext();
  return (
    <Section title={title}>
      {children}
      <Link
        href={href}
        aria-label={`${t("home.seeAll")}: ${title}`}
        className="link justify-self-end text-sm"
      >
        {t("home.seeAll")}
      </Link>
    </Section>
  );
}

export async function Dashboard({ player }: { player: Player }) {
  const { db, now, t, catalog } = await pageContext();
  const [{ vault }, objectives, listings] = await Promise.all([
    belongingsOf(player.uuid),
    objectivesOf(db, catalog, now, player.uuid),
    browseListings(db, catalog, now, { limit: LISTINGS_SHOWN }),
  ]);
  const toDoFirst = objectives
    .toSorted((a, b) => Number(a.done) - Number(b.done))
    .slice(0, OBJECTIVES_SHOWN);
  return (
    <Messages only={["market"]}>
      <PageHeader title={t("home.hello", { name: player.name })}>
        <Wallet catalog={catalog} vault={vault} />
        <Link href={profilePath(player)} className="button">
          {t("profile.mine")}
        </Link>
      </PageHeader>
      <RunningEvents player={player} />
      <div className="grid grid-cols-1 gap-5 md:grid-cols-2">
        <PacksToOpen player={player} />
        <NextMilestone player={player} />
      </div>
      <LinkButtons links={catalog.settings.web.links} />
      {toDoFirst.length > 0 && (
        <Teaser title={t("objectives.title")} href="/objectives">
          <ul className="grid gap-3 md:grid-cols-3">
            {toDoFirst.map((objective) => (
              <ObjectiveCard key={objective.id} objective={objective} />
            ))}
          </ul>
        </Teaser>
      )}
      <Teaser title={t("home.market")} href="/market">
        <Listings rows={listings.rows} empty={<p className="text-muted">{t("market.none")}</p>} />
      </Teaser>
      <PastEvents player={player} />
    </Messages>
  );
}
