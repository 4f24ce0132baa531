// @module-tag slow
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { until } from "@/test/bridge";
import { startPanelSftp } from "@/test/panel-sftp";
import { describeOnOpenSsh, makeKey, startSshd, temporaryFolder } from "@/test/throwaway-sshd";
import { readHostOptions } from "../options/host";
import { TIMING } from "../pacing";
import { crossesInternet } from "../reporting/host-warnings";
import { openHost } from ".";

function folders() {
  const [dir, stateDir] = [temporaryFolder(), temporaryFolder()];
  writeFileSync(`${dir}/server.properties`, "enable-rcon=true\nrcon.password=secret");
  const logged = [];
  async function open(options, timing = {}) {
    const host = await openHost(readHostOptions({ stateDir, env: {}, ...options }), {
      log: (line) => logged.push(line),
      timing: { ...TIMING, firstRetryMs: 0, longestRetryMs: 0, ...timing },
    });
    onTestFinished(() => host.close());
    return host;
  }
  return { dir, stateDir, logged, open };
}

async function onPanel(password = "pass word#'") {
  const place = folders();
  const panel = await startPanelSftp(place.dir, "pass word#'");
  const start = () =>
    place.open({ sftp: panel.address, env: { CLASSEUR_SFTP_PASSWORD: password } });
  return { ...place, panel, start };
}

const BIG = Buffer.from(Array.from({ length: 700_000 }, (_, index) => index % 251));

describeOnOpenSsh("on OpenSSH", () => {
  test("files are read, replaced and removed, and a silent host is given up and found again", async () => {
    const { dir, open } = folders();
    const sshd = await startSshd({ passphrase: "open sesame" });
    const options = { sftp: sshd.address(dir), sftpKey: sshd.keyFile };
    await expect(open(options)).rejects.toThrow("CLASSEUR_SFTP_PASSPHRASE");
    const timing = { replyMs: 1500 };
    const env = { CLASSEUR_SFTP_PASSPHRASE: "open sesame" };
    const { server } = await open({ ...options, env }, timing);
    const read = (...args) => until(() => server.read(...args));

    await until(() => server.write("a/b é/c.yml", ""));
    expect(await read("a/b é/c.yml")).toHaveLength(0);
    await until(() => server.write("a/b é/c.yml", BIG));
    expect(readdirSync(`${dir}/a/b é`)).toEqual(["c.yml"]);
    expect((await read("a/b é/c.yml")).equals(BIG)).toBe(true);
    expect(await read("a/b é/c.yml", 3)).toEqual(Buffer.from([0, 1, 2]));
    expect(await server.list("a")).toMatchObject([{ name: "b é", isFolder: true }]);
    await server.remove("a/b é/c.yml");
    expect([await read("a/b é/c.yml"), await server.list("nowhere")]).toEqual([null, []]);

    sshd.isSilent = true;
    await expect(server.read("server.properties")).rejects.toThrow("no answer in 1.5 s");
    sshd.isSilent = false;
    expect(String(await read("server.properties"))).toContain("secret");
  });

  test("the first host key is pinned, and another is refused until the operator names it", async () => {
    const { dir, logged, open } = folders();
    const sshd = await startSshd();
    const options = { sftp: sshd.address(dir), sftpKey: sshd.keyFile };
    const running = await open(options);
    expect(logged).toEqual([expect.stringContaining(sshd.fingerprint)]);

    const changed = sshd.changeKey();
    sshd.cut();
    await until(() => expect(running.server.read("ops.json")).rejects.toThrow(changed));
    expect(running.trouble().code).toBe("sftp_host_key");
    await expect(open(options)).rejects.toThrow(`--sftp-host-key ${changed}`);
    expect(sshd.log().match(/Accepted publickey/g)).toHaveLength(1);

    await open({ ...options, sftpHostKey: changed });
    await open(options);
    await expect(open({ ...options, sftp: sshd.address("/nowhere") })).rejects.toThrow(
      "no server.properties in the folder of --sftp",
    );
  });
});

test("a host whose key is not the given one gets no password", async () => {
  const { dir, panel, open } = await onPanel();
  const [sftpHostKey, env] = [makeKey(`${dir}/other`), { CLASSEUR_SFTP_PASSWORD: "secret" }];
  await expect(open({ sftp: panel.address, sftpHostKey, env })).rejects.toThrow("no password was");
  expect(panel.passwords).toEqual([]);
});

