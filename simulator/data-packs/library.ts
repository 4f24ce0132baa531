import type { Action } from "../commands/source";
import { isEntityType } from "../entities/types";
import { ParseError } from "../syntax/reader";
import { DAMAGE_TYPES, namespaced } from "../world/registries";
import type { World } from "../world/world";
import type { Advancement } from "./criteria";
import { readAdvancement } from "./criteria";
import type { PackFiles } from "./discover";
import { BadFile, listOf, objectOf, parseJson, refuse, stringOf } from "./formats";
import { MacroLine } from "./macro";

type Line = Action | MacroLine;

/** What the enabled data packs gave the game when they were last loaded. */
export type Library = {
  functions: Map<string, Line[]>;
  functionTags: Map<string, string[]>;
  entityTags: Map<string, string[]>;
  advancements: Map<string, Advancement>;
};

export const emptyLibrary = (): Library => ({
  functions: new Map(),
  functionTags: new Map(),
  entityTags: new Map(),
  advancements: new Map(),
});

/** Parses one line of a function. */
export type Compile = (line: string, world: World) => Action;

function compileFunction(text: string, compile: (line: string) => Action): Line[] {
  const lines = text.split(/\r?\n/).map((line) => line.trim());
  return lines
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => (line.startsWith("$") ? new MacroLine(line.slice(1), compile) : compile(line)));
}

/** A member that does not exist is left out if it is optional. Otherwise the whole tag is lost. */
function readTag(text: string, exists: (id: string) => boolean): string[] {
  return listOf(parseJson(text).values).flatMap((value) => {
    const { id, required = true } = typeof value === "string" ? { id: value } : objectOf(value);
    const member = namespaced(stringOf(id));
    if (exists(member)) return member;
    return required ? refuse(`it is missing following references: ${member}`) : [];
  });
}

/**
 * Reads the packs' files. A bad file is logged and left out. But from 26.3, a bad advancement fails
 * the whole load, and the result is then undefined.
 */
export function loadLibrary(world: World, packs: PackFiles[], compile: Compile) {
  const { release, log, disabledAdvancements } = world;
  const spoiled = new Set<string>();

  /** Later packs replace the files of earlier ones, unless `read` builds on what they gave. */
  function readAll<T>(kind: string, read: (text: string, earlier?: T) => T): Map<string, T> {
    const isPlural = !release.since("1.21") && kind !== "tags/damage_type";
    const extension = kind === "function" ? "mcfunction" : "json";
    const pattern = new RegExp(`^([^/]+)/${kind}${isPlural ? "s" : ""}/(.+)\\.${extension}$`);
    const found = new Map<string, T>();
    for (const [name, text] of packs.flatMap((files) => [...files])) {
      if (!pattern.test(name)) continue;
      const id = name.replace(pattern, "$1:$2");
      try {
        if (!/^[a-z\d_.-]+:[a-z\d_./-]+$/.test(id)) refuse("Invalid path in pack");
        found.set(id, read(text, found.get(id)));
      } catch (error) {
        if (!(error instanceof BadFile || error instanceof ParseError)) throw error;
        log.write(`Failed to load ${kind} ${id}: ${error.message}`, "Server thread", "ERROR");
        spoiled.add(kind);
      }
    }
    return found;
  }

  const tagsOf = (kind: string, exists: (id: string) => boolean) =>
    readAll<string[]>(`tags/${kind}`, (text, earlier = []) => [
      ...new Set([...(parseJson(text).replace ? [] : earlier), ...readTag(text, exists)]),
    ]);
  const tags = {
    entity_type: tagsOf("entity_type", (id) => isEntityType(id, release)),
    damage_type: tagsOf("damage_type", (id) => DAMAGE_TYPES.includes(id)),
  };
  const advancements = readAll("advancement", (text) =>
    readAdvancement(parseJson(text), { release, tags }),
  );
  if (spoiled.has("advancement") && release.since("26.3")) return undefined;
  for (const id of advancements.keys())
    if (disabledAdvancements.some((one) => one === "*" || id.startsWith(`${one}:`)))
      advancements.delete(id);
  const functions = readAll("function", (text) =>
    compileFunction(text, (line) => compile(line, world)),
  );
  const functionTags = tagsOf("function", (id) => functions.has(id));
  return { functions, functionTags, entityTags: tags.entity_type, advancements } satisfies Library;
}
