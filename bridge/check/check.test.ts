import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check, helpedBy, installDataPack, snapshot } from "@/test/bridge-check";
import { startPanelSftp } from "@/test/panel-sftp";
import { createGame } from "@/test/simulator";
import { temporaryFolder } from "@/test/throwaway-sshd";

const OF_PLAYERS = ["data", "scores", "give", "hand", "take", "dialog"].map((id) => `player_${id}`);

const answerAll = (game, text) => game.faults.always(() => ({ reply: () => text }));

/** A server with a player, whose belongings and scores a check must leave alone. */
async function inhabited(options) {
  const game = await createGame(options);
  const alice = game.join("Alice", { teamPrefix: "[VIP] " });
  for (const command of [
    "scoreboard objectives add classeur.guards dummy",
    "scoreboard players set Alice classeur.guards -1",
    'data modify storage classeur:grants queue append value {give:"Alice dust 1"}',
    `${options?.flavour === "paper" ? "minecraft:" : ""}give Alice paper[custom_data={classeur:{withdrawal:"${crypto.randomUUID()}"}}] 2`,
  ])
    await game.run(command);
  if (options?.flavour) await installDataPack(game, options.version);
  alice.obtain("paper", 5);
  game.save();
  writeFileSync(`${game.dir}/ops.json`, JSON.stringify([{ uuid: alice.uuid, name: "Alice" }]));
  return { game, alice, before: await snapshot(game, alice) };
}

test.each([
  ["vanilla", "1.20.5"],
  ["paper", "1.20.5"],
  ["paper", "1.21.4"],
  ["fabric", "1.21.5"],
  ["vanilla", "1.21.11"],
  ["paper", "26.3"],
])("%s %s passes, and is left as it was", async (flavour, version) => {
  const { game, alice, before } = await inhabited({
    flavour,
    version,
    essentials: flavour === "paper",
  });
  const { status, checks, skipped } = await check(game, { onNote: helpedBy(alice) });
  expect(checks.filter(({ result }) => result === "failed")).toEqual([]);
  const hasDialogs = ["1.21.11", "26.3"].includes(version);
  expect(skipped).toEqual(hasDialogs ? [] : ["dialogs", "player_dialog"]);
  expect(status).toBe(0);
  const after = await snapshot(game, alice);
  expect({ ...after, items: [] }).toEqual({ ...before, items: [] });
  // Taking the paper in hand has moved the other stacks.
  expect(after.items[0]).toEqual(expect.arrayContaining(before.items[0]));
  expect(alice.items).toHaveLength(2);
  expect(game.received.join("\n")).not.toMatch(/classeur[.:](guards|grants|killed)|reload|Alice/);
  expect(game.pluginCalls).toEqual([]);
});

test("with nobody online, the checks that need a player are skipped without a wait", async () => {
  const { status, skipped, detailOf } = await check(await createGame(), { onNote: expect.fail });
  expect(skipped).toEqual(expect.arrayContaining(OF_PLAYERS));
  expect([status, detailOf("player_give")]).toEqual([0, "Nobody is online."]);
});

test.each([
  ["declines", {}, (alice) => alice.click("[NON]"), "Nobody agreed."],
  ["leaves", {}, (alice) => alice.quit(), "Nobody agreed."],
  ["says nothing", { wait: "1" }, () => {}, "Nobody agreed within 1 s."],
  ["is not asked", { player: false }, expect.fail, "--no-player"],
  ["is not the one named", { player: "Bob" }, expect.fail, "not online"],
])("a player who %s is given nothing", async (_, flags, answer, why) => {
  const { game, alice } = await inhabited();
  const { status, skipped, detailOf } = await check(game, {
    ...flags,
    onNote: () => answer(alice),
  });
  expect(skipped).toEqual(expect.arrayContaining(["player_consent", ...OF_PLAYERS]));
  expect([status, detailOf("player_give")]).toEqual([0, expect.stringContaining(why)]);
  expect(game.received.join()).not.toContain("give @s");
});

test("only the player who is named is asked, and can agree by typing", async () => {
  const game = await createGame();
  const bob = game.join("Bob");
  const jo = game.join(".Jo Do", { uuid: "00000000-0000-0000-0009-01f64f65c7c3" });
  function onNote() {
    bob.type("/trigger classeur.check");
    jo.type(/type (\/.*)/.exec(jo.chat.at(-1).text)[1]);
  }
  const { checks } = await check(game, { player: ".jo do", onNote });
  expect(checks).toContainEqual(expect.objectContaining({ id: "player_take", result: "passed" }));
  expect(bob.chat.map(({ text }) => text).slice(1)).toEqual([
    "You cannot trigger this objective yet",
  ]);
});

test.each([
  ["has a full inventory", (alice) => alice.fillInventory(), "inventory is full"],
  ["dies", (alice) => alice.die({ ticksAgo: 0 }), "left or died"],
  ["leaves", (alice) => alice.quit(), "left or died"],
])("a player who agrees and then %s fails no check", async (_, act, why) => {
  const game = await createGame();
  const alice = game.join("Alice");
  game.faults.once({ before: () => act(alice) }, /playerGameType/);
  const { failed, detailOf } = await check(game, { onNote: helpedBy(alice) });
  expect([failed, detailOf("player_give")]).toEqual([[], expect.stringContaining(why)]);
  expect(game.ground).toEqual([]);
});

