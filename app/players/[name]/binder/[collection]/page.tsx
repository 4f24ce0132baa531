import { ChevronLeft } from "lucide-react";
import { BinderFilters } from "@/components/binder/binder-filters";
import { BinderPages } from "@/components/binder/binder-pages";
import { CardDetail } from "@/components/binder/card-detail";
import { CardDialog } from "@/components/binder/card-dialog";
import { CollectionSources } from "@/components/binder/collection-sources";
import { CollectionTabs } from "@/components/binder/collection-tabs";
import { binderMetadata } from "@/components/binder/open-binder";
import { toPocketView } from "@/components/binder/pocket-view";
import { EditionSwitch, LayoutSwitch } from "@/components/binder/switches";
import { WithdrawButton } from "@/components/deliveries/withdraw-button";
import { FollowPlayer } from "@/components/players/follow-player";
import { binderPath } from "@/components/players/paths";
import { Celebration } from "@/components/progression/celebration";
import { GoalTrack } from "@/components/progression/goal-track";
import { pageContext } from "@/components/shell/page-context";
import { DidYouMean } from "@/components/ui/did-you-mean";
import { Link } from "@/components/ui/link";
import { styled, styledLines, unstyled } from "@/components/ui/markup";
import { Messages } from "@/components/ui/messages";
import { EmptyState, PageHeader } from "@/components/ui/page";
import { QueryLink } from "@/components/ui/query-link";
import { serialize } from "@/components/ui/serialized";
import { StyledText } from "@/components/ui/styled-text";
import { batchAround, CARDS_PER_PAGE } from "@/lib/core/binder/layouts";
import { nameableMobs, namesNear, pocketsMatching, pocketsOf } from "@/lib/core/binder/pockets";
import { progressOf } from "@/lib/core/binder/rules";
import { shownName } from "@/lib/core/players/names";
import { collectionGoals } from "@/lib/core/progression/achievements";
import { cardAsset } from "@/lib/platform/base/asset";
import { naming } from "@/lib/platform/i18n/elision";
import { loadCollection, type Props } from "./load";

export async function generateMetadata(props: Props) {
  const { binder, group } = await loadCollection(props);
  return binderMetadata(binder, group);
}

export default async function CollectionPage(props: Props) {
  const { binder, groups, group, layout, query } = await loadCollection(props);
  const { catalog, owner, isMine, look } = binder;
  const { holo } = look;
  const { t } = await pageContext();

  const pockets = pocketsOf(catalog, group, look, layout);
  const filter = { search: query.q, show: query.show, rarity: query.rarity };
  const shown = pocketsMatching(catalog, group, look, layout, filter);
  const detailAt = shown.findIndex(({ card }) => card !== null && card.id === query.card);
  const detail = shown[detailAt]?.card;
  const asked =
    query.at ?? (detail ? detailAt + 1 : ((query.page ?? 1) - 1) * CARDS_PER_PAGE[layout] + 1);
  const index = Math.min(asked, shown.length) - 1;
  const batch = batchAround(layout, index);
  const mobs = nameableMobs(group, pockets);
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
                layout={layout}
                holo={holo}
                index={index}
                first={batch.start}
                total={shown.length}
                pockets={serialize(
                  shown
                    .slice(batch.start, batch.end)
                    .map((pocket) =>
                      toPocketView(catalog, pocket, { holo, withDescription: layout !== "grid" }),
                    ),
                )}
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
        <CollectionSources catalog={catalog} group={group} mobs={mobs} />
        {detail && (
          <CardDialog id={detail.id} name={unstyled(detail.name)} at={index + 1}>
            <CardDetail catalog={catalog} group={group} card={detail} look={look} mobs={mobs}>
              {isMine && <WithdrawButton player={owner.uuid} asset={cardAsset(detail.id, holo)} />}
            </CardDetail>
          </CardDialog>
        )}
      </Messages>
    </FollowPlayer>
  );
}
