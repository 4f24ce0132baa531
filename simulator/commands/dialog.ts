import { readDialog } from "../syntax/dialog";
import { plain } from "../syntax/nbt";
import type { Reader } from "../syntax/reader";
import { readCompound } from "../syntax/snbt";
import { BadText } from "../syntax/text";
import type { Command } from "./source";
import { report, whom } from "./source";
import { readPlayers } from "./targets";

function readInlineDialog(reader: Reader) {
  const start = reader.at;
  try {
    return readDialog(plain(readCompound(reader)), reader.release);
  } catch (error) {
    if (error instanceof BadText) reader.fail(`Failed to parse structure: ${error.message}`, start);
    throw error;
  }
}

export const dialog: Command = (reader) => {
  if (!reader.release.since("1.21.6")) reader.failUnknown(0);
  const isShown = reader.literal("show", "clear") === "show";
  const find = readPlayers(reader.argument());
  const shown = isShown ? readInlineDialog(reader.argument()) : undefined;
  return (source) => {
    const players = find(source);
    for (const player of players) player.dialog = shown;
    const done = isShown ? "Displayed dialog to" : "Cleared dialog for";
    return report(source, `${done} ${whom(players, "players")}`, players.length);
  };
};
