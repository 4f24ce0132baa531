import { findCard, type Card, type Catalog } from "@/lib/content/catalog/catalog";
import { serverCatalog, serverLocale } from "@/lib/content/catalog/game-language";
import { withPlayer } from "@/lib/contracts/minecraft/text/escape";
import { parseText, plainText } from "@/lib/contracts/minecraft/text/parse";
import type { Announcement } from "@/lib/core/announcements/queries";
import { absoluteLink, textIn, versionsFor } from "@/lib/core/announcements/wording";
import type { Player } from "@/lib/core/players/queries";
import { mayKnowCard, mayKnowGroup, NOTHING_DISCOVERED } from "@/lib/core/players/visibility";
import { cardAsset, splitCard } from "@/lib/platform/base/asset";
import { rarityRank } from "@/lib/platform/base/rarity";
import { translatorFor } from "@/lib/platform/i18n/translator";
import { ANNOUNCEMENT_COLOR, FEAT_COLOR, RARITY_COLORS } from "./discord/colors";
import type { Embed } from "./discord/message";
import { headlineOf } from "./headlines";
import type { News } from "./publish-news";

// Everyone in a channel sees a post, so it is in the server's language and shows no secret card.

const plain = (markup: string) => plainText(parseText(markup));

function rarestOf(cards: Iterable<Card>): Card | undefined {
  return [...cards]
    .filter((card) => mayKnowCard(NOTHING_DISCOVERED, card))
    .sort((a, b) => rarityRank(b.rarity) - rarityRank(a.rarity))[0];
}

function lookOf(catalog: Catalog, card: Card, holo: boolean) {
  const t = translatorFor(serverLocale(catalog));
  const collection = plain(serverCatalog(catalog).groups.get(card.group)?.name ?? card.group);
  return {
    paragraphs: [`${t(`rarity.${card.rarity}`)} · ${collection}`],
    color: RARITY_COLORS[card.rarity],
    picture: cardAsset(card.id, holo),
  };
}

export function newsEmbed(catalog: Catalog, siteUrl: string, item: News, player: Player): Embed {
  const { kind, subject } = item;
  const title = plain(withPlayer(headlineOf(catalog, item), player));
  const profile = `${siteUrl}/players/${player.handle}`;
  const binder = (group: string) => `${profile}/binder/${encodeURIComponent(group)}`;
  const card = kind === "pull" && findCard(catalog, subject);
  if (card) {
    const holo = splitCard(subject)?.holo ?? false;
    const link = `${binder(card.group)}?card=${encodeURIComponent(card.id)}${holo ? "&holo=1" : ""}`;
    return { title, link, ...lookOf(catalog, card, holo) };
  }
  const group = kind === "objective" ? undefined : catalog.groups.get(subject);
  const shown = rarestOf(kind === "binder" ? catalog.cards.values() : (group?.cards ?? []));
  return {
    title,
    paragraphs: [],
    link: group && mayKnowGroup(NOTHING_DISCOVERED, group) ? binder(group.id) : profile,
    color: FEAT_COLOR,
    // A player who has only reached a milestone may not have the collection's rarest card.
    picture:
      kind === "milestone" ? group?.pack?.asset : shown && cardAsset(shown.id, kind === "holo"),
  };
}

export function announcementEmbed(catalog: Catalog, siteUrl: string, sent: Announcement): Embed {
  const locale = serverLocale(catalog);
  return {
    title: catalog.settings.web.name,
    paragraphs: versionsFor(sent.texts, locale),
    summary: textIn(sent.texts, locale),
    link: absoluteLink(siteUrl, sent.link ?? "/"),
    color: ANNOUNCEMENT_COLOR,
  };
}

/** A made-up pull of the rarest card, to show what a post looks like. */
export function sampleEmbed(catalog: Catalog, siteUrl: string): Embed {
  const [card, link] = [rarestOf(catalog.cards.values()), `${siteUrl}/`];
  if (!card) return { title: catalog.settings.web.name, paragraphs: [], link, color: FEAT_COLOR };
  const isHolo = card.rarity !== "LEGENDARY";
  const pull = { kind: "pull", subject: cardAsset(card.id, isHolo), level: "" } as const;
  const title = plain(withPlayer(headlineOf(catalog, pull), { uuid: "", name: "Alex" }));
  return { title, link, ...lookOf(catalog, card, isHolo) };
}

/** Shows a card, so that the test also proves that pictures arrive. */
export function testEmbed(catalog: Catalog, siteUrl: string): Embed {
  const t = translatorFor(serverLocale(catalog));
  const title = t("discord.testTitle", { site: catalog.settings.web.name });
  return { ...sampleEmbed(catalog, siteUrl), title };
}