test("a wrong password stops the start and pins nothing", async () => {
  const { start, stateDir } = await onPanel("wrong");
  await expect(start()).rejects.toThrow("refuses the password or key of owner.1a2b3c4d");
  expect(readdirSync(stateDir)).toEqual([]);
});

test("a password that is changed later is not tried again and again", async () => {
  const { panel, start } = await onPanel();
  const host = await start();
  panel.password = "new";
  panel.cut();
  await until(() => expect(host.server.read("ops.json")).rejects.toThrow("refuses"));
  await expect(host.server.read("ops.json")).rejects.toThrow("refuses");
  expect(panel.passwords).toHaveLength(2);
  expect(await host.properties()).toMatchObject({ password: "secret" });
});

test.each(["cut", "failure"])(
  "with no rename over a file, a %s at any request leaves the old file or the new",
  async (fault) => {
    const { dir, panel, start } = await onPanel();
    const { server } = await start();
    const [fresh, seen] = ["new".repeat(15_000), new Set()];
    let wasAbsent = false;
    for (let [step, left] = [0, -1]; left < 0; step++) {
      writeFileSync(`${dir}/cards.yml`, "old");
      left = step;
      panel.fault = () => {
        if (left-- !== 0) return undefined;
        if (fault === "cut") return "cut";
        throw new Error("disk full");
      };
      const isDone = await server.write("cards.yml", fresh).then(
        () => true,
        () => false,
      );
      panel.fault = () => undefined;
      wasAbsent ||= !existsSync(`${dir}/cards.yml`);
      const text = String(await until(() => server.read("cards.yml")));
      expect(isDone ? [fresh] : ["old", fresh], `request ${step}`).toContain(text);
      seen.add(text);
    }
    expect([seen.size, wasAbsent]).toEqual([2, fault === "cut"]);
    expect(readdirSync(dir)).toEqual(["cards.yml", "server.properties"]);
  },
);

test("a folder is never removed or replaced", async () => {
  const { dir, start } = await onPanel();
  const { server } = await start();
  mkdirSync(`${dir}/world`);
  writeFileSync(`${dir}/world/level.dat`, BIG);
  await expect(server.remove("world")).rejects.toThrow("world, through SFTP: it is a folder");
  await expect(server.write("world", "")).rejects.toThrow("it is a folder");
  expect((await server.read("world/level.dat")).equals(BIG)).toBe(true);
  expect(readFileSync(`${dir}/world/level.dat`)).toHaveLength(BIG.length);
});

const REMOTE = { stateDir: "state", env: { CLASSEUR_SFTP_PASSWORD: "p" } };

test.each([
  ["sftp://a.1b@Node.example:2022", { username: "a.1b", host: "node.example", folder: "." }],
  ["me@mail.example.7@host/", { username: "me@mail.example.7", port: 22, folder: "." }],
  ["sftp://a%40b@[::1]:23/srv/my%20game", { username: "a@b", host: "::1", folder: "/srv/my game" }],
  ["sftp://a@host/~/game", { folder: "./game" }],
])("%s is understood", (sftp, expected) => {
  expect(readHostOptions({ ...REMOTE, sftp }).sftp).toMatchObject(expected);
});

test.each([
  [{}, "Say where the server is"],
  [{ sftp: "sftp://a:secret@host" }, "Take the password out"],
  [{ sftp: "ftp://a@host" }, "FTP is another protocol"],
  [{ sftp: "sftp://host:2022" }, "sftp://user@host"],
  [{ sftp: "a@host", env: {} }, "CLASSEUR_SFTP_PASSWORD"],
  [{ sftp: "a@host", stateDir: undefined }, "Give --state-dir"],
  [{ sftp: "a@host", serverDir: "." }, "not both"],
  [{ sftp: "a@host", sftpHostKey: "aa:bb" }, "SHA256:"],
  [{ rconHost: "host" }, "CLASSEUR_RCON_PASSWORD"],
  [{ rconHost: "host:25575" }, "Its port goes in --rcon-port"],
  [{ rconHost: "host", listen: ":1", env: { CLASSEUR_RCON_PASSWORD: "p" } }, "need files"],
])("%j is refused", (options, message) => {
  expect(() => readHostOptions({ ...REMOTE, ...options })).toThrow(message);
});

test("only a public address is said to cross the internet", () => {
  const near = ["127.0.0.1", "::1", "::ffff:10.1.2.3", "172.31.0.1", "100.64.0.9", "fd00::1"];
  const far = ["203.0.113.5", "172.32.0.1", "2001:db8::1"];
  expect([...near, ...far].filter(crossesInternet)).toEqual(far);
});
