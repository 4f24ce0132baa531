import { expect, test } from "vitest";
import { asAdmin, openBingo } from "@/test/bingo";
import { turnOff } from "@/test/modules";
import { createWorld, refusal } from "@/test/world";
import { actInGame } from "./act-in-game";
import { commandsOf } from "./console-commands";
import { journalOf } from "./queries";

async function setUp(request) {
  const world = await createWorld();
  const ann = await world.join("Ann");
  const bingo = await openBingo(world, [[ann]], request);
  const queued = async () => (await commandsOf(world.db, bingo.id)).map(({ moment }) => moment);
  return { world, ann, bingo, queued };
}

test("an act is queued once, is in the journal, and needs the right moment", async () => {
  const { world, bingo, queued } = await setUp();
  await expect(bingo.act("heal")).rejects.toEqual(refusal("bingo_phase"));
  const [call, input] = [asAdmin(), { match: bingo.id, act: "say", text: " Ready? " }];
  await actInGame(world, call, input);
  await actInGame(world, call, input);
  await bingo.order("start");
  await bingo.act("feed");
  await bingo.order("end");
  await expect(bingo.act("say", "Bye")).rejects.toEqual(refusal("bingo_phase"));
  expect(await queued()).toEqual(["feed", "say"]);
  const journal = (await journalOf(world.db, bingo.id)).map(({ entry }) => entry);
  expect(journal).toContainEqual(expect.objectContaining({ detail: { text: "Ready?" } }));
});

test("only an admin can act, with one plain line, while the module is on", async () => {
  const { world, ann, bingo, queued } = await setUp();
  const input = { match: bingo.id, act: "say", text: "Hello" };
  for (const call of [world.asPlayer(ann), world.asServer()])
    await expect(actInGame(world, call, input)).rejects.toEqual(refusal("forbidden"));
  for (const text of [" ", "a\nop Ann", "§kHi", "\ud83d", "a".repeat(201)])
    await expect(bingo.act("say", text)).rejects.toEqual(refusal("invalid_input"));
  await turnOff(world, "bingo");
  await expect(bingo.act("say", "Hello")).rejects.toEqual(refusal("not_found"));
  expect(await queued()).toEqual([]);
});

test("a match with no game server has nobody to speak to", async () => {
  const { bingo } = await setUp({ server: null, pool: "collection:nature" });
  await expect(bingo.act("say", "Hello")).rejects.toEqual(refusal("unknown_server"));
});
