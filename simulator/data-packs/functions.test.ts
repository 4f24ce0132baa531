import { expect, test } from "vitest";
import { createGame } from "@/test/simulator";
import { expectReplies, loadFunctions } from "@/test/simulator-script";

test("a function stores a result only if it returns", async () => {
  const game = await createGame();
  await game.run("scoreboard objectives add o dummy");
  const outcomes = {
    silent: [["list"], -1, -1],
    seven: [["return 7"], 7, 1],
    zero: [["return 0"], 0, 1],
    fails: [["return fail", "return 7"], 0, 0],
    passes_on: [["return run function t:seven"], 7, 1],
    falls_through: [["return run function t:silent", "return 7"], 0, 0],
    finds_nobody: [["return run execute as @a run list", "return 7"], 0, 0],
    skips: [["execute as @a run return 1", "execute if function t:seven run return 2"], 2, 1],
  };
  await loadFunctions(
    game,
    Object.fromEntries(Object.entries(outcomes).map(([name, [lines]]) => [name, lines])),
  );
  for (const [name, [, ...expected]] of Object.entries(outcomes)) {
    for (const holder of ["r", "s"]) await game.run(`scoreboard players set ${holder} o -1`);
    await game.run(`execute store result score r o store success score s o run function t:${name}`);
    expect([game.score("r", "o"), game.score("s", "o")], name).toEqual(expected);
  }
});

test("a macro is filled in whole before any line runs, and a second pack joins the first", async () => {
  const game = await createGame();
  const count = "data modify storage t:s calls append value 1";
  await loadFunctions(game, { count: [count] }, "first");
  await loadFunctions(game, {
    set: [count, "$data modify storage t:s $(key) set value $(value)"],
  });
  const failed = "Running function t:setFailed to instantiate function t:set:";
  await expectReplies(
    game,
    `function t:set → ${failed} Missing arguments to function t:set
    function t:set {key:"a"} → ${failed} Missing argument value to function t:set
    function t:set {key:"a",value:"{"} → ${failed} While instantiating macro t:set: Command 'data modify storage t:s a set value {' caused error: Expected key
    function t:set {key:"a",value:{key:"b",value:2b}} → Running function t:set
    function t:set with storage t:s a → Running function t:set
    function t:set with storage t:s b → Invalid argument type: TAG_Int, expected Compound
    function t:count → Running function t:count
    data get storage t:s → Storage t:s has the following contents: {calls: [1, 1, 1], b: 2, a: {value: 2b, key: "b"}}`,
  );
});
