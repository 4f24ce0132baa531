import { expect, test } from "vitest";
import { allowFlags } from "@/lib/contracts/minecraft/command-template";
import { lastSetback } from "@/lib/core/deliveries/queries";
import { resendTitles, wearTitle } from "@/lib/core/progression/titles";
import { OPERATOR } from "@/lib/platform/base/actor";
import { createLink, until } from "@/test/bridge";
import { refusal } from "@/test/world";

const settings = `titles: ${JSON.stringify({
  farmer: { name: "<green>Farmer <#123456><b>King", percent: 1 },
  odd: { name: '@a " “x” %uuid% \\ {NAME}\nop Bob', percent: 1 },
})}
chat_titles:
  wear: 'lp user %uuid% meta setsuffix 100 " %title%"'
  remove: lp user %uuid% meta removesuffix 100
`;

test("a change of title reaches LuckPerms, as text, and the last one wins", async () => {
  const link = await createLink({
    settings,
    game: { flavour: "paper", plugins: { lp: () => "" } },
  });
  const { world, game } = link;
  const alice = await link.join("Alice");
  const { uuid } = alice;
  await link.grant(alice, "card:pig", 1);
  const wear = (title) => wearTitle(world, world.asPlayer(uuid), uuid, { title });
  const ran = (words) =>
    until(async () => {
      await link.hurry();
      expect(game.pluginCalls.at(-1)).toBe(`lp user ${uuid} meta ${words}`);
    });

  await wear("farmer");
  await until(async () =>
    expect((await lastSetback(world.db, ["title"])).reason).toBe("not_allowed"),
  );
  await link.stop();
  await link.start({
    allowCommand: ["setsuffix", "removesuffix"].map((verb) => `lp user * meta ${verb}`),
  });
  await expect(resendTitles(world, world.asPlayer(uuid), {})).rejects.toEqual(refusal("forbidden"));
  await resendTitles(world, { actor: OPERATOR, idempotencyKey: "again" }, {});
  await ran('setsuffix 100 " &aFarmer &#123456&lKing&r"');

  game.faults.once("drop-request", /^lp /);
  await wear("odd");
  await ran('setsuffix 100 " &r＠a ″ ″x″ ％uuid％ ＼ (NAME) op Bob&r"');

  alice.quit();
  await link.polled();
  game.pluginCalls.length = 0;
  await wear("farmer");
  await wear(null);
  game.join("Alice");
  await ran("removesuffix 100");
  expect(game.pluginCalls.join()).not.toContain("Farmer");
  await link.isQuiet();
});

test.each([
  ['/lp user %uuid% meta setsuffix 100 " %title%"', "lp user * meta setsuffix 100"],
  ['tag set %player% text="%title%"', "tag set *"],
])("the flag for %j holds whole words", (template, words) =>
  expect(allowFlags([template, ""])).toEqual([`--allow-command "${words}"`]),
);
