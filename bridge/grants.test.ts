import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { grantCommand } from "@/lib/contracts/minecraft/grant-command";
import { listConsoleGrants, payWaitingGrants } from "@/lib/link/game-commands/console-grants";
import { siteValues } from "@/lib/platform/db/tables";
import { chatOf, createLink, hears, until } from "@/test/bridge";

const PACK = "pack:farm_pack";

function consoleOf({ game, world }, options) {
  return {
    vote: (line) => game.run(grantCommand(line, options)),
    drained: () =>
      until(async () =>
        expect(await game.run("data get storage classeur:grants queue[0]")).toContain("Found no"),
      ),
    states: async () => (await listConsoleGrants(world.db)).rows.reverse().map((row) => row.state),
  };
}

test("the console's line grants to anyone, online or not, and players cannot run it", async () => {
  const link = await createLink({ game: { version: "1.20.5" } });
  const { vote, drained, states } = consoleOf(link);
  const [alice, bob] = [await link.join("Alice"), await link.join("Bob")];
  bob.quit();
  alice.type(`/${grantCommand("Alice dust 1000")}`);
  expect(chatOf(alice)).toContain("Unknown or incomplete command");
  const lines = [
    [`alice ${PACK} 1`, "granted"],
    [`alice ${PACK} 1`, "granted"],
    ["Bob holo:pig 2", "granted"],
    [`${bob.uuid.replaceAll("-", "")} dust 50`, "granted"],
    ["Carol dust 7", "unknown_player"],
    ["@a dust 7", "unknown_player"],
    ["Alice card:nope 1", "unknown_asset"],
    ["Alice money 100", "unknown_asset"],
    ["Alice dust -1", "malformed"],
    [`Alice \\"${"x".repeat(1300)}`, "malformed"],
  ];
  for (const [line] of lines) await vote(line);
  await drained();
  expect(await states()).toEqual(lines.map(([, state]) => state));
  expect(await link.world.vault(alice.uuid)).toEqual({ [PACK]: 2 });
  expect(await link.world.vault(bob.uuid)).toEqual({ "holo:pig": 2, dust: 50 });
  await hears(alice, "[OPEN]");

  const carol = await link.join("Carol");
  await link.world.db.insert(siteValues).values({ name: "mode", value: "mirror" });
  await vote("Carol dust 1");
  await drained();
  await payWaitingGrants(link.world);
  expect((await states()).at(-1)).toBe("mirror_mode");
  await link.world.db
    .update(siteValues)
    .set({ value: "migrated" })
    .where(eq(siteValues.name, "mode"));
  await Promise.all([payWaitingGrants(link.world), payWaitingGrants(link.world)]);
  expect(await link.world.vault(carol.uuid)).toEqual({ dust: 8 });
  await link.isQuiet();
});

test("each run grants once, through lost answers, restarts, crashes and backups", async () => {
  const link = await createLink({ game: { flavour: "paper", version: "26.3", essentials: true } });
  const { game, api, world } = link;
  const { vote, drained } = consoleOf(link, { isPaper: true });
  const alice = await link.join("Alice");
  let votes = 0;
  const cast = () => (votes++, vote("Alice dust 1"));
  const isEven = async () => {
    await drained();
    expect(await world.vault(alice.uuid)).toEqual({ dust: votes });
  };

  for (const fault of ["drop-request", "drop-reply"]) {
    game.faults.once(fault, /data remove/);
    await cast();
    await isEven();
  }
  api.failOnce("drop-answer", /console-grants/);
  await cast();
  await isEven();

  const killed = new Promise((done) => {
    api.fault = (path) => void (path === "/console-grants" && done(link.kill()));
  });
  await cast();
  await killed;
  api.fault = () => undefined;
  await cast();
  const restore = game.backup();
  await link.start();
  await isEven();

  // The crash brings back two entries that were already granted. A new entry with the same text is
  // then queued beside them.
  await link.stop();
  await game.crash();
  await game.start();
  await cast();
  await link.start();
  await isEven();
  await restore();
  await isEven();
  expect([votes, game.faults.pending]).toEqual([6, 0]);

  // With `random` taken over by a plugin, every entry has the same id.
  game.plugins.set("random", () => "");
  for (; votes < 8; votes++) await game.run(grantCommand("Alice dust 1"));
  await isEven();
});
