import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { undecidedDeliveries } from "@/lib/core/deliveries/queries";
import { moveMoney } from "@/lib/link/game-commands/move-money";
import { listServers } from "@/lib/link/servers/overview";
import { createLink, until } from "@/test/bridge";

function broken(args) {
  if (args.startsWith("see")) return "Balance: 50";
  if (args.startsWith("quiet")) return "";
  throw new Error("the crate is null");
}

const linkTo = ({ version, bridge, ...more }) =>
  createLink({
    game: { flavour: "paper", version, plugins: { crate: broken } },
    bridge: { allowCommand: ["crate"], ...bridge },
    ...more,
  });

const detailsOf = async ({ world }) =>
  (await undecidedDeliveries(world.db, world.now())).rows.map(({ detail }) => detail);

test.each([
  ["1.21.4", /^Unexpected exception .*"crate give Alice": .*the crate is null/],
  ["1.21.8", /An unexpected error occurred/],
])(
  "on Paper %s, a reward that throws goes to staff, and a silent one is done",
  async (version, detail) => {
    const link = await linkTo({ version });
    const alice = await link.join("Alice");
    alice.type('Unexpected exception while parsing console command "crate quiet"');
    link.game.faults.once({ reply: (text) => `Opening…\n${text}` }, /crate give/);
    await link.queue(alice, "command", "crate give %player%", "crate quiet");
    await link.reaches(alice, "uncertain refused", "done");
    expect(await detailsOf(link)).toEqual([expect.stringMatching(detail)]);
  },
);

test("with no log to read, the game's own execute reports the crash", async () => {
  const link = await linkTo({ version: "1.21.4" });
  const alice = await link.join("Alice");
  const dropLog = () => rmSync(`${link.game.dir}/logs/latest.log`, { force: true });
  link.game.faults.always(() => ({ after: dropLog }));
  await link.polled();
  await link.queue(alice, "command", "crate give %player%", "crate quiet");
  await link.reaches(alice, "uncertain refused", "done");
  expect(link.game.received).toContain("minecraft:execute run crate give Alice");
  expect(link.game.pluginCalls).toEqual(["crate give Alice", "crate quiet"]);
});

test("a top-up that throws goes to staff with the exception", async () => {
  const other = {
    ...{ balance: "crate see %uuid%", take: "crate take %uuid% %amount%", taken: "taken" },
    ...{ give: "crate give %uuid% %amount%", given: "given" },
  };
  const link = await linkTo({
    settings: `money: ${JSON.stringify({ economy: { plugin: "OTHER", other } })}\n`,
    bridge: { economy: true },
  });
  const { world } = link;
  const alice = await link.join("Alice");
  await moveMoney(world, world.asPlayer(alice.uuid), alice.uuid, { kind: "top_up", amount: 100 });
  await link.reaches(alice, "uncertain unconfirmed");
  expect(await detailsOf(link)).toEqual([expect.stringContaining("the crate is null")]);
});

test("a reload that throws is refused, whatever --reload-failure looks for", async () => {
  const link = await linkTo({
    bridge: { configFiles: "cards.yml", reloadCommand: "crate reload", reloadFailure: "oops" },
  });
  await until(async () => {
    const [{ standing, config }] = (await listServers(link.world.db)).servers;
    expect(standing).toBe("refused");
    expect(config.report.detail).toContain("the crate is null");
  });
});
