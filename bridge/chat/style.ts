import { plainText } from "@/lib/contracts/minecraft/text/parse";
import type { GameWording } from "@/lib/contracts/protocol/game-link";
import type { Bridge } from "../context";
import type { Part } from "../game/text";

/** Floodgate starts a Bedrock player's UUID with 64 zero bits, unless they linked a Java account. */
const BEDROCK_UUID = "00000000-0000-0000-";

/** Bedrock's chat has no links, so its players have to type what others click. */
export const cannotClick = ({ styles }: Bridge, uuid: string): boolean =>
  uuid.startsWith(BEDROCK_UUID) || (styles.get(uuid)?.spelledOut ?? false);

/** The messages in a player's language. With no player, they are in the server's. */
export const wordingFor = ({ profile, styles }: Bridge, uuid = ""): GameWording | undefined =>
  profile?.translations?.[styles.get(uuid)?.language ?? ""] ?? profile;

/** Writes each button's command or address after it, unless the button already shows it. */
export const spelledOut = (line: Part[]): Part[] =>
  line.flatMap((part) => {
    const typed = part.typed ?? part.click?.value;
    if (!typed || plainText(part.runs).includes(typed.trim())) return [part];
    return [part, { runs: [{ text: ` ${typed}`, color: "white" }] }];
  });
