import { writeNbt } from "../binary/write";
import type { Release } from "../release";
import { compound, numberTag } from "../syntax/nbt";
import type { Character } from "./character";
import type { Team } from "./scoreboard";

/** The teams and display slots of `scoreboard.dat`. */
export function scoreboardFile(
  teams: Team[],
  slots: Map<string, string>,
  release: Release,
): Buffer {
  const data = compound({
    Teams: teams.map(({ name, members, color }) =>
      compound({
        Name: name,
        Players: [...members],
        ...(color !== "reset" && { TeamColor: color }),
      }),
    ),
    DisplaySlots: slots,
  });
  return writeNbt(compound({ data, DataVersion: numberTag(release.dataVersion) }), release);
}

/** The name and the version of `level.dat`. */
export function levelFile(levelName: string, release: Release): Buffer {
  const id = numberTag(release.dataVersion);
  const version = compound({ Id: id, Name: release.version, Series: "main" });
  const data = compound({ DataVersion: id, LevelName: levelName, Version: version });
  return writeNbt(compound({ Data: data }), release);
}

/** A player's file has all that `data get` shows, except for `SelectedItem`. */
export function playerFile({ nbt }: Character, release: Release): Buffer {
  nbt.delete("SelectedItem");
  return writeNbt(nbt.set("DataVersion", numberTag(release.dataVersion)), release);
}
