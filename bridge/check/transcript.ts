import { realpath } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { groupBy } from "@/lib/platform/base/lists";
import { version } from "@/package.json";
import { readJson } from "../files";
import { readGameNames } from "../game/replies";
import type { HostSettings } from "../options/host";
import { anonymiser } from "./anonymise";
import type { Exchange } from "./check";
import type { Inspector } from "./inspect";

/** While it waits for a player, a check repeats the same commands many times. */
const REPEATS_KEPT = 3;
const UUID_REPLY = /(.{1,300}?) has the following entity data: \[I;[^\]]{1,60}]/gy;

/** Finds a name beside its UUID, however the list of players is worded. */
const LISTED = /([^\s,:]{1,16}) ?\([\da-f-]{36}\)/g;

const named = z.array(z.object({ name: z.string() }));

/** The names, with and without a team's prefix, of everyone whom the server's replies may mention. */
async function namesKnownTo({ host, line }: Inspector): Promise<string[]> {
  const names: string[] = [];
  for (const { reply = "" } of line?.exchanges ?? []) {
    names.push(...(readGameNames(reply) ?? []).map(({ name }) => name));
    for (const pattern of [UUID_REPLY, LISTED])
      names.push(...[...reply.matchAll(pattern)].map(([, name = ""]) => name));
  }
  for (const file of ["usercache.json", "ops.json"]) {
    const json = host?.server && (await readJson(host.server, file).catch(() => null));
    names.push(...(named.safeParse(json).data ?? []).map(({ name }) => name));
  }
  return names;
}

async function secretsOf({ line }: Inspector, settings: HostSettings): Promise<string[]> {
  const { serverDir, stateDir, sftp, rconHost, rconPassword } = settings;
  const paths = [serverDir, stateDir, sftp?.keyFile].flatMap((one) => one || []);
  const resolved = await Promise.all(paths.map((one) => realpath(one).catch(() => one)));
  return [
    ...[line?.address.password, rconPassword, sftp?.password, sftp?.passphrase],
    ...[line && `${line.address.host}:${line.address.port}`, line?.address.host, rconHost],
    ...[sftp && `${sftp.host}:${sftp.port}`, sftp?.host, sftp?.username, sftp?.folder],
    ...[...paths, ...resolved, ...paths.map((one) => path.resolve(one))],
  ].filter((one): one is string => /\w/.test(one ?? ""));
}

function withoutRepeats(exchanges: Exchange[]): Exchange[] {
  const seen = new Map<string, number>();
  return exchanges.filter(({ sent, reply }) => {
    const key = `${sent}\n${reply}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return (seen.get(key) ?? 0) <= REPEATS_KEPT;
  });
}

/** Each check's outcome, then its commands and their replies, with nothing that identifies anyone. */
export async function transcriptOf(inspector: Inspector, settings: HostSettings) {
  const hide = anonymiser(await secretsOf(inspector, settings), await namesKnownTo(inspector));
  const byCheck = groupBy(inspector.line?.exchanges ?? [], ({ by }) => by);
  const sections = inspector.outcomes.map(({ id, result, finding }) => [
    `## ${id}: ${result}`,
    hide.text(finding),
    ...withoutRepeats(byCheck.get(id) ?? []).flatMap(({ sent, reply }) => [
      `> ${hide.command(sent)}`,
      `< ${reply === undefined ? "(no reply)" : hide.text(reply).replaceAll("\n", "\n< ")}`,
    ]),
  ]);
  const heading = [`# Classeur ${version}, bridge check, on Node ${process.version}`];
  return `${[heading, ...sections].map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
