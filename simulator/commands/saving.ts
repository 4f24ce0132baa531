import type { Command } from "./source";
import { fail, reply, report } from "./source";

const saveAll: Command = (reader, world) => {
  const isFlushed = !reader.done && reader.literal("flush");
  return (source) => {
    const { autosave } = world;
    reply(source, "Saving the game (this may take a moment!)");
    autosave.requested += 1;
    if (isFlushed) world.loading.finish();
    const failure = autosave.failures.shift();
    if (failure === "refused") fail("Unable to save the game (is there enough disk space?)");
    if (failure === "late") autosave.saveLate(world);
    else if (failure)
      world.log.write("Failed to save: No space left on device", "Server thread", "ERROR");
    else world.save();
    return report(source, "Saved the game");
  };
};

const turnSaving =
  (isOn: boolean): Command =>
  (_, { autosave }) =>
  (source) => {
    if (autosave.isOn === isOn) fail(`Saving is already turned ${isOn ? "on" : "off"}`);
    autosave.isOn = isOn;
    return report(source, `Automatic saving is now ${isOn ? "enabled" : "disabled"}`);
  };

export const SAVE_COMMANDS = {
  "save-all": saveAll,
  "save-on": turnSaving(true),
  "save-off": turnSaving(false),
};
