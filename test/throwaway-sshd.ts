import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { findSshd } from "../scripts/programs.js";
import { describeWithProgram } from "./needs-program";
import { freePort } from "./throwaway-postgres";

export const describeOnOpenSsh = describeWithProgram(findSshd() ?? process.env.CI);

export function temporaryFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "classeur-host-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function makeKey(file, passphrase = "") {
  rmSync(file, { force: true });
  execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-a", "1", "-N", passphrase, "-f", file]);
  return execFileSync("ssh-keygen", ["-lf", `${file}.pub`], { encoding: "utf8" }).split(" ")[1];
}

/**
 * A TCP relay to a local port. A test can `cut` its connections, refuse new ones with `isDown`, or
 * drop all data with `isSilent`.
 */
async function relayTo(target) {
  const sockets = new Set();
  const server = createServer({ noDelay: true }, (near) => {
    if (relay.isDown) return near.destroy();
    const far = connect({ port: target, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("data", (bytes) => relay.isSilent || to.write(bytes));
      from.on("error", () => {}).on("close", () => to.destroy());
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const relay = {
    port: server.address().port,
    isDown: false,
    isSilent: false,
    cut: () => sockets.forEach((socket) => socket.destroy()),
  };
  onTestFinished(() => (relay.cut(), void server.close()));
  return relay;
}

/**
 * Starts OpenSSH on loopback, with SFTP and no shell. It lets in the current user, with a key made
 * for the test.
 */
export async function startSshd({ passphrase = "" } = {}) {
  const folder = temporaryFolder();
  const [hostKey, keyFile, config] = ["host", "user", "config"].map((name) => `${folder}/${name}`);
  const port = await freePort();
  const fingerprint = makeKey(hostKey);
  makeKey(keyFile, passphrase);
  writeFileSync(
    config,
    `ListenAddress 127.0.0.1:${port}
    HostKey ${hostKey}
    AuthorizedKeysFile ${keyFile}.pub
    AuthenticationMethods publickey
    StrictModes no
    PidFile none
    DisableForwarding yes
    Subsystem sftp internal-sftp
    ForceCommand internal-sftp\n`,
  );
  // When run by root, sshd needs this empty folder, which its system service normally creates.
  if (process.platform === "linux" && process.getuid() === 0)
    mkdirSync("/run/sshd", { recursive: true });
  const sshd = spawn(findSshd() ?? "sshd", ["-D", "-e", "-f", config]);
  onTestFinished(() => void sshd.kill());
  let said = "";
  await new Promise((listening, failed) => {
    sshd.stderr.on("data", (text) => (said += text).includes("listening") && listening());
    sshd.on("error", failed).on("exit", () => failed(new Error(`sshd stopped: ${said}`)));
  });
  const relay = await relayTo(port);
  return Object.assign(relay, {
    ...{ fingerprint, keyFile },
    address: (dir) => `sftp://${userInfo().username}@127.0.0.1:${relay.port}${dir}`,
    /** Gives the server a new host key. sshd reads its key again for each connection. */
    changeKey: () => makeKey(hostKey),
    log: () => said,
  });
}
