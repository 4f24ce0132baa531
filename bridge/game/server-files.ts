import { z } from "zod";
import { decodeText } from "@/lib/content/config/encodings";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { readJson, type ServerFiles } from "../files";

const MAX_BYTES = 256 * 1024;
const ESCAPES: Record<string, string> = { t: "\t", n: "\n", r: "\r", f: "\f" };

const unescape = (text: string) =>
  text.replace(/\\(u[\da-fA-F]{4}|.)/g, (_, code: string) =>
    code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );

/** Parses a properties file as Java does. The game escapes `=` and `:` in a password with `\`. */
export function parseProperties(bytes: Buffer): Map<string, string> {
  // Remove the NULs that a power cut can leave in the file, or it would be decoded as UTF-16.
  const isPlainText = bytes.includes("rcon");
  const lines = decodeText(isPlainText ? bytes.filter((byte) => byte !== 0) : bytes)
    .replace(/^[ \t]*[#!].*/gm, "")
    .replace(/\\(\\|(?:\r\n?|\n)[ \t]*)/g, (pair) => (pair === "\\\\" ? pair : ""));
  const entries = lines.matchAll(/^[ \t]*((?:\\.|[^\s=:\\])+)[ \t]*[=:]?[ \t]*(.*)/gm);
  return new Map([...entries].map(([, key = "", value = ""]) => [unescape(key), unescape(value)]));
}

const RCON_PORT = 25_575;

/** What is assumed of a server whose files are out of reach. */
export const UNSEEN = {
  ...{ isRconOn: true, host: "", port: RCON_PORT, password: "" },
  ...{ onlineMode: null, echoesToOperators: false },
};

export async function readProperties(files: ServerFiles, where = "--server-dir") {
  const bytes = await files.read("server.properties", MAX_BYTES);
  if (!bytes) {
    throw new OperatorError(
      `There is no server.properties in ${where}. Give the Minecraft server's own folder.`,
    );
  }
  const values = parseProperties(bytes);
  const flag = (key: string, otherwise: boolean) =>
    values.has(key) ? values.get(key)?.toLowerCase() === "true" : otherwise;
  const bound = (values.get("rcon.ip") || values.get("server-ip") || "").trim();
  const port = Number(values.get("rcon.port"));
  return {
    isRconOn: flag("enable-rcon", false),
    host: ["", "0.0.0.0", "::"].includes(bound) ? "127.0.0.1" : bound,
    port: Number.isInteger(port) && port > 0 && port <= 65_535 ? port : RCON_PORT,
    password: values.get("rcon.password") ?? "",
    levelName: values.get("level-name") || "world",
    onlineMode: flag("online-mode", true),
    echoesToOperators: flag("broadcast-rcon-to-ops", true),
  };
}

/**
 * Reads the game's version and flavour from the top of the log. Returns undefined once the log
 * has been rotated, which happens at midnight.
 */
export async function readRelease(files: ServerFiles) {
  const bytes = await files.read("logs/latest.log", MAX_BYTES).catch(() => null);
  const log = bytes ? decodeText(bytes) : "";
  const started =
    /(?:^|\n)\[[\d:]+] \[[^\]\n]+]: Starting minecraft server version ([\w .-]{1,40})/;
  const found = started.exec(log);
  if (!found) return undefined;
  const isFabric = log.slice(0, found.index).includes(" with Fabric Loader ");
  return { gameVersion: found[1], flavour: isFabric ? "fabric" : "vanilla" };
}

const operators = z.array(z.object({ uuid: z.string() }));

export async function isOperator(files: ServerFiles | undefined, uuid: string): Promise<boolean> {
  if (!files) return false;
  const { data } = operators.safeParse(await readJson(files, "ops.json").catch(() => null));
  return data?.some((one) => one.uuid === uuid) ?? false;
}
