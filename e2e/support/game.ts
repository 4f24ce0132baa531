import { mkdtempSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import { startSimulator } from "../../simulator";

/**
 * Starts a simulated server and links it as an owner would, with the single file that the site
 * serves. The bridge ends with the site; the caller closes the game.
 */
export async function connectGame(site, options = {}, url = site.url, flags = []) {
  const dir = mkdtempSync(path.join(site.folder, "game-"));
  const script = path.join(dir, "classeur-bridge.mjs");
  writeFileSync(script, await (await fetch(`${site.url}/bridge.mjs`)).text());
  const game = await startSimulator({ dir, ...options });
  const key = site.settings.CLASSEUR_SERVER_KEY;
  site.launch(script, ["--server-dir", dir, "--url", url, "--key", key, ...flags]);
  return game;
}

/** Waits until the player's chat holds this text. */
export const hears = (player, text) =>
  expect.poll(() => player.chat.map((line) => line.text).join("\n")).toContain(text);
