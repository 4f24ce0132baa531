import { expect, onTestFinished, test } from "vitest";
import { digestOf, PUSH_PATH, pushHeaders } from "@/lib/contracts/protocol/push-signature";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { memoryFiles, releaseOf } from "@/test/config-sync";
import { listenForPushes } from "./listener";
import { openState } from "./state";

const KEY = "the-key";
const RELEASE = releaseOf(1, { "cards.yml": "é" });

function signed({ key = KEY, shiftMs = 0, body = JSON.stringify(RELEASE) } = {}) {
  return { headers: pushHeaders(digestOf(key), new Date(Date.now() + shiftMs), body), body };
}

async function listen(files = memoryFiles(), wanted = 0) {
  const received = [];
  const state = await openState(files, "state.json", "config", () => {});
  const receive = (release) => received.push(release);
  const server = await listenForPushes({
    host: "127.0.0.1",
    port: wanted,
    key: KEY,
    state,
    receive,
  });
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address();
  async function send(request, path = PUSH_PATH) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method: "POST", ...request });
    return `${response.status} ${(await response.json()).code}`;
  }
  return { send, received, files, port };
}

test("a push is taken once, even over a restart, and an earlier one never", async () => {
  const { send, received, files } = await listen();
  const push = signed();
  const answers = await Promise.all([send(push), send(push)]);
  expect(answers.sort()).toEqual(["202 accepted", "409 replayed"]);
  expect(await send(signed({ shiftMs: -MINUTE_MS }))).toBe("409 replayed");
  expect(received).toEqual([RELEASE]);

  const restarted = await listen(files);
  expect(await restarted.send(push)).toBe("409 replayed");
  expect(await restarted.send(signed({ shiftMs: 1 }))).toBe("202 accepted");
});

test.each([
  ["no signature", () => ({ body: "{}" }), "401 bad_signature"],
  ["another key", () => signed({ key: "other" }), "401 bad_signature"],
  [
    "another body",
    () => ({ ...signed(), body: JSON.stringify(releaseOf(2, {})) }),
    "401 bad_signature",
  ],
  [
    "another time",
    ({ body, headers } = signed()) => ({
      body,
      headers: { ...headers, "classeur-time": Date.now() + 9 },
    }),
    "401 bad_signature",
  ],
  ["a late clock", () => signed({ shiftMs: -6 * MINUTE_MS }), "401 clock_skew"],
  ["an early clock", () => signed({ shiftMs: 6 * MINUTE_MS }), "401 clock_skew"],
  ["no JSON", () => signed({ body: "{" }), "400 invalid_push"],
  ["no release", () => signed({ body: "[]" }), "400 invalid_push"],
  ["over 20 MB", () => signed({ body: " ".repeat(21 * 2 ** 20) }), "413 too_large"],
  ["a GET", () => ({ method: "GET" }), "404 not_found"],
])("a push with %s is refused, and does not block the next", async (_, request, answer) => {
  const { send, received } = await listen();
  expect(await send(request())).toBe(answer);
  expect(received).toEqual([]);
  expect(await send(signed({ shiftMs: 1000 }))).toBe("202 accepted");
});

test("a busy port is explained", async () => {
  const { port } = await listen();
  await expect(listen(memoryFiles(), port)).rejects.toThrow("the port is in use. Change --listen.");
});
