import { liveCatalog } from "@/lib/content/config/versions";
import { artAddress } from "@/lib/core/art/gallery";
import { pictureOf } from "@/lib/core/art/pictures";
import { toPng } from "@/lib/core/art/png";
import { renderPicture } from "@/lib/core/art/render-picture";
import type { Asset } from "@/lib/platform/base/asset";
import { distinct } from "@/lib/platform/base/lists";
import type { Context } from "@/lib/platform/db/context";
import { discordAddress, isLinkable } from "./options";

// Discord allows a message 10 embeds and 6,000 characters in all, and a title 256.
export const EMBEDS_PER_MESSAGE = 8;
const TITLE_LENGTH = 240;
const DESCRIPTION_LENGTH = 400;
/** A message with a single embed has room for the longest announcement, in both languages. */
const LONE_DESCRIPTION_LENGTH = 2000;
/** Discord would blur a picture of 44 × 60 pixels when it enlarges it. */
const ZOOM = 4;

/** One box in a message. Its texts are plain, and are escaped as it is sent. */
export interface Embed {
  title: string;
  paragraphs: string[];
  link: string;
  color: number;
  picture?: Asset | undefined;
  /** What a relay's `content` says in place of the title, if the title alone would say too little. */
  summary?: string;
}

/** Escapes markdown and mentions. A cut never splits a character, nor an escape. */
function asText(text: string, maxLength: number): string {
  let kept = "";
  for (const character of text.replace(/\s+/g, " ").trim()) {
    const written = character.replace(/[\\*_~`|<>[\]#@:-]/, "\\$&");
    if (kept.length + written.length > maxLength) break;
    kept += written;
  }
  return kept;
}

function payloadOf(embeds: readonly Embed[], addressOf: (picture: Asset) => string | undefined) {
  const room = embeds.length > 1 ? DESCRIPTION_LENGTH : LONE_DESCRIPTION_LENGTH;
  const written = embeds.map(({ title, paragraphs, link, color, picture }, index) => {
    const thumbnail = picture && addressOf(picture);
    // Of several embeds with the same link, Discord shows only the first.
    const isRepeated = embeds.findIndex((other) => other.link === link) < index;
    return {
      title: asText(title, TITLE_LENGTH),
      description:
        paragraphs.map((text) => asText(text, room / paragraphs.length)).join("\n\n") || undefined,
      url: isLinkable(link) ? link + (isRepeated ? `#${index}` : "") : undefined,
      color,
      thumbnail: thumbnail && { url: thumbnail },
    };
  });
  return { embeds: written, allowed_mentions: { parse: [] } };
}

/** One line for each embed. Relays written for earlier releases read nothing else. */
function contentOf(embeds: readonly Embed[]): string {
  const room = embeds.length > 1 ? TITLE_LENGTH : LONE_DESCRIPTION_LENGTH;
  return embeds
    .map(({ title, summary }) => (summary ? asText(summary, room) : asText(title, TITLE_LENGTH)))
    .join("\n");
}

/**
 * Discord gets the pictures along with the message, so they show even if it cannot reach the site.
 * Any other address comes from the operator's setting. That may be a relay which only reads JSON,
 * so it gets the pictures' addresses, and the message as text too.
 */
export async function requestFor(
  { db, siteUrl }: Context,
  address: string,
  embeds: readonly Embed[],
): Promise<RequestInit> {
  const catalog = await liveCatalog(db);
  if (!discordAddress(address)) {
    const payload = payloadOf(embeds, (picture) =>
      isLinkable(siteUrl) ? siteUrl + artAddress(catalog, picture) : undefined,
    );
    const headers = { "content-type": "application/json" };
    const body = JSON.stringify({ content: contentOf(embeds), ...payload });
    return { method: "POST", headers, body };
  }
  const pictures = distinct(embeds.flatMap(({ picture }) => picture ?? []));
  const nameOf = (picture: Asset) => `picture-${pictures.indexOf(picture)}.png`;
  const body = new FormData();
  const payload = payloadOf(embeds, (picture) => `attachment://${nameOf(picture)}`);
  body.set("payload_json", JSON.stringify(payload));
  for (const [index, picture] of pictures.entries()) {
    const png = await toPng(await renderPicture(db, pictureOf(catalog, picture), ZOOM));
    const file = new Blob([new Uint8Array(png)], { type: "image/png" });
    body.set(`files[${index}]`, file, nameOf(picture));
  }
  return { method: "POST", body };
}
