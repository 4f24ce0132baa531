import { MacroLine } from "../../simulator/data-packs/macro";
import { SimulatedPlayer } from "../../simulator/player";
import { Simulator } from "../../simulator/simulator";
import { Reader } from "../../simulator/syntax/reader";
import { applyOverlays } from "./overlays";
import { dataPacksIn } from "./pack-files";
import { vanillaPart } from "./vanilla-part";

const LOADS_PACKS = /(^| run )(minecraft:)?(reload|datapack enable)\b/;

/**
 * Calls `note` with each command and each data pack that any simulator of this process reads, and
 * with whether the simulator accepted it. Returns a function that stops watching.
 *
 * It wraps the simulator's classes, so that no test can start a simulator that goes unwatched.
 */
export function watchSimulators(note) {
  const undo = [];
  /** The first line that the parser has accepted since a command was sent. */
  let parsed;
  /** The macro lines that have been noted, and whether one is being filled in for the first time. */
  const filled = new WeakSet();
  let isFirstFill = false;

  function wrap({ prototype }, method, around) {
    const original = prototype[method];
    prototype[method] = function (...args) {
      return around(this, () => original.apply(this, args), ...args);
    };
    undo.push(() => (prototype[method] = original));
  }

  /** A command is parsed before `dispatch` returns, even if its reply comes later. */
  function send(world, line, dispatch) {
    parsed = undefined;
    const reply = dispatch();
    const command = vanillaPart(parsed ?? line, world);
    const accepted = parsed !== undefined;
    if (command !== undefined) note({ version: world.release.version, command, accepted });
    return reply;
  }

  /** The game refuses a pack's file by complaining in its log, and so does the simulator. */
  async function loadPacks({ log, release, saves }, load) {
    const packs = dataPacksIn(saves.folder);
    let accepted = true;
    const { write } = log;
    log.write = (message, thread, level = "INFO") => {
      if (level !== "INFO") accepted = false;
      write.call(log, message, thread, level);
    };
    try {
      return await load();
    } finally {
      log.write = write;
      const { version } = release;
      for (const files of packs) note({ version, files: applyOverlays(files, release), accepted });
    }
  }

  // The parser calls `end`, which may throw, as its last step.
  wrap(Reader, "end", ({ input, release }, end) => {
    end();
    parsed ??= input;
    if (isFirstFill) note({ version: release.version, command: input, accepted: true });
  });
  // Spyglass cannot judge a macro line in its file, so it gets the command of the line's first call.
  wrap(MacroLine, "fill", (line, fill) => {
    isFirstFill = !filled.has(line);
    try {
      const action = fill();
      filled.add(line);
      return action;
    } finally {
      isFirstFill = false;
    }
  });
  wrap(Simulator, "start", ({ world }, start) => loadPacks(world, start));
  wrap(Simulator, "run", ({ world }, run, line) => {
    const dispatch = () => send(world, line, run);
    return LOADS_PACKS.test(line) ? loadPacks(world, dispatch) : dispatch();
  });
  wrap(SimulatedPlayer, "type", ({ world }, type, line) =>
    line.startsWith("/") ? send(world, line.slice(1), type) : type(),
  );
  return () => undo.forEach((restore) => restore());
}
