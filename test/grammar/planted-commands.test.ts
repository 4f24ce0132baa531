import { Socket } from "node:net";
import { expect, test, vi } from "vitest";
import { check, describeWithReports } from "./with-reports";

const OLD_CLICK = '{"text":"a","clickEvent":{"action":"run_command","value":"/list"}}';
const NEW_CLICK = '{"text":"a","click_event":{"action":"run_command","command":"/list"}}';
const DIALOG =
  'dialog show @a {type:"multi_action",title:"a",actions:[{label:"b",action:{type:"run_command",command:"trigger a set 1"}}]}';

/** A version, a right command, and a replacement in it that plants a fault. */
const PLANTED = [
  ["1.20.5", "give @a paper", "paper", "papr"],
  ["1.20.5", "give @a[tag=a] paper", "tag=", "tags="],
  ["1.20.5", "scoreboard players set #a b 2147483647", "647", "648"],
  ["1.20.5", "execute as @a run clear @s paper", " run", ""],
  ["1.20.5", "give @a paper[max_stack_size=1]", "max_stack_size=1", 'item_model="a:b"'],
  ["1.21.4", "playsound ui.button.click master @a", "click", "clack"],
  ["1.21.4", "give @a paper[max_stack_size=99]", "99", "100"],
  ["1.21.4", "give @a paper[consumable={consume_seconds:9}]", "consume_seconds", "seconds"],
  ["1.21.4", `give @a paper[item_name='{"text":"a"}']`, /'/g, ""],
  ["1.21.4", `tellraw @a ${OLD_CLICK}`, OLD_CLICK, NEW_CLICK],
  ["1.21.5", `tellraw @a ${NEW_CLICK}`, NEW_CLICK, OLD_CLICK],
  ["1.21.5", `tellraw @a ${NEW_CLICK}`, "/list", "/lisp"],
  ["1.21.6", DIALOG, "multi_action", "many_actions"],
  ["1.21.6", DIALOG, 'label:"b"', 'label:"b",hint:"c"'],
  ["26.3", DIALOG, 'title:"a",', ""],
  ["26.3", DIALOG, "a set 1", "a put 1"],
  ["26.3", "gamerule keep_inventory true", "keep_inventory", "keepInventory"],
];

describeWithReports("the check of commands", () => {
  test("passes each right command, and fails on its planted fault, offline", async () => {
    const outward = [vi.spyOn(globalThis, "fetch"), vi.spyOn(Socket.prototype, "connect")];
    const right = PLANTED.map(([version, command]) => ({ version, command }));
    const wrong = PLANTED.map(([version, command, from, to]) => ({
      version,
      command: command.replace(from, to),
    }));
    const { judged, passed, text } = await check([...right, ...wrong]);
    const faults = judged.filter(({ verdict }) => verdict === "fault");
    const listed = (records) =>
      records.map(({ version, command }) => `${version} ${command}`).sort();
    expect(listed(faults)).toEqual(listed(wrong));
    expect(text).not.toContain("crashed");
    expect(text).toContain("1.20.5, bridge/a.test.ts: give @a papr\n");
    expect(passed).toBe(false);
    for (const spy of outward) expect(spy).not.toHaveBeenCalled();
  });

  test("fails only where the simulator accepted what Spyglass refuses", async () => {
    const ignored = `tellraw @a ${NEW_CLICK}`;
    const cases = [
      ["both accept", { command: "give @a paper" }],
      ["both refuse", { command: "give @a papr", accepted: false }],
      ["stricter", { command: "weather rain", accepted: false }],
      ["both accept", { command: ignored, test: "simulator/a.test.ts" }],
      [
        "both accept",
        { command: 'execute if entity @e[type=pig,nbt={"Paper.FromMobSpawner":1b}]' },
      ],
      ["fault", { command: ignored }],
      ["fault", { command: "give @a papr", test: "simulator/a.test.ts" }],
    ];
    const records = cases.map(([, record]) => ({ version: "1.21.4", ...record }));
    const { judged } = await check(records);
    expect(judged.map(({ verdict }) => verdict)).toEqual(cases.map(([verdict]) => verdict));
    expect((await check(records.slice(0, -2))).passed).toBe(true);
  });

  test("fails when it has judged nothing, and names a version that it cannot judge", async () => {
    expect((await check([])).passed).toBe(false);
    const { passed, text } = await check([{ version: "99.1", command: "list" }]);
    expect(text).toContain("99.1: NOT CHECKED");
    expect(passed).toBe(false);
  });
});
