import { expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { recentNews } from "@/lib/core/news/publish-news";
import { requestTrade } from "@/lib/features/trades/request-trade";
import { suggestPartners } from "@/lib/features/trades/suggest-partners";
import { act, codeOf, stack } from "@/test/economy";
import { createFarm, give } from "@/test/progression";
import { setPrivacy, setShowcase, showcaseOf } from "./preferences";

test("a showcase holds discovered cards, in the order chosen", async () => {
  const world = await createFarm();
  const alice = await world.join("Alice", { "card:pig": 1, "holo:cow": 1 });
  const show = (...cards) => codeOf(act(world, setShowcase, alice, { cards }));

  await show("card:pig");
  await show("holo:cow", "card:pig", "card:cow");
  for (const asset of ["holo:pig", "card:hen", "card:unicorn", "pack:farm_pack"]) {
    expect(await show("card:pig", asset)).toBe("not_discovered");
  }
  expect(await show("card:pig", "card:pig")).toBe("invalid_input");
  expect(await showcaseOf(world.db, alice)).toEqual(["holo:cow", "card:pig", "card:cow"]);
  await show();
  expect(await showcaseOf(world.db, alice)).toEqual([]);
});

test("a private player is not suggested, and cannot be asked for cards", async () => {
  const world = await createFarm();
  const alice = await world.join("Alice", { "card:pig": 2 });
  const bob = await world.join("Bob", { "card:cow": 2 });
  const suggested = async () => suggestPartners(world.db, await liveCatalog(world.db), alice);
  const ask = (...cards) =>
    codeOf(
      act(world, requestTrade, alice, { partner: bob, give: [stack("card:pig")], ask: cards }),
    );
  expect(await suggested()).toMatchObject([{ player: { uuid: bob } }]);
  expect(await codeOf(setPrivacy(world, world.asPlayer(alice), bob, { private: true }))).toBe(
    "forbidden",
  );

  await act(world, setPrivacy, bob, { private: true });
  expect(await suggested()).toEqual([]);
  // The refusal is the same whether or not Bob has the card, so it reveals nothing of his vault.
  expect(await ask(stack("card:cow"))).toBe("profile_private");
  expect(await ask(stack("card:hen"))).toBe("profile_private");
  expect(await ask()).toBe("ok");
});

test("privacy hides past news, and what happens meanwhile is never news", async () => {
  const world = await createFarm();
  const alice = await world.join("Alice");
  const kinds = async () =>
    (await recentNews(world.db, ["collection", "holo"], 9)).map(({ kind }) => kind);
  await give(world, alice, "holo:pig", "holo:cow", "holo:hen", "card:ram");
  await act(world, setPrivacy, alice, { private: true });
  await give(world, alice, "holo:ram");
  expect(await kinds()).toEqual([]);
  await act(world, setPrivacy, alice, { private: false });
  expect(await kinds()).toEqual(["collection"]);
});
