import { inArray } from "drizzle-orm";
import { z } from "zod";
import { keepSecret } from "@/lib/platform/base/log";
import { unseal } from "@/lib/platform/base/sealing";
import { sha256 } from "@/lib/platform/base/tokens";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { siteValues } from "@/lib/platform/db/tables";
import type { Site } from "@/lib/platform/site/site";
import { DISCORD_KINDS } from "./options";

export type Poster = Context & Pick<Site, "discordWebhook">;

/** The site values that every instance shares. The webhook's address is sealed. */
export const VALUES = {
  webhook: "discord_webhook",
  mutedKinds: "discord_muted_kinds",
  lastPost: "discord_last_post",
  resumesAt: "discord_resumes_at",
} as const;

const CAUSES = ["gone", "refused", "down", "slowed", "timeout", "unreachable", "lost"] as const;
export type Cause = (typeof CAUSES)[number];

const lastPostSchema = z.object({
  /** Says which webhook this is about, without giving its address away. */
  fingerprint: z.string(),
  at: z.coerce.date(),
  cause: z.enum(CAUSES).optional(),
  status: z.int().optional(),
});

export type LastPost = z.output<typeof lastPostSchema>;

export const fingerprintOf = (address: string): string => sha256(address).slice(0, 16);

export async function writeValue(db: Db, name: keyof typeof VALUES, value: string): Promise<void> {
  await db
    .insert(siteValues)
    .values({ name: VALUES[name], value })
    .onConflictDoUpdate({ target: siteValues.name, set: { value } });
}

/** Everything about the webhook. It holds the secret address, so never hand it to a page. */
export async function readWebhook({ db, discordWebhook }: Poster) {
  const rows = await db
    .select()
    .from(siteValues)
    .where(inArray(siteValues.name, Object.values(VALUES)));
  const valueOf = (name: keyof typeof VALUES) =>
    rows.find((row) => row.name === VALUES[name])?.value;
  const [sealed, last, resumesAt] = [valueOf("webhook"), valueOf("lastPost"), valueOf("resumesAt")];
  const address = sealed ? unseal(sealed) : discordWebhook;
  keepSecret(address);
  const lastPost = last ? lastPostSchema.parse(JSON.parse(last)) : undefined;
  const muted = valueOf("mutedKinds")?.split(" ") ?? [];
  return {
    source: sealed ? ("saved" as const) : discordWebhook ? ("setting" as const) : undefined,
    /** Undefined if there is no webhook, or if the key that sealed it is gone. */
    address,
    kinds: DISCORD_KINDS.filter((kind) => !muted.includes(kind)),
    lastPost: address && lastPost?.fingerprint === fingerprintOf(address) ? lastPost : undefined,
    resumesAt: resumesAt ? new Date(resumesAt) : undefined,
  };
}

export type Webhook = Awaited<ReturnType<typeof readWebhook>>;

/** What an admin may see of the webhook. */
export async function discordStatus(site: Poster) {
  const { source, address, kinds, lastPost } = await readWebhook(site);
  const cause = source && !address ? "lost" : lastPost?.cause;
  return { source, kinds, cause, status: lastPost?.status, triedAt: lastPost?.at };
}

export type DiscordStatus = Awaited<ReturnType<typeof discordStatus>>;

/** Whether posts are failing. A wait that Discord has asked for is no failure. */
export async function isDiscordFailing(site: Poster): Promise<boolean> {
  const { cause } = await discordStatus(site);
  return cause !== undefined && cause !== "slowed";
}
