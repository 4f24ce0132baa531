import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import type { Bridge } from "../context";
import { button, say } from "./messages";

/** Gives a player a sign-in link, and the code that stands for it. Returns the link. */
export async function sendLink(bridge: Bridge, uuid: string, key: string): Promise<string> {
  const { url, code, codeUrl } = await bridge.site("createLoginLink", {}, { player: uuid });
  const click = { action: "open_url", value: url } as const;
  const link = { ...button(bridge, uuid, "link", click), typed: codeUrl };
  await say(bridge, uuid, key, { link, url: { runs: [{ text: url }], click } });
  // Everyone gets the code, since a Bedrock player with a linked account looks like any other.
  if (code && codeUrl)
    await say(bridge, uuid, "sign_in.code", {
      code: escapeMarkup(code),
      url: escapeMarkup(codeUrl),
    });
  return url;
}
