import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createGame } from "@/test/simulator";
import { expectReplies } from "@/test/simulator-script";

const ALICE = "10920508-d5d8-3eed-93d2-92f193afe7d7";
const MARK = '{tcg:{card:"pig",holo:1b}}';

async function withAlice(options = {}) {
  const game = await createGame({ onlineMode: false, ...options });
  await game.run("scoreboard objectives add o dummy");
  return { game, alice: game.join("Alice", { teamPrefix: "[Red] " }) };
}

test("scoreboard commands answer as the game does", async () => {
  const { game, alice } = await withAlice();
  await game.run("scoreboard objectives add pigs minecraft.killed:minecraft.pig");
  alice.kill("pig", 7);
  alice.kill("cow");
  await expectReplies(
    game,
    `list uuids → There are 1 of a max of 500 players online: Alice (${ALICE})
    scoreboard objectives add o dummy → An objective already exists by that name
    scoreboard objectives add c minecraft.killed:minecraft.nope → Unknown criterion 'minecraft.killed:minecraft.nope'...ves add c minecraft.killed:minecraft.nope<--[HERE]
    scoreboard players get Alice o → Can't get value of o for [Red] Alice; none is set
    scoreboard players get Alice x → Unknown scoreboard objective 'x'
    scoreboard players remove Alice pigs 3 → Removed 3 from [pigs] for [Red] Alice (now 4)
    scoreboard players operation Alice o -= Alice pigs → Set [o] for [Red] Alice to -4
    scoreboard players list Alice → [Red] Alice has 2 score(s):[pigs]: 4[o]: -4
    scoreboard players add #mark o 1 → Added 1 to [o] for #mark (now 1)
    scoreboard players enable Alice o → Enable only works on trigger-objectives
    scoreboard players reset * o → Reset [o] for 2 entities
    scoreboard players list #mark → #mark has no scores to show
    foo → Unknown or incomplete command, see below for errorfoo<--[HERE]
    list  uuids → Incorrect argument for commandlist  uuids<--[HERE]`,
  );
});

test("a trigger works once each time it is enabled, and other commands need an operator", async () => {
  const { game, alice } = await withAlice();
  await game.run("scoreboard objectives add t trigger");
  await game.run("scoreboard players enable @a t");
  for (const line of ["/trigger t set 5", "/trigger t", "/give Alice diamond"]) alice.type(line);
  expect(alice.chat.map(({ text }) => text)).toEqual([
    "Triggered [t] (set value to 5)",
    "You cannot trigger this objective yet",
    expect.stringMatching(/^Unknown or incomplete command/),
  ]);
  expect(game.score("Alice", "t")).toBe(5);
});

test("execute stores results, and is silent once it has forked", async () => {
  const { game, alice } = await withAlice();
  const guarded = (id) =>
    `execute unless score #${id} o matches 1.. store result score #${id} o run`;
  await expectReplies(
    game,
    `${guarded("a")} give Alice paper[custom_data=${MARK}] 3 → Gave 3 [Paper] to [Red] Alice
    ${guarded("a")} give Alice paper[custom_data=${MARK}] 3 →
    ${guarded("b")} give Bob paper →
    execute store result score #c o run give Bob paper → No player was found
    execute if score #a missing matches 1 run say hi →
    ${guarded("d")} clear Alice *[custom_data~{tcg:{holo:1}}] 2 →
    ${guarded("e")} clear Alice *[custom_data~{tcg:{holo:1b}}] 2 → Removed 2 item(s) from player [Red] Alice
    clear Alice paper 0 → Found 1 matching item(s) on player [Red] Alice
    clear Alice diamond → No items were found on player Alice
    execute if items entity Alice weapon.mainhand * → Test passed, count: 1
    execute if items entity Alice hotbar.1 * → Test failed
    execute if data entity ${ALICE} {Inventory:[{Slot:0b}],Health:20.0f} → Test passed, count: 1
    execute as @a[scores={o=0}] run say hi →
    execute as ${ALICE} run data get entity @s UUID → [Red] Alice has the following entity data: [I; 278005000, -707248403, -1814916367, -1817188393]
    data get entity Alice SelectedItem.components."minecraft:custom_data" → [Red] Alice has the following entity data: {tcg: {holo: 1b, card: "pig"}}
    data get entity Alice Nope → Found no elements matching Nope
    data modify storage a:b held append from entity Alice SelectedItem.id → Modified storage a:b
    data get storage a:b → Storage a:b has the following contents: {held: ["minecraft:paper"]}`,
  );
  expect([..."abcde"].map((id) => game.score(`#${id}`, "o"))).toEqual([1, 0, 0, 0, 2]);
  expect(alice.held).toMatchObject({ count: 1, data: { tcg: { card: "pig", holo: 1 } } });
  expect(await game.run(`give ${ALICE} paper`)).toMatch(/^Only players may be affected/);
});

test("a full inventory drops the surplus, or loses it in creative mode", async () => {
  const { game, alice } = await withAlice();
  alice.fillInventory(1);
  expect(await game.run("give Alice paper 70")).toMatch(/^Gave 70/);
  alice.setGameMode("creative");
  await game.run("give Alice paper 70");
  expect(game.ground).toMatchObject([{ id: "minecraft:paper", count: 6 }]);
});

