import { useTranslations } from "next-intl";
import { Link } from "@/components/ui/link";
import { styled } from "@/components/ui/markup";
import { Section } from "@/components/ui/page";
import { withQuery } from "@/components/ui/query";
import { StyledText } from "@/components/ui/styled-text";
import type { Catalog, Group } from "@/lib/content/catalog/catalog";
import { isPastEvent } from "@/lib/content/catalog/event-states";
import { wrapperAddress } from "@/lib/core/art/gallery";

export const publicCards = (group: Group) => group.cards.filter((card) => !card.secret).length;

/** A visitor has no binder. The market lists a collection's cards, but a mirror has no market. */
export const pageOfCollection = ({ id }: Group, isMirror: boolean) =>
  isMirror
    ? "/leaderboards?board=firsts"
    : `/market/items${withQuery("", { collection: id, type: "card" })}`;

export function CollectionShelf({ catalog, isMirror }: { catalog: Catalog; isMirror: boolean }) {
  const t = useTranslations("home");
  const groups = [...catalog.groups.values()].filter((group) => !isPastEvent(catalog, group));
  return (
    <Section title={t("collections")}>
      <ul className="grid grid-cols-2 gap-3 sm:grid-cols-3 lg:grid-cols-6">
        {groups.filter(publicCards).map((group) => (
          <li key={group.id}>
            <Link
              href={pageOfCollection(group, isMirror)}
              className="panel grid h-full content-start justify-items-center p-4 text-center transition hover:-translate-y-1 hover:border-thread"
            >
              <img src={wrapperAddress(catalog, group)} alt="" className="card-art mb-2" />
              <span className="font-extrabold">
                <StyledText text={styled(group.name)} />
              </span>
              <span className="text-sm text-muted">
                {t("cards", { count: publicCards(group) })}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
