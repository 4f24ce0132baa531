import { gzipSync } from "node:zlib";
import type { Team } from "./scoreboard";

type Value = string | number | Value[] | { [key: string]: Value };

function int(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}

const text = (value: string) => [int(Buffer.byteLength(value)).subarray(2), Buffer.from(value)];

function typeOf(value: Value | undefined): Buffer {
  if (value === undefined) return Buffer.of(0);
  if (typeof value === "object") return Buffer.of(Array.isArray(value) ? 9 : 10);
  return Buffer.of(typeof value === "string" ? 8 : 3);
}

const named = (name: string, value: Value) => [typeOf(value), ...text(name), ...payload(value)];

function payload(value: Value): Buffer[] {
  if (typeof value === "string") return text(value);
  if (typeof value === "number") return [int(value)];
  if (Array.isArray(value)) return [typeOf(value[0]), int(value.length), ...value.flatMap(payload)];
  return [...Object.entries(value).flatMap(([name, one]) => named(name, one)), Buffer.of(0)];
}

/** The teams and display slots of `scoreboard.dat`, in the game's own format: gzipped NBT. */
export function scoreboardFile(teams: Iterable<Team>, slots: Map<string, string>): Buffer {
  const data = {
    Teams: [...teams].map(({ name, members }) => ({ Name: name, Players: [...members] })),
    DisplaySlots: Object.fromEntries(slots),
  };
  return gzipSync(Buffer.concat(named("", { data, DataVersion: 0 })));
}
