import { getLocale } from "next-intl/server";
import { ItemTile } from "@/components/cards/item-tile";
import { Avatar } from "@/components/players/avatar";
import { profilePath } from "@/components/players/paths";
import { PlayerLink, withoutTitle } from "@/components/players/player-link";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { styled } from "@/components/ui/markup";
import { Section } from "@/components/ui/page";
import { StyledText } from "@/components/ui/styled-text";
import { withPlayer } from "@/lib/contracts/minecraft/text/escape";
import { headlineOf } from "@/lib/core/news/headlines";
import { recentNews } from "@/lib/core/news/publish-news";
import { shownName } from "@/lib/core/players/names";
import { mayKnowOf, NOTHING_DISCOVERED } from "@/lib/core/players/visibility";
import { isAsset } from "@/lib/platform/base/asset";

const SHOWN = 6;

export async function RarePulls() {
  const { db, now, t, format, view, catalog } = await pageContext();
  const pulls = (await recentNews(db, ["pull"], SHOWN)).flatMap(({ subject: asset, ...pull }) =>
    isAsset(asset) && mayKnowOf(catalog, NOTHING_DISCOVERED, asset) ? [{ ...pull, asset }] : [],
  );
  if (pulls.length === 0) return null;
  return (
    <Section title={t("home.pulls")}>
      <ul className="stalls">
        {pulls.map(({ id, asset, player, createdAt }) => (
          <li key={id} className="text-xs">
            <ItemTile item={view(asset)} />
            <PlayerLink player={withoutTitle(player)} />
            <span className="mt-auto text-muted">{format.relativeTime(createdAt, now)}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export async function Feats() {
  const [{ db, now, t, format, catalog }, locale] = await Promise.all([pageContext(), getLocale()]);
  const feats = await recentNews(
    db,
    ["milestone", "collection", "holo", "binder", "objective"],
    SHOWN,
  );
  if (feats.length === 0) return null;
  return (
    <Section title={t("home.feats")}>
      <ul className="rows">
        {feats.map((feat) => (
          <li key={feat.id} className="flex-nowrap!">
            <Avatar uuid={feat.player.uuid} />
            <Link href={profilePath(feat.player)} className="min-w-0 wrap-anywhere hover:underline">
              <StyledText
                text={styled(
                  withPlayer(headlineOf(catalog, feat, locale), {
                    ...feat.player,
                    name: shownName(feat.player),
                  }),
                )}
              />
            </Link>
            <span className="ml-auto text-right text-xs text-muted">
              {format.relativeTime(feat.createdAt, now)}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