test("wherever it is interrupted, a check leaves nothing behind", async () => {
  const { game, alice } = await inhabited({ version: "26.3" });
  alice.hold(8);
  const before = await snapshot(game, alice);
  const moments = [/objectives add/, /long\[]/, /random/, /team add/, /run tellraw|tellraw @a \{/];
  for (const moment of [...moments, /run give @s/, /run dialog show/]) {
    const interruption = new AbortController();
    game.faults.once({ after: () => interruption.abort() }, moment);
    const onNote = (note) =>
      note.includes("/trigger") && !interruption.signal.aborted && alice.click("[OUI]");
    const flags = { onNote, interrupted: interruption.signal, wait: "1" };
    const { status, failed, detailOf } = await check(game, flags);
    expect([status, failed, game.faults.pending]).toEqual([130, [], 0]);
    expect(detailOf("player_dialog")).toBe("The check was interrupted.");
    expect(await snapshot(game, alice)).toEqual(before);
  }
});

test("what a run that was cut off leaves is removed by the next", async () => {
  const { game, alice, before } = await inhabited();
  const cutOff = () => game.faults.always(() => "drop-request");
  game.faults.once({ after: cutOff }, /run give @s/);
  expect((await check(game, { onNote: helpedBy(alice) })).failed).toContain("connection_kept");
  game.faults.always(undefined);
  for (const name of ["1.txt.classeur-tmp", "2.txt"])
    writeFileSync(`${game.dir}/classeur-check-${name}`, "half");
  expect(alice.items).toHaveLength(3);
  expect((await check(game, { player: false })).failed).toEqual([]);
  expect(await snapshot(game, alice)).toEqual(before);
});

test("another client's noise fails no check, and doubles no paper", { tags: "slow" }, async () => {
  const { game, alice } = await inhabited({ version: "26.3" });
  // Over all the runs, the reply to each command is erased once.
  const EVERY = 31;
  for (let spoiled = 0; spoiled < EVERY; spoiled++) {
    let sent = 0;
    game.faults.always(() => (sent++ % EVERY === spoiled ? { reply: () => "" } : undefined));
    const { failed } = await check(game, { onNote: helpedBy(alice) });
    expect([spoiled, failed, alice.items.length]).toEqual([spoiled, [], 2]);
  }
});

test.each([
  ["RCON is off", (game) => game.stop().then(() => game.start({ rcon: false })), {}],
  ["does not answer", (game) => game.stop(), {}],
  ["refuses CLASSEUR_RCON_PASSWORD", () => {}, { env: { CLASSEUR_RCON_PASSWORD: "wrong" } }],
  ["does not understand", (game) => answerAll(game, "Hello"), {}],
  ["1.20.5 or later. Sent `give", (game) => answerAll(game, "paper<--[HERE]"), {}],
  ["no server.properties", () => {}, { serverDir: import.meta.dirname }],
])("%s: the connection is a failed check", async (message, spoil, flags) => {
  const game = await createGame();
  await spoil(game);
  const { status, checks, skipped } = await check(game, flags);
  const detail = expect.stringContaining(message);
  expect([status, checks[0]]).toEqual([1, { id: "connection", result: "failed", detail }]);
  expect(skipped).toContain("roster");
});

test.each([
  ["as it is", (text) => text],
  ["with silent parse errors", (text) => (text.includes("<--[HERE]") ? "" : text)],
])("Folia is named, %s", async (_, reply) => {
  const game = await createGame({ flavour: "folia" });
  game.faults.always(() => ({ reply }));
  const { failed, detailOf } = await check(game);
  expect(failed).toEqual(["connection"]);
  expect(detailOf("connection")).toMatch(/^Folia is not supported\. It has no scoreboard/);
});

test("a rented server is checked through SFTP, or through RCON alone", async () => {
  const { game, alice, before } = await inhabited();
  const panel = await startPanelSftp(game.dir, "sesame");
  const stateDir = temporaryFolder();
  writeFileSync(`${stateDir}/kept`, "");
  const rented = { serverDir: undefined, player: false, sftp: panel.address };
  const bySftp = await check(game, {
    ...rented,
    stateDir,
    env: { CLASSEUR_SFTP_PASSWORD: "sesame" },
  });
  expect(bySftp.failed.map(bySftp.detailOf)).toEqual([]);
  expect(bySftp.skipped.filter((id) => !/player|dialogs|^data_pack$/.test(id))).toEqual([]);
  expect(await snapshot(game, alice)).toEqual(before);
  expect(() => readFileSync(`${stateDir}/classeur/host-key.json`)).toThrow("ENOENT");

  const refused = await check(game, { ...rented, env: { CLASSEUR_SFTP_PASSWORD: "wrong" } });
  expect(refused.failed).toEqual(["connection"]);

  const { host: rconHost, port, password } = game.rcon;
  const env = { CLASSEUR_RCON_PASSWORD: password };
  const alone = await check(game, {
    serverDir: undefined,
    player: false,
    rconHost,
    rconPort: `${port}`,
    env,
  });
  expect([alone.failed, alone.detailOf("log")]).toEqual([
    [],
    expect.stringContaining("out of reach"),
  ]);
});

test("a second check of the same game is refused, and spoils nothing", async () => {
  const { game, alice } = await inhabited();
  let second;
  const onNote = async () => ((second = await check(game)), alice.click("[NO]"));
  expect((await check(game, { onNote })).failed).toEqual([]);
  expect(second.detailOf("connection")).toContain("Another check of the game");
});

test.each([
  [{ wait: "soon" }, "--wait takes"],
  [{ rconPort: "0" }, "--rcon-port takes"],
  [{ serverDir: undefined }, "Say where the server is"],
  [{ transcript: import.meta.dirname }, "The transcript cannot be written"],
])("%j is refused before anything is sent", async (flags, message) => {
  const game = await createGame();
  await expect(check(game, flags)).rejects.toThrow(message);
  expect(game.received).toEqual([]);
});
