// @module-tag slow
import { expect, test } from "vitest";
import { parseText, plainText } from "@/lib/contracts/minecraft/text/parse";
import { currentBanner, forgetAnnouncements } from "@/lib/core/announcements/current";
import { pruneAnnouncements } from "@/lib/core/announcements/queries";
import { readLink } from "@/lib/core/announcements/wording";
import { findServer, setServerKey } from "@/lib/core/auth/server-keys";
import { claimDeliveries } from "@/lib/core/deliveries/claim";
import { markRead, readInbox } from "@/lib/core/inbox/inbox";
import { rememberLanguage } from "@/lib/core/players/game-preferences";
import { noticesFor } from "@/lib/features/profiles/notices";
import { acknowledgeDeliveries } from "@/lib/link/game-commands/acknowledge-deliveries";
import { OPERATOR } from "@/lib/platform/base/actor";
import { chooseMode } from "@/lib/tcg-plugin/mirror/mode";
import { chatOf, createLink, hears } from "@/test/bridge";
import { act, asOperator, codeOf, HOUR } from "@/test/economy";
import { give } from "@/test/progression";
import { createWorld, ENGINES, liveHubOf } from "@/test/world";
import { listAnnouncements, sendAnnouncement, takeDownBanner } from "./announcements";

const send = (world, channel, en, more = {}) =>
  sendAnnouncement(world, asOperator(), { texts: { en }, channels: [channel], ...more });

test("a link is a path on the site or a web address", () => {
  expect(["/shop?q=é", "HTTPS://Example.org"].map(readLink)).toEqual([
    "/shop?q=%C3%A9",
    "https://example.org/",
  ]);
  const others = ["javascript:alert(1)", "shop", "//example.org", "/\\example.org", "/.//a.org"];
  expect([...others, "https://a:b@example.org", "http://intranet"].filter(readLink)).toEqual([]);
});

test("a banner is sent once, ends in local time, and gives way to the next", async () => {
  const world = await createWorld();
  const shown = async () => (await currentBanner(world))?.texts.en;
  const input = { texts: { en: " Sale\nnow ", fr: "" }, channels: ["banner"] };
  const caller = asOperator();
  await Promise.all([1, 2].map(() => sendAnnouncement(world, caller, input)));
  expect((await listAnnouncements(world.db)).rows.map(({ texts }) => texts)).toEqual([
    { en: "Sale now" },
  ]);
  expect(await codeOf(sendAnnouncement(world, world.asServer(), input))).toBe("forbidden");
  expect(await codeOf(send(world, "banner", " "))).toBe("invalid_input");

  // It is 14:00 in Paris.
  const until = (time) => ({ bannerUntil: `2026-07-15T${time}` });
  expect(await codeOf(send(world, "banner", "Late", until("13:30")))).toBe("ends_in_past");
  await send(world, "banner", "Short", until("15:00"));
  world.advance(HOUR - 1);
  expect(await shown()).toBe("Short");
  world.advance(1);
  expect(await shown()).toBeUndefined();

  const { id } = await send(world, "banner", "Lasting");
  world.advance(100 * 24 * HOUR);
  await pruneAnnouncements(world);
  forgetAnnouncements(world.db);
  expect([await shown(), (await listAnnouncements(world.db)).rows.length]).toEqual(["Lasting", 1]);
  await takeDownBanner(world, asOperator(), { id });
  expect(await shown()).toBeUndefined();
});

test.each(ENGINES)("an inbox counts, orders and pages announcements (%s)", async (engine) => {
  const world = await createWorld({ engine });
  const [alice, bob] = [await world.join("Alice"), await world.join("Bob")];
  const unread = async (player) => (await noticesFor(world.db, player)).unread;
  const { id: first } = await send(world, "inbox", "First", { link: "/shop" });
  await give(world, alice, ...Array(30).fill("dust"));
  await send(world, "banner", "Elsewhere");
  await send(world, "inbox", "Second");
  world.advance(1);
  const newcomer = await world.join("Carol");
  expect(await Promise.all([alice, bob, newcomer].map(unread))).toEqual([32, 2, 0]);

  await act(world, markRead, alice, { upTo: first });
  const { rows, next } = await readInbox(world.db, alice);
  expect(rows[0]).toMatchObject({ read: false, message: { texts: { en: "Second" } } });
  expect((await readInbox(world.db, alice, Number(next))).rows).toMatchObject([
    { kind: "granted" },
    { kind: "announcement", read: true, message: { link: "/shop" } },
  ]);
  await act(world, markRead, alice, { upTo: 1_000_000 });
  await send(world, "inbox", "Third");
  expect(await Promise.all([alice, bob, newcomer].map(unread))).toEqual([1, 3, 1]);
});

test.each(ENGINES)("each online player is told once, on any server (%s)", async (engine) => {
  const world = await createWorld({ engine });
  const site = { ...world, live: await liveHubOf(world.db) };
  await setServerKey(world, "lobby", "another-key-for-tests-0123456789");
  const lobby = await findServer(world.db, "another-key-for-tests-0123456789");
  const crowd = [];
  for (let index = 0; index < 30; index++) crowd.push(await world.join(`Player${index}`));
  const late = await world.join("Late");
  await rememberLanguage(world, crowd[0], "en");
  await chooseMode(world, OPERATOR, "mirror");
  const heard = [];
  /** Sends only what the first release of the bridge sent. */
  async function poll(server, players) {
    const { deliveries } = await claimDeliveries(site, server, { players });
    for (const { player, text } of deliveries)
      heard.push([player.uuid, plainText(parseText(text))]);
    const outcomes = deliveries.map(({ claim }) => ({ claim, result: "done" }));
    await acknowledgeDeliveries(site, server, { outcomes });
    if (deliveries.length > 0) await poll(server, players);
  }
  const heardBy = (player) =>
    heard.filter(([uuid]) => uuid === player).map(([, text]) => text.split("» ")[1]);

  await send(world, "game", "", { texts: { en: "<red>&c %player%", fr: "Bonjour" } });
  await send(world, "game", "Again");
  await Promise.all([poll(world.server, crowd), poll(lobby, crowd.slice(0, 10))]);
  await poll(lobby, crowd);
  expect(heardBy(crowd[0]).sort()).toEqual(["<red>&c %player%", "Again"]);
  expect(crowd.slice(1).map((one) => heardBy(one).sort().join())).toEqual(
    Array(29).fill("Again,Bonjour"),
  );
  const [{ told }] = (await listAnnouncements(world.db)).rows;
  expect(told.reduce((total, { count }) => total + count, 0)).toBe(30);
  world.advance(HOUR);
  await poll(lobby, [late]);
  expect(heardBy(late)).toEqual([]);
});

test("the bridge shows an announcement with a link to click", async () => {
  const link = await createLink();
  const alice = await link.join("Alice");
  await send(link.world, "game", 'Say "hi" \\ <b>', { link: "/shop?a=1&b=2" });
  const address = `${link.world.siteUrl}/shop?a=1&b=2`;
  await hears(alice, `Say "hi" \\ <b> ${address}`);
  expect(alice.click(address)).toBe(address);
  expect(chatOf(alice).split("Say ")).toHaveLength(2);
});
