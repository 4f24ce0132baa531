import { eq } from "drizzle-orm";
import { z } from "zod";
import { liveCatalog } from "@/lib/content/config/versions";
import { auditChange } from "@/lib/core/audit/audit";
import { command, type Command } from "@/lib/core/ledger/command";
import { withholdNews } from "@/lib/core/news/announce";
import { DISCORD_KINDS, discordAddress } from "@/lib/core/news/discord/options";
import { isWaiting, post } from "@/lib/core/news/discord/post";
import { readWebhook, VALUES, writeValue } from "@/lib/core/news/discord/webhook";
import type { Cause } from "@/lib/core/news/discord/webhook";
import { testEmbed } from "@/lib/core/news/embeds";
import { requireAdmin } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import { seal } from "@/lib/platform/base/sealing";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { spendAllowance, type RateLimit } from "@/lib/platform/db/rate-limit";
import { siteValues } from "@/lib/platform/db/tables";

const TESTS: RateLimit = { name: "discord-test", max: 5, windowMs: MINUTE_MS };

export const saveWebhook = command({
  name: "discord-webhook",
  input: z.object({ address: z.string() }),
  authorize: requireAdmin,
  async run(turn, input, context) {
    const address = discordAddress(input.address);
    if (!address) throw new Refusal("invalid_webhook", "This is not a Discord webhook's address.");
    // A first webhook starts with a quiet channel, and not with the last day's news.
    if (!(await readWebhook(context)).source) await withholdNews(turn.tx);
    await writeValue(turn.tx, "webhook", seal(address));
    await auditChange(turn, { action: "discord_saved" });
    return {};
  },
});

export const removeWebhook = command({
  name: "discord-webhook-removal",
  input: z.object({}),
  authorize: requireAdmin,
  async run(turn) {
    const removed = await turn.tx
      .delete(siteValues)
      .where(eq(siteValues.name, VALUES.webhook))
      .returning({ name: siteValues.name });
    if (removed.length > 0) await auditChange(turn, { action: "discord_removed" });
    return {};
  },
});

export const switchDiscordKind = command({
  name: "discord-kind",
  input: z.object({ kind: z.enum(DISCORD_KINDS), isSent: z.boolean() }),
  authorize: requireAdmin,
  async run(turn, { kind, isSent }, context) {
    // This write locks the row, so that two admins who switch different kinds both get their way.
    await turn.tx
      .insert(siteValues)
      .values({ name: VALUES.mutedKinds, value: "" })
      .onConflictDoUpdate({ target: siteValues.name, set: { name: VALUES.mutedKinds } });
    const { kinds } = await readWebhook(context);
    if (kinds.includes(kind) === isSent) return {};
    const muted = DISCORD_KINDS.filter((one) => (one === kind ? !isSent : !kinds.includes(one)));
    await writeValue(turn.tx, "mutedKinds", muted.join(" "));
    const action = isSent ? "discord_kind_on" : "discord_kind_off";
    await auditChange(turn, { action, detail: { kind } });
    return {};
  },
});

/** Posts a message now. It also tries a webhook that seemed gone, and a success revives it. */
export const testWebhook: Command<{ cause: Cause | null }> = async (site, { actor }) => {
  requireAdmin(actor);
  const webhook = await readWebhook(site);
  if (!webhook.source) throw new Refusal("discord_not_set", "No Discord webhook is set.");
  if (!webhook.address) return { cause: "lost" };
  if (isWaiting(webhook, site.now())) return { cause: "slowed" };
  await spendAllowance(site, TESTS, "site");
  const embed = testEmbed(await liveCatalog(site.db), site.siteUrl);
  return { cause: (await post(site, webhook.address, [embed]))?.cause ?? null };
};
