// @module-tag slow
import { expect, onTestFinished, test, vi } from "vitest";
import { until } from "@/test/bridge";
import { createSkyLink } from "@/test/skyblock-link";

const NEWER_RULES = ["season", "war", "moreCapabilities", "bonus", "watched"];

/** Makes the site answer as one from before seasons. Returns the newer routes as they are asked for. */
function ageSite() {
  const [{ fetch }, asked] = [globalThis, []];
  const spy = vi.spyOn(globalThis, "fetch").mockImplementation(async (address, request) => {
    const route = /\/skyblock\/(\w+)/.exec(address)?.[1];
    if (route === "display" || route === "activity") {
      asked.push(route);
      const problem = { code: "not_found", detail: "There is no such route." };
      return Response.json(problem, { status: 404 });
    }
    const response = await fetch(address, request);
    if (route !== "state" || !response.ok) return response;
    const state = await response.json();
    for (const key of NEWER_RULES) state.rules[key] = undefined;
    return Response.json({ ...state, now: undefined });
  });
  onTestFinished(() => spy.mockRestore());
  return asked;
}

test("with a site from before seasons, islands work, and nothing is counted, shown or logged", async () => {
  const asked = ageSite();
  const link = await createSkyLink();
  const { player: ann } = await link.settle("Ann");
  await link.ticksUntil(() => expect(ann.team).toBe("classeur.sky"));
  await until(() => expect(asked.length).toBeGreaterThan(1));
  expect([ann.state.gameMode, ann.sidebar]).toEqual(["survival", undefined]);
  expect(asked).not.toContain("activity");
  expect(await link.game.run("scoreboard objectives list")).not.toContain("sky.stat.");
  expect(link.logged.filter((line) => line.includes("Trouble"))).toEqual([]);
});
