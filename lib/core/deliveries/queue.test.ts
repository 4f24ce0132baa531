import { expect, test } from "vitest";
import { parseText, plainText } from "@/lib/contracts/minecraft/text/parse";
import { BEDROCK, cardsOf, createFarm, give, queuedFor } from "@/test/progression";
import { ENGINES } from "@/test/world";

const rewarding = (completion, engine) =>
  createFarm(
    {
      config: { milestones: {}, binder_completion: { enabled: false }, web: { language: "EN" } },
      groups: { farm: { name: "Farm", completion }, fair: { event: true, completion } },
      cards: { ...cardsOf("farm", "pig"), ...cardsOf("fair", "mask") },
    },
    engine,
  );

test.each(ENGINES)("a reward is split between the vault and the game (%s)", async (engine) => {
  const completion = {
    broadcast: true,
    message: ["<gold>%player% %uuid% %group% %pack%", "Bravo"],
    commands: [
      "tcg givepack %player% %pack% 2",
      "/note %player% %uuid% %group% %pack%",
      "save-all",
    ],
  };
  const world = await rewarding(completion, engine);
  await world.join(".Name", { "card:pig": 1 }, BEDROCK);
  await give(world, BEDROCK, "card:pig");

  expect(await world.vault(BEDROCK)).toEqual({ "card:pig": 2, "pack:farm_pack": 2 });
  expect(await queuedFor(world, BEDROCK)).toEqual([
    `message <gold>.Name ${BEDROCK} farm farm_pack`,
    "message Bravo",
    `command note .Name ${BEDROCK} farm farm_pack`,
    "command save-all",
    expect.stringMatching(/^broadcast \.Name finished the Farm/),
  ]);
});

test("an event skips the commands that name its pack, and keeps the others", async () => {
  const commands = [
    "tcg givepack %player% %pack% 1",
    "note %pack%",
    "note %group%",
    "tcg givedust %player% 5",
  ];
  const world = await rewarding({ commands });
  const alice = await world.join("Alice", { "card:mask": 1 });
  expect(await world.vault(alice)).toEqual({ "card:mask": 1, dust: 5 });
  expect(await queuedFor(world, alice)).toEqual(["command note fair"]);
});

test("an unsafe name is never put in a listed command", async () => {
  const commands = ["give %player% diamond", "note %uuid%", "tcg givedust %player% 5"];
  const world = await rewarding({ commands });
  for (const name of ["@a", "@e[type=cow]", "*", 'a"b']) {
    const uuid = await world.join(name, { "card:pig": 1 });
    expect(await queuedFor(world, uuid)).toEqual([`command note ${uuid}`]);
    expect(await world.vault(uuid)).toMatchObject({ dust: 5 });
    await world.join("Alice", {}, uuid);
    expect(await queuedFor(world, uuid)).toEqual([
      "command give Alice diamond",
      `command note ${uuid}`,
    ]);
  }
});

test("commands that wait for a safe name hold nothing else up", async () => {
  const commands = Array(50).fill("give %player% diamond");
  const world = await createFarm({
    config: {
      milestones: Object.fromEntries([5, 10, 15, 20, 25].map((percent) => [percent, { commands }])),
      binder_completion: { message: ["Bravo"] },
    },
    cards: cardsOf("farm", "pig"),
  });
  const uuid = await world.join("@a", { "card:pig": 1 });
  expect(await queuedFor(world, uuid)).toEqual(["message Bravo"]);
});

test("a name stays plain text in a message", async () => {
  const world = await rewarding({ message: ["<gold>%player%!"] });
  for (const name of ["<red>&cX", "%uuid%", "$&\\"]) {
    const [message] = await queuedFor(world, await world.join(name, { "card:pig": 1 }));
    expect(plainText(parseText(message))).toBe(`message ${name}!`);
  }
});
