import { useTranslations } from "next-intl";
import { styled } from "@/components/ui/markup";
import { Section } from "@/components/ui/page";
import { StyledText } from "@/components/ui/styled-text";
import type { Catalog, Group } from "@/lib/content/catalog/catalog";
import { wrapperAddress } from "@/lib/core/art/gallery";

const publicCards = (group: Group) => group.cards.filter((card) => !card.secret).length;

export function CollectionShelf({ catalog }: { catalog: Catalog }) {
  const t = useTranslations("home");
  return (
    <Section title={t("collections")}>
      <ul className="grid grid-cols-2 gap-3 sm:grid-cols-3 lg:grid-cols-6">
        {[...catalog.groups.values()].filter(publicCards).map((group) => (
          <li
            key={group.id}
            className="panel grid content-start justify-items-center p-4 text-center"
          >
            <img src={wrapperAddress(catalog, group)} alt="" className="card-art mb-2" />
            <span className="font-extrabold">
              <StyledText text={styled(group.name)} />
            </span>
            <span className="text-sm text-muted">{t("cards", { count: publicCards(group) })}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
