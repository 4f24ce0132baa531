import { expect, onTestFinished, test } from "vitest";
import { createGame } from "@/test/simulator";
import { detectGame } from "./game";
import { GameLost, Rcon } from "./rcon";
import { addObjective, getScore, setScore } from "./scoreboard";

async function connect(version) {
  const server = await createGame({ version });
  const rcon = new Rcon(server.rcon, 30_000);
  onTestFinished(() => rcon.close("done"));
  await rcon.logIn();
  const game = await detectGame(rcon);
  await addObjective(game, "points", "dummy");
  return game;
}

test.each(["1.20.5", "26.3"])("on %s, a score can be set to any value", async (version) => {
  const game = await connect(version);
  for (const value of [7, 0, -1, 0]) {
    await setScore(game, "#holder", "points", value);
    expect(await getScore(game, "#holder", "points")).toBe(value);
  }
  await expect(setScore(game, "#holder", "missing", 0)).rejects.toThrow(GameLost);
});
