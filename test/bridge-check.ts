import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { checkServer } from "@/bridge/check";
import { generateDataPack } from "@/bridge/data-pack/generate";

/** Runs `bridge check --json` on a simulated server. `onNote` hears what the check waits for. */
export async function check(game, given = {}) {
  const { onNote = () => {}, interrupted, timing, modules = [], ...flags } = given;
  let printed = "";
  const status = await checkServer(
    { serverDir: game.dir, json: true, wait: "10", env: {}, ...flags },
    {
      print: (text) => (printed += text),
      note: onNote,
      modules,
      interrupted: interrupted ?? new AbortController().signal,
      timing: { pollMs: 5, ...timing },
    },
  );
  const { checks } = JSON.parse(printed);
  const idsOf = (result) => checks.filter((one) => one.result === result).map(({ id }) => id);
  const detailOf = (id) => checks.find((one) => one.id === id).detail;
  return { status, checks, detailOf, failed: idsOf("failed"), skipped: idsOf("skipped") };
}

/** An `onNote` with which the player does all that the check asks. */
export const helpedBy = (player) => (note) => {
  if (note.includes("/trigger")) player.click("[YES]");
  if (note.includes("hold"))
    player.hold(player.items.find(({ name }) => name.includes("test")).slot);
  if (note.includes("dialog")) player.press("Finish");
};

/** Loads the data pack, as a bridge that has since been stopped would have done. */
export async function installDataPack(game, version) {
  const { files } = generateDataPack(version, { mobs: [], marksSpawners: false });
  const entries = [...files].map(([name, text]) => [name, strToU8(text)]);
  mkdirSync(`${game.dir}/world/datapacks`, { recursive: true });
  writeFileSync(`${game.dir}/world/datapacks/classeur.zip`, zipSync(Object.fromEntries(entries)));
  for (const command of ["reload", "function classeur:stamp"])
    if (/<--\[HERE]/.test(await game.run(`minecraft:${command}`))) await game.run(command);
}

/** Everything that a check could leave behind, in the world and in the server's folder. */
export async function snapshot(game, ...players) {
  const asked = [
    ...["scoreboard objectives list", "scoreboard players list", "team list"],
    ...["check", "selfcheck", "grants"].map((name) => `data get storage classeur:${name}`),
    ...players.map(({ name }) => `scoreboard players list ${name}`),
  ];
  const files = readdirSync(game.dir, { recursive: true })
    .filter((name) => name !== "logs/latest.log")
    .map((name) => `${game.dir}/${name}`)
    .map((file) => [file, statSync(file).isFile() && readFileSync(file, "base64")]);
  return {
    world: await Promise.all(asked.map((command) => game.run(command))),
    items: players.map(({ items }) => items.map((item) => ({ ...item, slot: undefined }))),
    dialogs: players.map(({ dialog }) => dialog),
    ground: game.ground,
    files: Object.fromEntries(files),
  };
}
