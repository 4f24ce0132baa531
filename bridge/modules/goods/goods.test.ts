import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { difficultStacks } from "@/lib/modules/goods/stack";
import { until } from "@/test/bridge";
import { createGoodsLink } from "@/test/goods-link";

const WHEAT = '{id:"minecraft:wheat",count:64}';

const textsOn = (player) => player.stacks.map(({ text }) => text).sort();

test.for([
  { version: "1.20.5" },
  { version: "1.21.4", flavour: "paper", essentials: true },
  { version: "1.21.11", flavour: "fabric" },
  { version: "26.3" },
])("difficult stacks go out and come back unchanged on %o", async (options) => {
  const link = await createGoodsLink({ game: options });
  const { game, world } = link;
  const ann = await link.join("Ann");
  const stacks = [WHEAT, ...(await difficultStacks(game.dataVersion)).map(({ bytes }) => bytes)];
  for (const stack of stacks) ann.obtainStack(stack);
  const before = textsOn(ann);

  for (const { slot } of ann.stacks) {
    ann.hold(slot);
    expect(await link.deposit(ann), ann.stackIn()?.text.slice(0, 200)).toBe("taken");
  }
  expect(ann.stacks).toEqual([]);
  await link.settled();
  for (const [asset, amount] of Object.entries(await world.vault(ann.uuid)))
    await link.claim(ann, asset, amount);
  await link.reaches(ann, ...stacks.map(() => "done"));
  expect(textsOn(ann)).toEqual(before);
  await link.isQuiet();
});
