// @module-tag slow
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check, helpedBy, installDataPack, snapshot } from "@/test/bridge-check";
import { createGame } from "@/test/simulator";

const onCommand = (when, fault) => (game) =>
  game.faults.always((command) => (when.test(command) ? fault(game, command) : undefined));
/** The game does the right thing, and words it otherwise. */
const reworded = (when, from = /^[^]*$/, to = "¿Qué?") =>
  onCommand(when, () => ({ reply: (text) => text.replace(from, to) }));
/** The game also runs another command, which is made from the one that it was sent. */
const followedBy = (when, other) =>
  onCommand(when, (game, command) => ({ after: () => void game.run(other(command)) }));
const setGuard = (value) => (command) =>
  `scoreboard players set ${/#[\da-f]{16} \S+/.exec(command)[0]} ${value}`;
const file = (name, text) => (game) => writeFileSync(`${game.dir}/${name}`, text);
const folder = (name) => (game) => mkdirSync(`${game.dir}/${name}/full`, { recursive: true });

/** For each check: how to make it fail, what its detail must then quote, and who fails with it. */
const FAULTS = {
  roster: [reworded(/^list uuids/), "Sent `list uuids`, and got `¿Qué?`"],
  longest_request: [onCommand(/xxx/, () => "drop-request"), "got no reply"],
  parse_errors: [reworded(/classeur_nothing=1/), "Expected a parse error"],
  conditions: [reworded(/^execute unless entity c1[\w-]+$/), "a true condition"],
  entity_data: [reworded(/^data get entity c1/), "does not understand"],
  objectives: [reworded(/objectives remove/), "objectives remove classeur.check.scores"],
  scores: [reworded(/players get #check /, /2147483647/, "2"), "the score that was set"],
  execute_run: [reworded(/^execute in .* run clear/), "the game's own `clear`"],
  counter: [reworded(/^scoreboard players add/), "players add #check.counter"],
  score_list: [reworded(/players list #/, /]: /, "] = "), "] = 12"],
  kill_criteria: [reworded(/minecraft.pig/, /.*/, "Unknown criterion"), "counts pigs"],
  triggers: [reworded(/set #check classeur.check 0/), "names the objective"],
  guard_runs_once: [
    followedBy(/run scoreboard players add/, (sent) => sent.split(" run ")[1]),
    "not to run again",
  ],
  guard_closes: [
    followedBy(/store success .* run scoreboard objectives list/, setGuard(1)),
    "the late command",
  ],
  guard_sees_failure: [followedBy(/store result .* run .*#check.unset/, setGuard(1)), "to store 0"],
  storage: [reworded(/get storage \S+ text/, /É/, "?"), "?té"],
  long_reply: [reworded(/get storage \S+ long/, /(?<=^[^]{4096})[^]*/, ""), "characters that were"],
  grant_queue: [(game) => game.plugins.set("random", () => "4"), "random value"],
  item_components: [reworded(/^give .*item_model="classeur/), "a card to parse"],
  item_predicates: [reworded(/^clear .*nobody.*custom_data/), "an item predicate"],
  chat: [reworded(/^tellraw .*nobody/), "a line of chat"],
  dialogs: [reworded(/^dialog show/), "a dialog to parse"],
  data_pack_commands: [reworded(/^give .*consumable=/), "an item that can be used"],
  titles_and_sounds: [(game) => game.plugins.set("playsound", () => "♪"), "got `♪`"],
  game_rules: [reworded(/gamerule/), "gamerule keepInventory"],
  teams: [reworded(/^team list/), "team list"],
  score_names: [reworded(/display name/), "the name to be set"],
  data_pack: [reworded(/if function/, /.+/, ""), "the enabled data pack to answer"],
  player_search: [reworded(/@s UUID/), "the UUIDs of those"],
  player_consent: [
    (game) =>
      game.faults.once(
        { after: () => reworded(/objectives add classeur.check t/)(game) },
        /team add/,
      ),
    "objectives add classeur.check trigger",
  ],
  player_data: [reworded(/playerGameType/, /0$/, '"survival"'), "a game mode"],
  player_scores: [reworded(/players list @s/, /]: 1/, "]: 5"), "the player's answer"],
  player_give: [reworded(/run give @s/, /\[(.*)]/, '[{"text":$1}]'), "under its name"],
  player_hand: [reworded(/SelectedItem\.components/, /c1a5/, "ffff"), "the mark of one"],
  player_take: [followedBy(/run clear @s .* 1$/, setGuard(0)), "1 paper taken"],
  player_dialog: [
    followedBy(/run dialog show/, () => "scoreboard players reset #check.dialog"),
    "be shown",
  ],
  player_advancements: [reworded(/^advancement/, /.+/, "Unknown advancement"), "spigot.yml"],
  clean_up: [reworded(/^data get storage classeur:check$/, /\{}/, "{text: 1}"), "empty scratch"],
  properties: [file("server.properties", ""), "no enable-rcon=true", "connection"],
  log: [
    onCommand(/^/, (game) => ({ after: () => file("logs/latest.log", "12h00 Hello\n")(game) })),
    "no line",
  ],
  operators: [file("ops.json", '["Alice"]'), "Read ops.json"],
  saved_scoreboard: [
    (game) => (game.save(), file("world/data/minecraft/scoreboard.dat", "x")(game)),
    "NBT",
  ],
  writing: [folder("classeur-check-1.txt"), "classeur-check-1.txt", "state_folder"],
  state_folder: [folder("classeur/classeur-check-1.txt"), "classeur-check-1.txt"],
};

test.each(Object.keys(FAULTS))("%s can fail, says why, and leaves nothing", async (id) => {
  const [spoil, quoted, ...others] = FAULTS[id];
  const game = await createGame({ version: "26.3" });
  const alice = game.join("Alice");
  alice.obtain("paper", 3);
  if (/data_pack$|advancements/.test(id)) await installDataPack(game, "26.3");
  await spoil(game);
  const before = await snapshot(game, alice);
  const { status, failed, detailOf } = await check(game, { onNote: helpedBy(alice) });
  expect([status, failed.toSorted()]).toEqual([1, [id, ...others].sort()]);
  expect(detailOf(id)).toContain(quoted);
  expect(detailOf(id)).toMatch(/What will not work: \w/);
  expect(await snapshot(game, alice)).toEqual(before);
});

test("every check has a way to fail", async () => {
  const { checks } = await check(await createGame());
  expect(checks.map(({ id }) => id)).toEqual(["connection", ...Object.keys(FAULTS)]);
});

test("a check that builds on a failed one is skipped, and names it", async () => {
  const game = await createGame();
  FAULTS.storage[0](game);
  const { detailOf } = await check(game);
  expect(detailOf("grant_queue")).toBe("It needs the check storage, which failed.");
  expect(detailOf("storage")).toMatch(/What will not work: console grants and the data pack\.$/);
});

test("if a search by mark finds any item, nothing is given or taken", async () => {
  const game = await createGame();
  const alice = game.join("Alice");
  alice.obtain("paper", 3);
  game.faults.always((command) => {
    if (!/clear @[as] .* 0$/.test(command)) return undefined;
    const after = () =>
      void game.run("scoreboard players set #check.items classeur.check.scores 3");
    return { after, reply: () => "Found 3 matching item(s) on player Alice" };
  });
  expect((await check(game, { onNote: helpedBy(alice) })).failed).toContain("player_give");
  expect(game.received.filter((sent) => /(give|clear) @[as] .*(?<! 0)$/.test(sent))).toEqual([]);
});
