// The browser uses this file too.

export const DISCORD_KINDS = [
  "pull",
  "collection",
  "holo",
  "binder",
  "milestone",
  "objective",
] as const;

export type DiscordKind = (typeof DISCORD_KINDS)[number];

const WEBHOOK =
  /^https:\/\/(?:(?:ptb|canary)\.)?discord(?:app)?\.com\/api(?:\/v\d{1,2})?\/webhooks\/(\d{15,22})\/([\w-]{20,200})\/?(\?thread_id=\d{15,22})?$/;

/**
 * The address to call for one of Discord's own webhooks, or undefined for any other text. It is
 * built anew from the id and the token, so nothing that was typed can choose the host.
 */
export function discordAddress(typed: string): string | undefined {
  const [, id, token, thread = ""] = WEBHOOK.exec(typed.trim()) ?? [];
  return id && `https://discord.com/api/webhooks/${id}/${token}${thread}`;
}

/** Discord refuses a whole message if the host of a link has no dot, as `localhost` has none. */
export const isLinkable = (address: string): boolean => new URL(address).hostname.includes(".");
