import { SimulatedPlayer } from "../../simulator/player";
import { Simulator } from "../../simulator/simulator";
import { Reader } from "../../simulator/syntax/reader";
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
  const worlds = new WeakMap();
  let acceptedCount = 0;

  function wrap({ prototype }, method, around) {
    const original = prototype[method];
    prototype[method] = function (...args) {
      return around(this, () => original.apply(this, args), ...args);
    };
    undo.push(() => (prototype[method] = original));
  }

  function noteCommand(world, line, accepted) {
    const command = vanillaPart(line, world);
    if (command !== undefined) note({ version: world.release.version, command, accepted });
  }

  /** A command is parsed before `dispatch` returns, even if its reply comes later. */
  function send(world, line, dispatch) {
    const before = acceptedCount;
    const reply = dispatch();
    if (acceptedCount === before) noteCommand(world, line, false);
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
      for (const files of packs) note({ version: release.version, files, accepted });
    }
  }

  // The parser calls `end` once it has accepted a whole command. That includes the lines of a
  // function, and its macros with their values filled in, which Spyglass cannot judge in the file.
  wrap(Reader, "end", ({ input, release }, end) => {
    end();
    const world = worlds.get(release);
    if (world) noteCommand(world, input, true);
    acceptedCount += 1;
  });
  wrap(Simulator, "start", ({ world }, start) => {
    worlds.set(world.release, world);
    return loadPacks(world, start);
  });
  wrap(Simulator, "run", ({ world }, run, line) => {
    const dispatch = () => send(world, line, run);
    return LOADS_PACKS.test(line) ? loadPacks(world, dispatch) : dispatch();
  });
  wrap(SimulatedPlayer, "type", ({ world }, type, line) =>
    line.startsWith("/") ? send(world, line.slice(1), type) : type(),
  );
  return () => undo.forEach((restore) => restore());
}
