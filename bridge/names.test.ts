// @module-tag slow
import { expect, test } from "vitest";
import { moveMoney } from "@/lib/link/game-commands/move-money";
import { chatOf, createLink } from "@/test/bridge";

const bedrock = (number) => ({
  uuid: `00000000-0000-0000-0009-${String(number).padStart(12, "0")}`,
});

test("the game's own rewards reach every name, and nobody else", async () => {
  const link = await createLink({ game: { onlineMode: false } });
  const names = [...[..."+*-!~_.#"].map((prefix) => `${prefix}Bedrock`), ".Bed Rock", "*", 'a"b'];
  const twin = await link.join(".Bed_Rock", bedrock(99));
  for (const [index, name] of names.entries()) {
    const player = await link.join(name, bedrock(index));
    await link.queue(player, "command", "give %player% diamond 2");
    await link.reaches(player, "done");
    expect(player.items, name).toMatchObject([{ id: "minecraft:diamond", count: 2 }]);
  }
  expect(twin.items).toEqual([]);
});

test("a name is written as text, or for a plugin, only where it can mean nothing else", async () => {
  const link = await createLink({
    game: { flavour: "paper", onlineMode: false, plugins: { crate: () => "Done" } },
    bridge: { allowCommand: ["crate"] },
  });
  const commands = ['tellraw %player% "Bravo %player% !"', "crate %player%", "crate %uuid%"];
  const outcomes = {
    "*Bedrock": ["done", "done", "done"],
    ".Bed Rock": ["done", "failed unsafe_name", "done"],
    "@a": ["failed unsafe_name", "failed unsafe_name", "done"],
  };
  for (const [index, [name, states]] of Object.entries(outcomes).entries()) {
    const player = await link.join(name, bedrock(index));
    await link.queue(player, "command", ...commands);
    await link.reaches(player, ...states);
    expect(chatOf(player).includes(`Bravo ${name} !`)).toBe(states[0] === "done");
  }
  expect(link.game.pluginCalls.filter((call) => !call.includes("0009"))).toEqual([
    "crate *Bedrock",
  ]);
});

test("a top-up by name works after a Bedrock prefix, and otherwise says why not", async () => {
  let coins = 50;
  const other = {
    ...{ balance: "coins see %player%", take: "coins take %player% %amount%", taken: "removed" },
    ...{ give: "coins give %player% %amount%", given: "added" },
  };
  const answer = (args) => (args.startsWith("see") ? `Coins: ${coins}` : (coins--, "Removed"));
  const link = await createLink({
    settings: `money: ${JSON.stringify({ economy: { plugin: "OTHER", other } })}\n`,
    game: { flavour: "paper", onlineMode: false, plugins: { coins: answer } },
    bridge: { allowCommand: ["coins"], economy: true },
  });
  const outcomes = {
    "+Bedrock": "done",
    ".Bed Rock": "failed unsafe_name",
    "**": "failed unsafe_name",
  };
  for (const [index, [name, state]] of Object.entries(outcomes).entries()) {
    const player = await link.join(name, bedrock(index));
    const { uuid } = player;
    await moveMoney(link.world, link.world.asPlayer(uuid), uuid, { kind: "top_up", amount: 100 });
    await link.reaches(player, state);
  }
  expect(coins).toBe(49);
});
