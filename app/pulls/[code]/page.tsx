import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { CountBadge } from "@/components/cards/item-tile";
import { LargeCard } from "@/components/cards/large-card";
import { RarityLabel } from "@/components/cards/rarity-label";
import { DrawGrid } from "@/components/opening/draw-grid";
import { pulledCard } from "@/components/opening/pulled-card";
import { pullWords, viewedPull } from "@/components/opening/shared-pull";
import { binderPath, pullPath } from "@/components/players/paths";
import { previewMetadata } from "@/components/previews/preview-metadata";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/page";
import { ShareButton } from "@/components/ui/share-button";
import { shownName } from "@/lib/core/players/names";
import { isShareable } from "@/lib/features/packs/pulls";
import { naming } from "@/lib/platform/i18n/elision";
import { currentSite } from "@/lib/platform/site/site";

interface Props {
  params: Promise<{ code: string }>;
}

async function load({ params }: Props) {
  const [{ code }, context] = await Promise.all([params, pageContext()]);
  const pull = (await viewedPull(code)) ?? notFound();
  return { ...context, ...pullWords(context, pull), pull, path: pullPath(code) };
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { title, source, path } = await load(props);
  const preview = await previewMetadata({ title, description: source, path });
  return { ...preview, robots: { index: false } };
}

export default async function PullPage(props: Props) {
  const { t, catalog, view, when, pull, title, source, path } = await load(props);
  const { player, at, cards } = pull;
  const [best, ...others] = cards;
  const hero = pulledCard(catalog, player, view(best.asset));
  return (
    <>
      <div
        data-rarity={hero.rarity}
        className="pull leather flex flex-col items-center justify-center gap-x-14 gap-y-5 p-6 md:flex-row md:p-12"
      >
        <Link href={hero.href} className="relative [--zoom:5] md:[--zoom:7]">
          <LargeCard {...hero} />
          {best.amount > 1 && <CountBadge count={best.amount} />}
        </Link>
        <div className="relative grid max-w-md gap-2 max-md:justify-items-center max-md:text-center">
          <p>
            <RarityLabel rarity={hero.rarity} holo={hero.holo} />
          </p>
          <h1 className="text-2xl md:text-4xl">{title}</h1>
          <p className="text-sm text-muted">
            {source} · <time dateTime={at.toISOString()}>{when(at)}</time>
          </p>
          <div className="mt-2 flex flex-wrap gap-2 max-md:justify-center">
            <Link href={binderPath(player)} className="button button-primary">
              {t("binder.of", naming(shownName(player)))}
            </Link>
            {isShareable(catalog, player, cards) && (
              <ShareButton address={currentSite().siteUrl + path} text={t("opening.share")} />
            )}
          </div>
        </div>
      </div>
      {others.length > 0 && (
        <Section title={t("pull.others")}>
          <DrawGrid
            draws={others.map(({ asset, amount }) => ({
              card: pulledCard(catalog, player, view(asset)),
              count: amount,
              isNew: false,
            }))}
          />
        </Section>
      )}
    </>
  );
}
