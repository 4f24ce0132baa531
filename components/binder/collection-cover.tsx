import { Crown } from "lucide-react";
import { earnedBy, pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { styled } from "@/components/ui/markup";
import { ProgressBar } from "@/components/ui/progress-bar";
import { StyledText } from "@/components/ui/styled-text";
import type { Catalog, Group } from "@/lib/content/catalog/catalog";
import { backAddress } from "@/lib/core/art/addresses";
import { artAddress } from "@/lib/core/art/gallery";
import { bestCopy, foundCards, progressOf, rarestFirst, type Look } from "@/lib/core/binder/rules";
import { collectionGoals } from "@/lib/core/progression/achievements";
import { EventBadge } from "./event-badge";
import { isGilded } from "./gilding";

/** The rarest card goes in the middle, on top. */
const FAN = [
  "z-10 order-2",
  "order-1 translate-x-3 translate-y-2 -rotate-9",
  "order-3 -translate-x-3 translate-y-2 rotate-9",
];

export async function CollectionCover({
  catalog,
  group,
  look,
  href,
  owner,
}: {
  catalog: Catalog;
  group: Group;
  look: Look;
  href: string;
  owner: string;
}) {
  const [{ t }, hasEarned] = await Promise.all([pageContext(), earnedBy(owner)]);
  const { found, total } = progressOf(group, look.owner, look.holo);
  const cards = rarestFirst(foundCards(group, look));
  const secrets = cards.length - found;
  const gilded = isGilded(group, look, hasEarned);
  return (
    <Link
      href={href}
      className={`leather grid h-full gap-3 p-6 transition-transform hover:-translate-y-1 ${gilded ? "gilded" : ""}`}
    >
      <div className="flex items-center justify-between gap-2">
        <h2 className="text-2xl">
          <StyledText text={styled(group.name)} />
        </h2>
        {gilded ? (
          <span className="badge bg-gilt text-coal">
            <Crown size={14} /> {t(found === total ? "binder.complete" : "binder.completedOnce")}
          </span>
        ) : (
          group.event && <EventBadge catalog={catalog} group={group} />
        )}
      </div>
      <div className="flex justify-center pb-3">
        {FAN.map((place, index) => (
          <img
            key={place}
            src={
              cards[index] ? artAddress(catalog, bestCopy(cards[index], look)) : backAddress(null)
            }
            alt=""
            className={`card-art card-shadow ${place} ${cards[index] ? "" : "brightness-50 saturate-50"}`}
          />
        ))}
      </div>
      <ProgressBar
        label={t(look.holo ? "binder.holoProgress" : "binder.progress")}
        value={found}
        total={total}
        holo={look.holo}
        marks={collectionGoals(catalog, group, look.owner, look.holo).map(({ percent }) => percent)}
        note={secrets > 0 && t("binder.secrets", { count: secrets })}
      />
    </Link>
  );
}
