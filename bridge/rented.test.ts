// @module-tag slow
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { bundleBridge } from "@/bin/checkout.js";
import { commandOf, secretsFileOf, secretsOf } from "@/components/servers/set-ups";
import { searchStaffLog } from "@/lib/admin/moderation/staff-log";
import { liveCatalog } from "@/lib/content/config/versions";
import { listServers } from "@/lib/link/servers/overview";
import { countOn, createLink, hears, until } from "@/test/bridge";
import { startPanelSftp } from "@/test/panel-sftp";
import { describeOnOpenSsh, startSshd, temporaryFolder } from "@/test/throwaway-sshd";
import { SERVER_KEY } from "@/test/world";
import { localFiles } from "./files";

const TIMING = {
  ...{ pollMs: 10, heartbeatMs: 40, remoteWatchMs: 40, firstRetryMs: 5, longestRetryMs: 40 },
};

const said = (count) => `Échange Alice -> Bob : ${count}x pig | Bob -> Alice : 1x enderman`;
const line = (count, time = new Date().toTimeString().slice(0, 8)) =>
  `[${time}] [Server thread/INFO]: [TCG] ${said(count)}\n`;

const serverOf = async ({ world }) => (await listServers(world.db)).servers[0];
const warningsOf = async (link) =>
  (await serverOf(link)).contact.status.warnings.map(({ code }) => code);

/**
 * Checks that trades are reported once, whether they were logged before the bridge started, while
 * it ran, or while it or the site was down.
 */
async function followsTheLog(link, start) {
  const { game, world, api } = link;
  const trade = (count, time) => appendFileSync(`${game.dir}/logs/latest.log`, line(count, time));
  const rows = async () =>
    (await searchStaffLog(world.db, await liveCatalog(world.db), {}, "")).rows.filter(
      ({ kind }) => kind === "reported",
    );
  const shows = (...counts) =>
    until(async () =>
      expect((await rows()).map(({ gave }) => parseInt(gave)).sort()).toEqual(counts),
    );

  writeFileSync(`${game.dir}/logs/2024-05-06-1.log.gz`, gzipSync(line(1, "12:00:00").repeat(2)));
  writeFileSync(`${game.dir}/logs/2024-05-07-1.log.gz`, "half");
  await start();
  await link.logs("Connected to the game");
  const eve = await link.join("TCG");
  await game.run("op TCG");
  for (const text of [`[TCG] ${said(9)}`, `\u2028${line(9).trim()}`, `/say ${said(9)}`])
    eve.type(text);
  api.failOnce("drop-answer", /reported-trades/);
  trade(2);
  await shows(1, 1, 2);
  const [newest, old] = await rows();
  expect(Math.abs(newest.at - Date.now())).toBeLessThan(120_000);
  expect(old.at).toEqual(
    new Date(
      2024,
      4,
      6,
      12 + (new Date().getTimezoneOffset() - new Date(2024, 4, 6).getTimezoneOffset()) / 60,
    ),
  );
  await until(async () => expect(await warningsOf(link)).toContain("unread_logs"));

  trade(3);
  await game.restart();
  trade(4);
  writeFileSync(`${game.dir}/logs/2024-05-07-1.log.gz`, gzipSync(line(5)));
  await shows(1, 1, 2, 3, 4, 5);
  await until(async () => expect(await warningsOf(link)).not.toContain("unread_logs"));

  await link.kill();
  trade(6);
  await game.restart();
  trade(7);
  await start();
  await shows(1, 1, 2, 3, 4, 5, 6, 7);
  expect(await world.vault(eve.uuid)).toEqual({});
  await link.isQuiet();
}

test("the plugin's trades reach the staff log once, and chat adds none", async () => {
  const link = await createLink({ started: false, game: { flavour: "paper" } });
  await followsTheLog(link, () => {
    rmSync(`${link.game.dir}/classeur/trade-log.json`, { force: true });
    return link.start({ tradeLog: "TCG", timing: TIMING });
  });
});

