// @module-tag slow
import sharp from "sharp";
import { expect, onTestFinished, test, vi } from "vitest";
import { announceNews } from "@/lib/core/news/announce";
import { discordAddress } from "@/lib/core/news/discord/options";
import { discordStatus, isDiscordFailing, writeValue } from "@/lib/core/news/discord/webhook";
import { redact } from "@/lib/platform/base/redact";
import { asOperator, codeOf, snapshot } from "@/test/economy";
import { cardsOf, createFarm, give } from "@/test/progression";
import { listAnnouncements, sendAnnouncement } from "./announcements";
import { removeWebhook, saveWebhook, switchDiscordKind, testWebhook } from "./discord";

const TOKEN = "a-made-up-token-for-the-tests-0123456789";
const PATH = `/api/webhooks/123456789012345678/${TOKEN}`;
const ADDRESS = `https://discord.com${PATH}`;

/** `fetch` is replaced, so no request leaves the process. */
async function setUp() {
  const discord = { posts: [], status: 204 };
  vi.stubGlobal("fetch", async (address, { body }) => {
    discord.posts.push({ address, body, ...JSON.parse(body.get("payload_json")) });
    if (discord.status === 0) throw new TypeError(`Cannot reach ${address}`);
    return new Response(null, { status: discord.status });
  });
  onTestFinished(() => vi.unstubAllGlobals());
  const world = await createFarm({
    config: { web: { language: "EN" } },
    cards: { ...cardsOf("farm", "pig"), ghost: { group: "farm", rarity: "EPIC", secret: true } },
  });
  const run = (command, input = {}) => command(world, asOperator(), input);
  const finish = async (name) => give(world, await world.join(name), "card:pig");
  return { world, discord, run, finish };
}

test("only Discord's own webhooks are accepted", () => {
  for (const host of ["discord.com", "discordapp.com", "ptb.discord.com"])
    expect(discordAddress(` https://${host}${PATH}\n`)).toBe(ADDRESS);
  const others = [
    `http://discord.com${PATH}`,
    `https://discord.com.example.org${PATH}`,
    `https://discord.com@example.org${PATH}`,
    `https://example.org/https://discord.com${PATH}`,
    `https://discord.com:8443${PATH}`,
    `${ADDRESS}/../../../users`,
    `${ADDRESS}\nhttps://example.org`,
    "https://discord.com/channels/123456789012345678/123456789012345678",
  ];
  expect(others.filter(discordAddress)).toEqual([]);
});

test("a saved webhook stays secret, and gets the chosen kinds with their pictures", async () => {
  const { world, discord, run, finish } = await setUp();
  await finish("Early");
  expect(await codeOf(run(saveWebhook, { address: "https://example.org" }))).toBe(
    "invalid_webhook",
  );
  await run(saveWebhook, { address: ADDRESS });
  await run(switchDiscordKind, { kind: "binder", isSent: false });
  await finish("Alice");
  await announceNews(world);

  expect(discord.posts).toMatchObject([
    {
      address: ADDRESS,
      embeds: [
        {
          title: "Alice finished the Farm collection!",
          thumbnail: { url: "attachment://picture-0.png" },
        },
      ],
    },
  ]);
  expect(discord.posts[0]).not.toHaveProperty("content");
  const file = discord.posts[0].body.get("files[0]");
  expect(file.name).toBe("picture-0.png");
  const picture = await sharp(await file.bytes()).metadata();
  expect(picture).toMatchObject({ format: "png", width: 176, height: 240 });
  const kept = JSON.stringify([await snapshot(world.db), await discordStatus(world)]);
  expect([kept.includes("sealed-1:"), kept.includes(TOKEN)]).toEqual([true, false]);

  await run(removeWebhook);
  await finish("Bob");
  await announceNews(world);
  expect(discord.posts).toHaveLength(1);
  expect(await codeOf(run(testWebhook))).toBe("discord_not_set");
});

test("the test names each cause, shows no secret card, and revives a webhook", async () => {
  const { world, discord, run } = await setUp();
  await run(saveWebhook, { address: ADDRESS });
  const causes = { 0: "unreachable", 400: "refused", 503: "down", 404: "gone" };
  for (const [status, cause] of Object.entries(causes)) {
    discord.status = Number(status);
    expect([await run(testWebhook), await isDiscordFailing(world)]).toEqual([{ cause }, true]);
    // Discord never brings a deleted webhook back, so a restart does not try it again.
    if (cause === "gone")
      await expect(announceNews({ ...world })).rejects.toThrow("Discord does not know");
  }
  discord.status = 204;
  world.siteUrl = "http://localhost:3000";
  expect([await run(testWebhook), await isDiscordFailing(world)]).toEqual([{ cause: null }, false]);
  expect(discord.posts[0].embeds[0]).toMatchObject({ description: "Common · Farm" });
  expect(discord.posts.at(-1).embeds[0]).not.toHaveProperty("url");
  expect(await codeOf(run(testWebhook))).toBe("rate_limited");

  await writeValue(world.db, "webhook", "sealed-1:under-a-key-that-is-gone");
  expect(await discordStatus(world)).toMatchObject({ cause: "lost" });
});

test("an announcement is posted once, as text, after a failure that the log hides", async () => {
  const { world, discord, run } = await setUp();
  const texts = { fr: "Salut", en: "**Hi** @everyone" };
  const input = { texts, link: "/shop", channels: ["discord"] };
  expect(await codeOf(run(sendAnnouncement, input))).toBe("discord_not_set");
  await run(saveWebhook, { address: ADDRESS });
  await run(sendAnnouncement, input);
  discord.status = 0;
  const { message } = await announceNews(world).catch((error) => error);
  expect(redact(message)).toBe("Cannot reach [hidden]");
  discord.status = 204;
  for (let tries = 0; tries < 2; tries++) {
    world.advance(3_600_000);
    await announceNews(world);
  }
  expect(discord.posts).toHaveLength(2);
  expect(discord.posts[1]).toMatchObject({
    embeds: [{ description: "\\*\\*Hi\\*\\* \\@everyone\n\nSalut", url: `${world.siteUrl}/shop` }],
    allowed_mentions: { parse: [] },
  });
  expect((await listAnnouncements(world.db)).rows[0].postedAt).not.toBeNull();
});
