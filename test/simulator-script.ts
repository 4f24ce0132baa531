import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";

/** Lines of `command → reply`, run in order. */
export async function expectReplies(game, script) {
  for (const line of script.trim().split("\n")) {
    const [command, reply] = line.split("→").map((part) => part.trim());
    expect(await game.run(command), command).toBe(reply);
  }
}

export function writeInWorld(game, name, content) {
  const file = path.join(game.dir, "world", name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content);
}

/** Loads a pack of functions in the namespace `t`, each given by its lines. For 1.21 to 1.21.8. */
export async function loadFunctions(game, functions, pack = "test") {
  const metadata = JSON.stringify({ pack: { description: "", pack_format: 48 } });
  writeInWorld(game, `datapacks/${pack}/pack.mcmeta`, metadata);
  for (const [name, lines] of Object.entries(functions))
    writeInWorld(game, `datapacks/${pack}/data/t/function/${name}.mcfunction`, lines.join("\n"));
  await game.run("reload");
}
