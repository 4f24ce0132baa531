import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check, helpedBy } from "@/test/bridge-check";
import { createGame } from "@/test/simulator";
import { temporaryFolder } from "@/test/throwaway-sshd";
import { anonymiser } from "./anonymise";

async function transcribe(game, flags) {
  const transcript = `${temporaryFolder()}/transcript.txt`;
  const { failed } = await check(game, { ...flags, transcript });
  return { failed, text: readFileSync(transcript, "utf8") };
}

const partsOf = (uuid) =>
  [
    uuid,
    ...uuid
      .replaceAll("-", "")
      .match(/.{8}/g)
      .map((hex) => `${parseInt(hex, 16) | 0}`),
  ].filter((part) => part.length > 7);

test.each(["vanilla", "paper"])("a transcript of %s names nobody and nothing", async (flavour) => {
  const game = await createGame({ flavour, version: "26.3", password: "hunter=2:x" });
  const players = [
    game.join("Zo", { teamPrefix: "<Baronne] " }),
    game.join("Zoltan", { teamPrefix: "[Duc] " }),
    game.join("Zoltan_77"),
    game.join(".Qui Quo", { uuid: "00000000-0000-0000-0009-01f64f65c7c3" }),
    game.join("x(y*z"),
  ];
  for (const command of [
    'scoreboard objectives add bounty dummy "Prime [de] Wanda"',
    "scoreboard players set Zoltan bounty 31337",
    "team add Wyverns",
  ])
    await game.run(command);
  players[1].travel("plugin:chez_yvette");
  writeFileSync(`${game.dir}/usercache.json`, JSON.stringify([{ name: "Gontran" }]));
  const comesAndGoes = () => {
    players.push(game.join("Latecomer", { teamPrefix: "Marquis " }));
    game.faults.once({ after: () => players.at(-1).quit() }, /@s UUID/);
  };
  game.faults.once({ after: comesAndGoes }, /team add/);
  const noise = `Gontran and zoltan_77 left ${game.dir}/world from 203.0.113.9 (hunter=2:x). `;
  game.faults.always((sent) =>
    /playsound/.test(sent) ? { reply: () => `${noise}Nope` } : undefined,
  );

  const { failed, text } = await transcribe(game, { onNote: helpedBy(players[1]) });
  expect(failed).toEqual(["titles_and_sounds"]);
  const words = "Zoltan Baronne Duc _77 Qui Quo x(y Wanda Prime 31337 Wyverns yvette Gontran".split(
    " ",
  );
  const others = [
    "Latecomer",
    "Marquis",
    "hunter",
    "127.0.0.1",
    "203.0",
    game.dir,
    `:${game.rcon.port}`,
  ];
  const secrets = [...words, ...others, ...players.flatMap(({ uuid }) => partsOf(uuid))];
  expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
  expect(text).not.toMatch(/\bZo\b|zoltan/i);

  // What a bug report needs is still there.
  expect(text).toContain("## titles_and_sounds: failed\nExpected a sound to parse.");
  expect(text).toContain("< <player> and <player> left <secret>/world from <");
  expect(text).toContain("players online: <player> (<uuid>), <player> (<uuid>), <player>");
  expect(text).toContain("< Set [classeur.check.scores] for #check to 12");
  expect(text).toContain("< #check has 2147483647 [classeur.check.scores]");
  expect(text).toMatch(/< <player> has \d score\(s\):.*\[classeur\.check]: 1/);
  expect(text).toContain("< Removed 1 item(s) from player <player>");
});

test("replies that the server has reworded name nobody either", async () => {
  const game = await createGame();
  game.join("Zoltan");
  await game.run("scoreboard objectives add bounty dummy");
  const reply = (text) => text.replace(/There are .*?: /, "Voici : ");
  game.faults.always(() => ({ reply }));
  const { failed, text } = await transcribe(game);
  expect(failed).toEqual(expect.arrayContaining(["roster", "objectives"]));
  expect(text).toContain("< Voici : <player> (<uuid>)");
  expect(text).not.toMatch(/Zoltan|bounty/);
});

test("a failed connection leaves its address and folder out", async () => {
  const game = await createGame();
  await game.stop();
  const { text } = await transcribe(game);
  expect(text).toContain("## connection: failed\nThe game does not answer at");
  expect(text).not.toMatch(new RegExp(`127\\.0|${game.rcon.port}|${game.dir}`));
});

test.each([
  ["Gave 1 [Pig] to [VIP] Ann ★", "Gave 1 <other> to <player>"],
  [
    "Can't get value of o for [VIP] Ann; none is set",
    "Can't get value of o for <player>; none is set",
  ],
  ["Set [classeur] for 0 entities to 0", "Set [classeur] for 0 entities to 0"],
  [
    "There are 2 data pack(s) enabled: [file/Ann.zip (world)]",
    "There are 2 data pack(s) enabled:<other>",
  ],
  ["EACCES: open 'C:\\Users\\Ann Lee\\a.txt'", "EACCES: open '<path>'"],
  ["see https://cards.test/login/abc or 2001:db8::1", "see <address> or <address>"],
])("%s is hidden by its place alone", (reply, wanted) => {
  expect(anonymiser([], []).text(reply)).toBe(wanted);
});
