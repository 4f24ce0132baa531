import { expect, test } from "vitest";
import { islandOf } from "@/test/skyblock-holdings";
import { createPackGame } from "@/test/skyblock-pack";
import { markOff } from "../guard/mirror";
import { LEASE_TICKS } from "../pack/display";
import { actionBarChanges } from "./action-bar";
import { freeColour } from "./sidebar";
import { writeDisplay } from "./write";

const HOME = [72, 65, 72];
const BEAT = 40;
const AWKWARD = `"}] $(text) \\ 'a'  é`;

const linesOf = (...texts) => texts.map((text) => ({ kind: "quest", text }));
const sidebarOf = (...rows) => ({
  ...{ title: "<gold>SkyBlock", colour: "white" },
  rows: rows.map(([label, value]) => ({ label, value })),
});
const rowsOf = ({ sidebar }) => sidebar.lines.map(({ name, value }) => [name, value]);

/** Ann is on her island, and Bob in the server's own world, which has a sidebar. */
async function setUp(options) {
  const pack = await createPackGame(options);
  const { server } = pack;
  pack.sky.set([72, 64, 72], "dirt");
  await server.run("scoreboard objectives add own dummy");
  await server.run("scoreboard objectives setdisplay sidebar own");
  const [ann, bob] = [server.join("Ann"), server.join("Bob")];
  const hold = (more) => pack.mirror({ islands: [islandOf(1, 0, 0, [ann.uuid], more)] });
  await hold();
  await pack.put(ann, HOME);
  let last;
  async function show(sidebar, lines) {
    const wanted = { sidebar, actionBars: new Map([ann, bob].map(({ uuid }) => [uuid, lines])) };
    await writeDisplay(await pack.connect(), wanted, last);
    last = wanted;
  }
  /** What Ann's action bar is sent during so many ticks. */
  function watch(ticks) {
    ann.titles.length = 0;
    server.tick(ticks);
    return ann.titles.map(({ text }) => text);
  }
  return { ...pack, ann, bob, hold, show, watch };
}

test.each([
  ["1.20.5", "paper"],
  ["26.3", "vanilla"],
])("on %s %s, only players in the sky see the display, whose lines take turns", async (...on) => {
  const [version, flavour] = on;
  const { ann, bob, hold, show, watch, put, complaints } = await setUp({ version, flavour });
  const rows = [
    ["Azure", "3"],
    ["", ""],
    ["War", "2 min"],
  ];
  await show(sidebarOf(...rows), linesOf("<green>One", AWKWARD, "Three"));
  expect(watch(7 * BEAT)).toEqual(["One", "One", AWKWARD, AWKWARD, "Three", "Three", "One"]);
  expect([ann.sidebar.title, rowsOf(ann)]).toEqual(["SkyBlock", rows]);
  expect([bob.sidebar.title, bob.titles]).toEqual(["own", []]);

  await show(sidebarOf(["Azure", "4"]), linesOf("<green>One", AWKWARD, "Three, changed"));
  expect(watch(3 * BEAT)).toEqual(["Three, changed", "Three, changed", "One"]);

  await hold({ isPvp: true });
  await put(bob, HOME);
  expect([ann.hit(bob), rowsOf(ann)]).toEqual([true, [["Azure", "4"]]]);
  await put(bob, [0, 64, 0], "minecraft:overworld");
  expect([bob.team, bob.sidebar.title]).toEqual([undefined, "own"]);
  await hold();
  expect(ann.team).toBe("classeur.sky");

  await put(ann, [72, -70, 72]);
  expect([ann.titles.at(-1).text, ...watch(59)]).toEqual(["Tombé !"]);
  expect(watch(BEAT)).toHaveLength(1);
  expect(complaints()).toEqual([]);
});

test("the pack takes down a display that is not renewed, or whose module is off", async () => {
  const { server, connect, ann, show, watch } = await setUp();
  const showAll = () => show(sidebarOf(["War", "2 min"]), linesOf("One"));
  await showAll();
  server.tick(LEASE_TICKS - BEAT);
  await showAll();
  server.tick(LEASE_TICKS - 1);
  expect(ann.sidebar.title).toBe("SkyBlock");
  expect([watch(2 * BEAT), ann.sidebar.title]).toEqual([[], "own"]);

  await showAll();
  expect([watch(BEAT), rowsOf(ann)]).toEqual([["One"], [["War", "2 min"]]]);
  await markOff(await connect());
  server.tick();
  expect(await server.run("scoreboard objectives list")).not.toContain("SkyBlock");
  expect(await server.run("data get storage classeur_sky_display:lines")).toMatch(/\{}$/);
});

test("operators see nothing of a display that has not changed", async () => {
  const { server, show } = await setUp();
  await show(sidebarOf(["War", "2 min"]), linesOf("One"));
  const operator = server.join("Op", { op: true });
  await show(sidebarOf(["War", "2 min"]), linesOf("One"));
  expect(operator.chat).toEqual([]);
});

test("the sidebar takes a colour that the server's own teams and sidebars do not use", async () => {
  const { server, files, show } = await setUp();
  const colourAfter = async (...commands) => {
    for (const command of [...commands, "save-all flush"]) await server.run(command);
    return freeColour(files);
  };
  await show(sidebarOf(), []);
  expect(await colourAfter()).toBe("white");
  expect(await colourAfter("team add vip", "team modify vip color white")).toBe("gray");
  expect(await colourAfter("scoreboard objectives setdisplay sidebar.team.gray own")).toBe(
    "yellow",
  );
});

test("changes for 200 players share a few commands, and even the longest line fits in one", () => {
  const game = { fits: (command) => Buffer.byteLength(`minecraft:${command}`) <= 1446 };
  const uuids = Array.from({ length: 200 }, () => crypto.randomUUID());
  const barsOf = (text) => new Map(uuids.map((uuid) => [uuid, linesOf("Level 3", text)]));
  const [before, after] = [12, 13].map((done) => barsOf(`Break stone <yellow>${done}/64`));
  expect(actionBarChanges(game, before, new Map(before))).toEqual([]);
  const commands = actionBarChanges(game, before, after);
  expect(commands.length).toBeLessThanOrEqual(25);
  expect(commands.join()).not.toContain("Level");

  const longest = linesOf(`<light_purple>${" ".repeat(7)}<dark_purple>${" ".repeat(7)}`.repeat(99));
  const all = [...commands, ...actionBarChanges(game, new Map(), new Map([[uuids[0], longest]]))];
  expect(all.filter((command) => !game.fits(command))).toEqual([]);
});