test("distance and sounds depend on the dimension and the place", async () => {
  const { game, alice } = await withAlice();
  const [bob, eve] = [game.join("Bob"), game.join("Eve")];
  for (const player of [alice, bob]) player.travel("the_nether");
  await expectReplies(
    game,
    `execute at Alice run tellraw @a[distance=..20,name=!Alice] "near" →
    playsound a player Alice → The sound is too far away to be heard
    execute at Alice run playsound b player Alice ~ ~ ~ → Played sound minecraft:b to [Red] Alice`,
  );
  const heard = (player) => player.chat.some(({ text }) => text === "near");
  expect([alice, bob, eve].map(heard)).toEqual([false, true, false]);
});

const OLD_NAME = `give Alice paper[item_name='{"text":"Pig"}']`;
const NEW_NAME = `give Alice paper[item_name={text:"Pig"}]`;

test.each([
  ["1.20.5", OLD_NAME, /^Gave 1 \[Pig\]/],
  ["1.21.4", NEW_NAME, /^Malformed 'minecraft:item_name' component/],
  ["1.21.5", NEW_NAME, /^Gave 1 \[Pig\]/],
  ["1.21.5", OLD_NAME, /^Gave 1 \[\{"text":"Pig"\}\]/],
  ["1.21.1", 'give Alice paper[item_model="a:b"]', /^Unknown item component/],
  ["1.21.2", 'give @a[tag=nobody] paper[item_model="a:b"]', /^No player was found$/],
  ["1.21.4", "give Alice paper[custom_model_data=1]", /^Malformed/],
  ["1.21.4", 'give Alice paper[custom_data={a:"\\n"}]', /^Invalid escape sequence/],
  ["1.21.4", "give Alice paper[custom_data={a:[1,b]}]", /^Can't insert TAG_String/],
  ["1.21.5", "give Alice paper[custom_data={a:1x}]", /^Unquoted strings/],
  ["1.21.4", 'tellraw Alice {text:"a"}', /^Invalid chat component/],
  ["26.1", 'tellraw Alice {text:"a",color:"pink"}', /^Invalid chat component/],
  ["1.21.9", "foo", /^Unknown or incomplete command\. See/],
  ["1.21.10", "gamerule logAdminCommands", /^Gamerule \w+ is currently set to: true$/],
  ["1.21.11", "gamerule logAdminCommands", /^Incorrect argument/],
  ["26.3", "gamerule log_admin_commands true", /already set to true$/],
])("%s answers %s", async (version, command, reply) => {
  const { game } = await withAlice({ version });
  expect(await game.run(command)).toMatch(reply);
});

test.each([
  ["1.21.4", "old", "new"],
  ["1.21.5", "new", "old"],
])(
  "on %s the %s spelling makes a link, and the %s one a dead text",
  async (version, live, dead) => {
    const { game, alice } = await withAlice({ version });
    const url = "http://classeur.test/";
    const texts = [
      "",
      { text: "old", clickEvent: { action: "open_url", value: url } },
      { text: "new", click_event: { action: "open_url", url } },
    ];
    expect(await game.run(`tellraw Alice ${JSON.stringify(texts)}`)).toBe("");
    expect(alice.click(live)).toBe(url);
    expect(() => alice.click(dead)).toThrow("no link");
  },
);

test("EssentialsX shadows give, clear and list, even after execute, unless prefixed", async () => {
  const { game, alice } = await withAlice({ flavour: "paper", essentials: true });
  const give = `give Alice paper[custom_data={a:"x  y"}]`;
  for (const command of ["list uuids", "clear Alice * 0", `minecraft:execute run ${give}`]) {
    expect(await game.run(command)).toMatch(/^§cError:.*\n$/);
  }
  await game.run(`execute run minecraft:${give}`);
  expect(alice.items).toMatchObject([{ data: { a: "x y" } }]);
  expect(await (await createGame()).run("minecraft:list")).toMatch(/^Unknown or incomplete/);
});

test("a plugin's command is recorded, and can fail", async () => {
  const game = await createGame({ flavour: "paper", plugins: { tcg: (args) => `§a${args}` } });
  expect(await game.run("tcg reload")).toBe("§areload\n");
  game.plugins.set("tcg", () => Promise.reject(new Error("broken")));
  expect(await game.run("tcg reload")).toBe("");
  expect(readFileSync(`${game.dir}/logs/latest.log`, "utf8")).toContain(
    '/WARN]: Unexpected exception while parsing console command "tcg reload"',
  );
  expect(game.pluginCalls).toEqual(["tcg reload", "tcg reload"]);
  expect(await game.run("minecraft:execute run tcg reload")).toMatch(/^An unexpected error/);

  const plugins = Object.fromEntries(game.plugins);
  const later = await createGame({ flavour: "paper", version: "1.21.6", plugins });
  expect(await later.run("tcg reload")).toMatch(/^An unexpected error/);
});

test.each([
  ["item replace entity Alice weapon with air", 0, 1],
  ["item replace entity Alice weapon with air", 1, 0],
  ["clear Alice trident 1", 0, 0],
])("after `%s` and %i tick, a raised trident is thrown %i time", async (command, ticks, thrown) => {
  const { game, alice } = await withAlice();
  alice.obtain("trident");
  const release = alice.aim();
  await game.run(command);
  game.tick(ticks);
  release();
  expect([alice.items.length, game.ground.length]).toEqual([0, thrown]);
});
