import { filterIn } from "@/components/binder/binder-query";
import { CollectionSources } from "@/components/binder/collection-sources";
import { isGilded } from "@/components/binder/gilding";
import { binderMetadata } from "@/components/binder/open-binder";
import { OpenCollection, type CollectionView } from "@/components/binder/open-collection";
import { batchView, toPocketView } from "@/components/binder/pocket-view";
import { FollowPlayer } from "@/components/players/follow-player";
import { binderPath } from "@/components/players/paths";
import { GoalTrack } from "@/components/progression/goal-track";
import { earnedBy, pageContext } from "@/components/shell/page-context";
import { DidYouMean } from "@/components/ui/did-you-mean";
import { styled, styledLines } from "@/components/ui/markup";
import { EmptyState } from "@/components/ui/page";
import { withQuery } from "@/components/ui/query";
import { QueryLink } from "@/components/ui/query-link";
import { serialize } from "@/components/ui/serialized";
import { CARDS_PER_PAGE } from "@/lib/core/binder/layouts";
import {
  indexOfPocket,
  nameableMobs,
  namesNear,
  pocketsMatching,
  pocketsOf,
} from "@/lib/core/binder/pockets";
import { progressOf } from "@/lib/core/binder/rules";
import { shownName } from "@/lib/core/players/names";
import { collectionGoals } from "@/lib/core/progression/achievements";
import { naming } from "@/lib/platform/i18n/elision";
import { findCollection, loadCollection, type Props } from "./load";

export async function generateMetadata(props: Props) {
  const { binder, group } = await findCollection(props);
  return binderMetadata(binder, group, (await props.searchParams).card);
}

export default async function CollectionPage(props: Props) {
  const { binder, groups, group, layout, query } = await loadCollection(props);
  const { catalog, owner, isMine, look } = binder;
  const { holo } = look;
  const { t, locale } = await pageContext();

  const pockets = pocketsOf(catalog, group, look, layout);
  const filter = filterIn(query);
  const shown = pocketsMatching(catalog, group, look, layout, filter);
  const linkedAt = indexOfPocket(shown, query.card);
  const linked = shown[linkedAt];
  const asked =
    query.at ?? (linked ? linkedAt + 1 : ((query.page ?? 1) - 1) * CARDS_PER_PAGE[layout] + 1);
  const index = Math.min(asked, shown.length) - 1;

  const progress = progressOf(group, look.owner, holo);
  const { q, show, rarity } = query;
  const named = { player: owner.uuid, collection: group.id, layout, holo: holo ? 1 : null };
  const view: CollectionView = {
    id: group.id,
    name: styled(group.name),
    description: group.description.length > 0 ? styledLines(group.description) : null,
    handle: owner.handle,
    back: {
      href: (isMine ? "/binder" : binderPath(owner)) + (holo ? "?holo=1" : ""),
      label: isMine ? t("binder.mine") : t("binder.of", naming(shownName(owner))),
    },
    groups: groups.map(({ id, name }) => ({ id, name: styled(name) })),
    tally: `${progress.found} / ${progress.total}`,
    isGilded: isGilded(group, look, await earnedBy(owner.uuid)),
    ...(isMine && !holo && progress.found < progress.total && { canFinish: true }),
    filter,
    batch: batchView(catalog, shown, { layout, holo, index }),
    index,
    total: shown.length,
    linked: linked ? toPocketView(catalog, linked, { holo, withDescription: true }) : null,
  };

  return (
    <FollowPlayer params={props.params}>
      <OpenCollection
        source={{ query: withQuery("", { ...named, q, show, rarity }), layout, holo }}
        view={serialize(view)}
        goals={
          <GoalTrack
            owner={owner.uuid}
            progress={progress}
            goals={collectionGoals(catalog, group, look.owner, holo)}
            holo={holo}
          />
        }
        noMatch={
          shown.length === 0 && (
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
          )
        }
      />
      <CollectionSources
        locale={locale}
        catalog={catalog}
        group={group}
        mobs={nameableMobs(group, pockets)}
      />
    </FollowPlayer>
  );
}
