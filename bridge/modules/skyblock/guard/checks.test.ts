import { expect, test } from "vitest";
import { check, helpedBy } from "@/test/bridge-check";
import { createPackGame, FREE, powersOf } from "@/test/skyblock-pack";
import { protectionChecks } from "./checks";

async function checkWith(options, spoil = () => undefined) {
  const { server } = await createPackGame(options);
  const ann = server.join("Ann");
  server.faults.always((sent) => {
    if (sent.includes("get #realm")) server.tick();
    return spoil(sent);
  });
  const { checks } = await check(server, {
    ...{ modules: [{ name: "skyblock", checks: protectionChecks }], module: ["skyblock"] },
    onNote: helpedBy(ann),
  });
  expect(powersOf(ann)).toEqual(FREE);
  return checks.filter(({ id }) => id.startsWith("skyblock_")).map(({ result }) => result);
}

test.each([
  [{ version: "1.20.5" }, "skipped"],
  [{ version: "26.2", flavour: "paper", worldGuard: true }, "passed"],
])("%j passes the checks of the protection", async (options, worldGuard) => {
  expect(await checkWith(options)).toEqual(["passed", "passed", "passed", worldGuard]);
});

test("a game that rounds towards zero and ignores modifiers fails them", async () => {
  const spoil = (sent) =>
    /get #check |_range get/.test(sent)
      ? { reply: (text) => text.replace("has -1 ", "has 0 ").replace("is 0.0", "is 1.0") }
      : undefined;
  expect(await checkWith({}, spoil)).toEqual(["failed", "passed", "failed", "skipped"]);
});
