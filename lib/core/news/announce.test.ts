import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { sendAnnouncement } from "@/lib/admin/outreach/announcements";
import { setPrivacy } from "@/lib/features/profiles/preferences";
import { setCurrentSite } from "@/lib/platform/site/site";
import { act, asOperator, sell } from "@/test/economy";
import { onTwoInstances } from "@/test/outcomes";
import { cardsOf, createFarm, give, open } from "@/test/progression";
import { describeOnPostgres, ENGINES } from "@/test/world";
import { announceNews } from "./announce";
import { discordStatus, isDiscordFailing } from "./discord/webhook";
import { recentNews } from "./publish-news";

/** A stand-in for Discord. `answer` returns the status for each post, and may delay it. */
async function startWebhook() {
  const hook = { posts: [], answer: () => 204, headers: {} };
  const server = createServer(async (request, response) => {
    hook.posts.push(await json(request));
    response.writeHead(await hook.answer(), hook.headers).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(hook, {
    url: `http://127.0.0.1:${server.address().port}/webhook`,
    lines: () => hook.posts.flatMap(({ embeds }) => embeds.map(({ title }) => title)),
  });
}

async function setUp({ engine, dragon = "<gold>Dragon", chance = 0, translations = {} } = {}) {
  const files = {
    translations,
    config: {
      web: { language: "EN" },
      holo: { chance },
      dust: {
        holo_pack_chance: 0,
        holo_multiplier: 1,
        pack_chance: { LEGENDARY: 0 },
        recycle_value: { LEGENDARY: 1 },
      },
    },
    groups: { sky: {}, crypt: {}, farm: { name: "<green>Farm" } },
    cards: {
      dragon: { group: "sky", name: dragon, rarity: "LEGENDARY" },
      ghost: { group: "crypt", rarity: "LEGENDARY", secret: true },
      ...cardsOf("farm", "pig", "cow"),
      // The booster never gives this card, so pulling the dragon does not complete the collection.
      gull: { group: "sky" },
    },
    boosters: { sky: { cards: 1, collections: ["sky"], rarities: { LEGENDARY: 100 } } },
  };
  const [world, hook] = [await createFarm(files, engine), await startWebhook()];
  setCurrentSite(Object.assign(world, { discordWebhook: hook.url }));
  const pullDragon = async (name) => {
    const player = await world.join(name);
    await open(world, player, "booster:sky");
    return player;
  };
  return { world, hook, pullDragon, announce: () => announceNews(world) };
}

test("Discord gets the translation into the server's language", async () => {
  const translations = { EN: { cards: { dragon: { name: "Wyrm" } } } };
  const { hook, pullDragon, announce } = await setUp({ translations });
  await pullDragon("Alice");
  await announce();
  expect(hook.lines()).toEqual(["Alice pulled Wyrm, a legendary card!"]);
});

test("legendary pulls and completions are announced once, with mentions off", async () => {
  const { world, hook, pullDragon, announce } = await setUp();
  const alice = await pullDragon("Alice");
  await give(world, alice, "card:pig", "card:cow");
  await announce();
  world.advance(3_600_000);
  await announce();
  expect(hook.posts).toEqual([
    {
      content: "Alice pulled Dragon, a legendary card!\nAlice finished the Farm collection!",
      embeds: [
        {
          title: "Alice pulled Dragon, a legendary card!",
          description: "Legendary · sky",
          url: `${world.siteUrl}/players/Alice/binder/sky?card=dragon`,
          color: 0xffcf52,
          thumbnail: { url: expect.stringContaining(`${world.siteUrl}/art/`) },
        },
        expect.objectContaining({
          title: "Alice finished the Farm collection!",
          url: `${world.siteUrl}/players/Alice/binder/farm`,
        }),
      ],
      allowed_mentions: { parse: [] },
    },
  ]);
});

test("a relay finds an announcement's text in `content`", async () => {
  const { world, hook, announce } = await setUp();
  const texts = { fr: "Salut", en: "Hello @everyone" };
  await sendAnnouncement(world, asOperator(), { texts, channels: ["discord"] });
  await announce();
  expect(hook.posts).toMatchObject([{ content: "Hello \\@everyone" }]);
});

test("a lesser holo, a secret, a gift and a player gone private are not announced", async () => {
  const { world, hook, pullDragon, announce } = await setUp({ chance: 100 });
  const alice = await world.join("Alice", { "card:dragon": 1 });
  await open(world, alice, "pack:crypt_pack");
  await open(world, alice, "pack:farm_pack");
  await act(world, setPrivacy, await pullDragon("Bob"), { private: true });
  await announce();
  expect(hook.posts).toEqual([]);
  expect(await recentNews(world.db, ["pull"], 9)).toMatchObject([
    { subject: expect.stringMatching(/^holo:(pig|cow)$/) },
  ]);
});

test("names are neither markdown nor mentions", async () => {
  const { hook, pullDragon, announce } = await setUp({ dragon: "**Big**\n# [x](y) ||z||" });
  for (const name of ["@everyone", "_a_~`", "<@1>\\"]) await pullDragon(name);
  await announce();
  const rest = String.raw` pulled \*\*Big\*\* \# \[x\](y) \|\|z\|\|, a legendary card!`;
  expect(hook.lines()).toEqual(
    ["\\@everyone", "\\_a\\_\\~\\`", "\\<\\@1\\>\\\\"].map((name) => name + rest),
  );
});

test.each(ENGINES)("a failure is retried later and later, until it works (%s)", async (engine) => {
  const { world, hook, pullDragon, announce } = await setUp({ engine });
  const statuses = [500, 429, 503, 204];
  hook.answer = () => statuses.shift();
  await pullDragon("Alice");
  const tries = [];
  for (let tick = 0; tick < 40; tick++) {
    await announce().catch((error) => expect(error.message).not.toContain(hook.url));
    if (hook.posts.length > tries.length) tries.push(tick);
    world.advance(15_000);
  }
  expect(hook.lines()).toEqual(Array(4).fill("Alice pulled Dragon, a legendary card!"));
  const [first, second, third] = tries.slice(1).map((tick, i) => tick - tries[i]);
  expect([first > 1, second > first, third > second]).toEqual([true, true, true]);
});

test.each([404, 401])("a webhook that answers %i is left until a restart", async (status) => {
  const { world, hook, pullDragon, announce } = await setUp();
  hook.answer = () => status;
  for (const name of ["Alice", "Bob"]) {
    await pullDragon(name);
    await expect(announce()).rejects.toThrow("Discord does not know the webhook");
    world.advance(3_600_000);
  }
  expect([hook.posts.length, await isDiscordFailing(world)]).toEqual([1, true]);
  expect(await discordStatus(world)).toMatchObject({ cause: "gone", status });

  // A restart tries the same address once more.
  const restarted = { ...world };
  for (let run = 0; run < 2; run++) {
    await expect(announceNews(restarted)).rejects.toThrow("Discord does not know the webhook");
    world.advance(3_600_000);
  }
  expect(hook.posts).toHaveLength(2);

  // The site restarts with a new webhook, and posts the news that was waiting.
  const fresh = await startWebhook();
  await announceNews({ ...world, discordWebhook: fresh.url });
  expect(fresh.lines()).toHaveLength(2);
});

test.each([
  ["2", 2],
  ["600.5", 601],
  ["9999999999", 86_400],
])("after a Retry-After of %s, nothing is posted for %i seconds", async (header, seconds) => {
  const { world, hook, pullDragon, announce } = await setUp();
  Object.assign(hook, { answer: () => 429, headers: { "retry-after": header } });
  await pullDragon("Alice");
  await expect(announce()).rejects.toThrow("429");
  hook.answer = () => 204;
  world.advance(seconds * 1000 - 1000);
  await pullDragon("Bob");
  // Another instance waits too.
  await announceNews({ ...world });
  expect(hook.posts).toHaveLength(1);
  world.advance(1000);
  await announce();
  // News that is a day old is dropped.
  const names = seconds < 86_400 ? ["Alice", "Bob"] : ["Bob"];
  expect(hook.posts[1].embeds.map(({ title }) => title.split(" ")[0])).toEqual(names);
});

// Uses the embedded database, where one open transaction would block every other query.
test("a sale goes through while the webhook hangs", async () => {
  const { world, hook, pullDragon, announce } = await setUp({ engine: "embedded" });
  const alice = await pullDragon("Alice");
  const bob = await world.join("Bob", { dust: 50, "card:gull": 1 });
  // The webhook answers only after the sale. If the sale waited for the webhook, the post would
  // time out.
  hook.answer = () => sell(world, alice, bob, "card:dragon", 50).then(() => 204);
  await announce();
  expect(await world.vault(bob)).toMatchObject({ "card:dragon": 1 });
});

describeOnPostgres("on two instances", () => {
  test("a backlog is announced once, in messages that Discord accepts", async () => {
    const { world, hook, pullDragon, announce } = await setUp({ dragon: "*".repeat(500) });
    const names = Array.from({ length: 10 }, (_, i) => `Player${i}`);
    for (const name of names) await pullDragon(name);
    await onTwoInstances(world, 8, (instance) => announceNews(instance));
    await announce();
    expect(
      hook
        .lines()
        .map((line) => line.split(" ")[0])
        .sort(),
    ).toEqual(names);
    expect(Math.max(...hook.lines().map((title) => title.length))).toBeLessThanOrEqual(256);
    expect(hook.lines().filter((title) => title.endsWith("\\"))).toEqual([]);
    expect(Math.max(...hook.posts.map(({ embeds }) => embeds.length))).toBeLessThanOrEqual(10);
  });
});
