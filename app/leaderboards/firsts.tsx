import { PlayerLink } from "@/components/players/player-link";
import { pageContext } from "@/components/shell/page-context";
import { styled } from "@/components/ui/markup";
import { StyledText } from "@/components/ui/styled-text";
import { wrapperAddress } from "@/lib/core/art/gallery";
import { mayKnowGroup, NOTHING_DISCOVERED } from "@/lib/core/players/visibility";
import type { Standing } from "@/lib/features/leaderboards/queries";

export async function Firsts({ rows }: { rows: readonly Standing[] }) {
  const { t, when, catalog } = await pageContext();
  const groups = [...catalog.groups.values()].filter((group) =>
    mayKnowGroup(NOTHING_DISCOVERED, group),
  );
  return (
    <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {groups.map((group) => {
        const first = rows.find(({ collection }) => collection === group.id);
        return (
          <li
            key={group.id}
            className={`panel flex items-center gap-4 p-4 ${first ? "border-gold/60" : ""}`}
          >
            <img src={wrapperAddress(catalog, group)} alt="" className="card-art" />
            <div className="grid min-w-0 grid-cols-1 gap-1">
              <h2 className="text-2xl">
                <StyledText text={styled(group.name)} />
              </h2>
              {first && <PlayerLink player={first} />}
              <p className="text-sm text-muted">
                {first ? when(first.reachedAt) : t("leaderboards.unclaimed")}
              </p>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
