import { probeVersion } from "../data-pack/eras";
import { hasAdvancements, loadedStamp, standingOf } from "../data-pack/in-game";
import { NOBODY } from "../game/game";
import { Skip, type Check, type HarmlessCheck } from "./check";
import { expectToParse, writeTestItem } from "./syntax";

// None of these checks installs, enables or reloads anything.

export const dataPackCommands: HarmlessCheck = {
  proves: "The game lists its data packs, and accepts a pack item that can be used.",
  async run(trial) {
    const { game } = trial;
    await standingOf(game);
    await probeVersion(game);
    const item = writeTestItem(game, { isUsable: true });
    await expectToParse(trial, `give ${NOBODY} ${item} 1`, "an item that can be used");
  },
};

export const dataPack: Check = {
  id: "data_pack",
  proves: "The data pack is loaded, and its functions run.",
  breaks: ["data_pack"],
  needs: ["data_pack_commands", "scores"],
  async run({ game, expect }) {
    const standing = await standingOf(game);
    if (standing === "unseen") throw new Skip("The data pack is not installed.");
    if (standing === "available") throw new Skip("The data pack is installed, but not enabled.");
    expect(
      (await loadedStamp(game)) !== null,
      "the enabled data pack to answer. If the game has changed version, start the bridge with " +
        "--data-pack to replace it",
    );
  },
};

export const advancements: Check = {
  id: "player_advancements",
  proves: "The game has loaded the advancements by which the data pack notices uses and kills.",
  breaks: ["data_pack"],
  needs: ["data_pack", "player_consent"],
  async run({ game, expect }) {
    const areLoaded = await hasAdvancements(game);
    if (areLoaded === undefined) throw new Skip("Nobody is online.");
    expect(
      areLoaded,
      "the advancement to exist. On Paper, see advancements.disabled in spigot.yml",
    );
  },
};
