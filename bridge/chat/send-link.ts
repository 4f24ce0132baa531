import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import type { Bridge } from "../context";
import { TRIGGERS } from "../game/scoreboard";
import { button, say } from "./messages";
import { cannotClick } from "./style";

/** The value of `/trigger classeur` that asks for a sign-in code. */
export const ASKS_FOR_CODE = 3;
const CODE_COMMAND = `/trigger ${TRIGGERS.link} set ${ASKS_FOR_CODE}`;

/**
 * Gives a player a sign-in link, and returns it. Anyone who watches a player's screen could use the
 * link's code. So it is shown only to a player who asked in the game, and who either cannot click or
 * asked for the code itself. The others are told how to get one.
 */
export async function sendLink(
  bridge: Bridge,
  uuid: string,
  key: "sign_in.link" | "sign_in.requested",
  showsCode = key === "sign_in.link" && cannotClick(bridge, uuid),
): Promise<string> {
  const { url, code, codeUrl } = await bridge.site("createLoginLink", {}, { player: uuid });
  const click = { action: "open_url", value: url } as const;
  const typed = code && !showsCode ? CODE_COMMAND : codeUrl;
  const link = { ...button(bridge, uuid, "link", click), typed };
  await say(bridge, uuid, key, { link, url: { runs: [{ text: url }], click } });
  if (!code || !codeUrl) return url;
  const shown = { code: escapeMarkup(code), url: escapeMarkup(codeUrl) };
  if (showsCode) await say(bridge, uuid, "sign_in.code", shown);
  else await say(bridge, uuid, "sign_in.code_offer", { command: CODE_COMMAND });
  return url;
}
