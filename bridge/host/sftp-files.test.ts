import { mkdirSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { startPanelSftp } from "@/test/panel-sftp";
import { temporaryFolder } from "@/test/throwaway-sshd";
import { readHostOptions } from "../options/host";
import { TIMING } from "../pacing";
import { openHost } from ".";

test("on Pterodactyl, a missing folder is empty, but one that cannot be listed is not", async () => {
  const [dir, stateDir] = [temporaryFolder(), temporaryFolder()];
  writeFileSync(`${dir}/server.properties`, "enable-rcon=true\nrcon.password=secret");
  mkdirSync(`${dir}/logs`);
  writeFileSync(`${dir}/logs/latest.log`, "Done");
  const panel = await startPanelSftp(dir, "secret");
  const env = { CLASSEUR_SFTP_PASSWORD: "secret" };
  const options = readHostOptions({ sftp: panel.address, stateDir, env });
  const host = await openHost(options, { log: () => {}, timing: TIMING });
  onTestFinished(() => host.close());

  expect(await host.server.list("logs")).toMatchObject([{ name: "latest.log", size: 4 }]);
  expect(await host.server.list("plugins/TCG")).toEqual([]);
  panel.fault = (request) => {
    if (request === "OPENDIR") throw new Error("input/output error");
  };
  await expect(host.server.list("logs")).rejects.toThrow("logs, through SFTP: Failure");
});
