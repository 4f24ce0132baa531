import type { Bridge } from "../context";
import { button, say } from "./messages";

export async function sendLink(bridge: Bridge, uuid: string, key: string): Promise<void> {
  const { url } = await bridge.site("createLoginLink", {}, { player: uuid });
  const click = { action: "open_url", value: url } as const;
  const values = { link: button(bridge, "link", click), url: { runs: [{ text: url }], click } };
  await say(bridge, uuid, key, values);
}