describeOnOpenSsh("a rented server with OpenSSH", () => {
  test("gets its config, gives its log and plays, through cuts", async () => {
    const [sshd, stateDir] = [await startSshd(), temporaryFolder()];
    const bridge = { files: localFiles(stateDir) };
    const link = await createLink({ started: false, game: { flavour: "paper" }, bridge });
    const { game } = link;
    const start = () =>
      link.start({
        ...{ serverDir: undefined, stateDir, sftp: sshd.address(game.dir), sftpKey: sshd.keyFile },
        ...{ configDir: "plugins/TCG", configFiles: "cards.yml", timing: TIMING },
      });
    await followsTheLog(link, start);
    const cards = `${game.dir}/plugins/TCG/cards.yml`;
    expect(readFileSync(cards, "utf8")).toContain("Enderman");
    expect((await serverOf(link)).contact.status).toMatchObject({
      fileAccess: "sftp",
      gameVersion: "1.21.4",
    });

    // Deliveries still work while SFTP is down, even after the game restarts.
    sshd.isDown = true;
    sshd.cut();
    await game.restart();
    const alice = await link.join("Alice");
    await link.send(alice, "card:pig");
    await link.reaches(alice, "done");
    await until(async () => expect(await warningsOf(link)).toContain("sftp_unreachable"));
    appendFileSync(cards, "\n# By hand\n");
    sshd.isDown = false;
    await until(async () => expect((await serverOf(link)).standing).toBe("edited"));
    await until(async () => expect(await warningsOf(link)).not.toContain("sftp_unreachable"));

    // A bridge that starts while SFTP is down waits for it to come back.
    await link.stop();
    sshd.isDown = true;
    await start();
    await until(async () =>
      expect((await serverOf(link)).contact.status.trouble?.code).toBe("sftp_unreachable"),
    );
    sshd.isDown = false;
    alice.type("/trigger classeur.deposit");
    await link.holds(alice, { "card:pig": 1 });
    expect([stateDir, game.dir].map((dir) => existsSync(`${dir}/classeur`))).toEqual([true, false]);
    await link.isQuiet();
  });
});

test("the admin page's commands run the single file, with a password and then with no files", async () => {
  const link = await createLink({ started: false, game: { onlineMode: false } });
  const { game, api } = link;
  const [folder, panel] = [temporaryFolder(), await startPanelSftp(game.dir, "p#ss $word")];
  bundleBridge(`${folder}/classeur-bridge.mjs`);
  function launch(access, address) {
    const server = { id: 1, key: SERVER_KEY };
    const connection = { access, address, server, siteUrl: api.url, user: "o'wner $(x)" };
    const secrets = secretsOf(connection, game.rcon.password).replace("''", `'${panel.password}'`);
    writeFileSync(`${folder}/${secretsFileOf(connection)}`, secrets);
    const flags = commandOf(connection).split(" && node ")[1];
    for (const secret of [SERVER_KEY, game.rcon.password]) expect(flags).not.toContain(secret);
    const env = { TMPDIR: folder };
    const child = spawn(`exec "${process.execPath}" ${flags}`, { cwd: folder, env, shell: true });
    onTestFinished(() => child.kill("SIGKILL"));
    let errors = "";
    child.stderr.on("data", (text) => (errors += text));
    return { child, ended: once(child, "close").then(([status]) => ({ status, errors })) };
  }

  const first = launch("sftp", panel.address.replace(/\/\/.*@/, "//"));
  const alice = await link.join("Alice");
  await until(async () => expect((await serverOf(link)).standing).toBe("applied"));
  game.faults.once({ after: () => first.child.kill("SIGKILL") }, /run give/);
  await link.send(alice, "card:pig");
  await first.ended;

  const second = launch("none", `127.0.0.1:${game.rcon.port}`);
  await link.reaches(alice, "done");
  expect(countOn(alice)).toBe(1);
  alice.kill("pig");
  await link.holds(alice, { "pack:farm_pack": 1 });
  alice.type("/trigger classeur.deposit");
  await hears(alice, "Put in your vault: 1 × Pig");
  await until(async () =>
    expect((await serverOf(link)).contact.status).toMatchObject({
      fileAccess: "none",
      onlineMode: false,
    }),
  );
  second.child.kill("SIGTERM");
  expect(await second.ended).toEqual({ status: 0, errors: "" });
});
