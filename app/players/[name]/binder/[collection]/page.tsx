import { ChevronLeft } from "lucide-react";
import { BinderFilters } from "@/components/binder/binder-filters";
import { BinderPages } from "@/components/binder/binder-pages";
import { filterIn } from "@/components/binder/binder-query";
import { cardDetails } from "@/components/binder/card-details";
import { CollectionSources } from "@/components/binder/collection-sources";
import { CollectionTabs } from "@/components/binder/collection-tabs";
import { binderMetadata } from "@/components/binder/open-binder";
import { batchView } from "@/components/binder/pocket-view";
import { EditionSwitch, LayoutSwitch } from "@/components/binder/switches";
import { FollowPlayer } from "@/components/players/follow-player";
import { binderPath } from "@/components/players/paths";
import { Celebration } from "@/components/progression/celebration";
import { GoalTrack } from "@/components/progression/goal-track";
import { pageContext } from "@/components/shell/page-context";
import { DidYouMean } from "@/components/ui/did-you-mean";
import { Link } from "@/components/ui/link";
import { styled, styledLines } from "@/components/ui/markup";
import { Messages } from "@/components/ui/messages";
import { EmptyState, PageHeader } from "@/components/ui/page";
import { withQuery } from "@/components/ui/query";
import { QueryLink } from "@/components/ui/query-link";
import { serialize } from "@/components/ui/serialized";
import { StyledText } from "@/components/ui/styled-text";
import { CARDS_PER_PAGE } from "@/lib/core/binder/layouts";
import { nameableMobs, namesNear, pocketsMatching, pocketsOf } from "@/lib/core/binder/pockets";
import { progressOf } from "@/lib/core/binder/rules";
import { shownName } from "@/lib/core/players/names";
import { collectionGoals } from "@/lib/core/progression/achievements";
import { naming } from "@/lib/platform/i18n/elision";
import { findCollection, loadCollection, type Props } from "./load";

export async function generateMetadata(props: Props) {
  const { binder, group } = await findCollection(props);
  return binderMetadata(binder, group);
}

export default async function CollectionPage(props: Props) {
  const { binder, groups, group, layout, query } = await loadCollection(props);
  const { catalog, owner, isMine, look } = binder;
  const { holo } = look;
  const { t, locale } = await pageContext();

  const pockets = pocketsOf(catalog, group, look, layout);
  const filter = filterIn(query);
  const shown = pocketsMatching(catalog, group, look, layout, filter);
  const detailAt = shown.findIndex(({ card }) => card !== null && card.id === query.card);
  const details = detailAt < 0 ? null : await cardDetails(binder, group, pockets, query.card);
  const asked =
    query.at ?? (details ? detailAt + 1 : ((query.page ?? 1) - 1) * CARDS_PER_PAGE[layout] + 1);
  const index = Math.min(asked, shown.length) - 1;
  const { q, show, rarity } = query;
  const named = { player: owner.uuid, collection: group.id, layout, holo: holo ? 1 : null };
  const source = { query: withQuery("", { ...named, q, show, rarity }), layout, holo };
  const edition = holo ? "?holo=1" : "";

  return (
    <FollowPlayer params={props.params}>
      <Messages only={["binder"]}>
        <div>
          <Link
            href={(isMine ? "/binder" : binderPath(owner)) + edition}
            className="-ml-1 inline-flex items-center text-sm font-bold text-muted hover:text-ink"
          >
            <ChevronLeft size={18} />{" "}
            {isMine ? t("binder.mine") : t("binder.of", naming(shownName(owner)))}
          </Link>
          <PageHeader
            title={<StyledText text={styled(group.name)} />}
            lead={
              group.description.length > 0 && <StyledText text={styledLines(group.description)} />
            }
          >
            <div className="w-160 max-w-full">
              <GoalTrack
                owner={owner.uuid}
                progress={progressOf(group, look.owner, holo)}
                goals={collectionGoals(catalog, group, look.owner, holo)}
                holo={holo}
              />
            </div>
          </PageHeader>
        </div>
        {isMine && <Celebration player={owner} />}
        <div className="flex flex-wrap justify-between gap-2">
          <BinderFilters filter={filter} />
          <EditionSwitch holo={holo} />
          <LayoutSwitch current={layout} at={index + 1} />
        </div>
        <div className="max-sm:-mx-3">
          <CollectionTabs
            groups={serialize(groups.map(({ id, name }) => ({ id, name: styled(name) })))}
            current={group.id}
            handle={owner.handle}
          />
          <div className="leather px-3.5 pt-4 pb-6 sm:p-6 sm:pb-7">
            {shown.length > 0 ? (
              <BinderPages
                source={source}
                batch={serialize(batchView(catalog, shown, { layout, holo, index }))}
                index={index}
                total={shown.length}
                groupName={styled(group.name)}
                details={details}
              />
            ) : (
              <div className="sheet">
                <EmptyState
                  title={t("binder.noMatch")}
                  lead={pockets.some(({ card }) => !card) && t("binder.noMatchHint")}
                >
                  <DidYouMean names={namesNear(pockets, filter.search)} />
                  <QueryLink set={{ q: null, show: null, rarity: null }} className="button">
                    {t("common.clearFilters")}
                  </QueryLink>
                </EmptyState>
              </div>
            )}
          </div>
        </div>
        <CollectionSources
          locale={locale}
          catalog={catalog}
          group={group}
          mobs={nameableMobs(group, pockets)}
        />
      </Messages>
    </FollowPlayer>
  );
}
