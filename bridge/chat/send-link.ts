import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import type { Bridge } from "../context";
import { button, COMMANDS, say } from "./messages";

/**
 * Gives a player a sign-in link, and returns it. One who asked for it in the game also gets its
 * code. One whose name was typed on the site does not: anybody can type a name, and could then read
 * the code on that player's live stream.
 */
export async function sendLink(
  bridge: Bridge,
  uuid: string,
  key: "sign_in.link" | "sign_in.requested",
): Promise<string> {
  const { url, code, codeUrl } = await bridge.site("createLoginLink", {}, { player: uuid });
  const withholdsCode = code && key === "sign_in.requested";
  const click = { action: "open_url", value: url } as const;
  const typed = withholdsCode ? COMMANDS.link : codeUrl;
  const link = { ...button(bridge, uuid, "link", click), typed };
  await say(bridge, uuid, key, { link, url: { runs: [{ text: url }], click } });
  // Java players get the code too, since a Bedrock player with a linked account looks like them.
  if (code && codeUrl && !withholdsCode)
    await say(bridge, uuid, "sign_in.code", {
      code: escapeMarkup(code),
      url: escapeMarkup(codeUrl),
    });
  return url;
}
