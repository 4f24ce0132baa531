import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { digestOf, pushHeaders } from "@/lib/contracts/protocol/push-signature";
import { OPERATOR } from "@/lib/platform/base/actor";
import { linkServer } from "@/test/servers";
import { createWorld, describeOnPostgres } from "@/test/world";
import { revokeKey, setPushAddress } from "./manage";
import { pushConfigs } from "./push";

const json = (status, code) => (response) =>
  response.writeHead(status).end(JSON.stringify({ code }));

/**
 * Links a server whose push address is a local listener. The test sets its reply in `peer.answer`.
 */
async function setUp() {
  const world = await createWorld();
  const server = await linkServer(world);
  const peer = { received: [], answer: json(202, "accepted") };
  const listener = createServer(async (request, response) => {
    peer.received.push({ url: request.url, headers: request.headers, body: await text(request) });
    peer.answer(response);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => listener.close().closeAllConnections());
  const aim = () =>
    setPushAddress(world, OPERATOR, server.id, `127.0.0.1:${listener.address().port}`);
  await aim();
  return { world, server, peer, aim };
}

test("each version is pushed once, signed, until the key is revoked", async () => {
  const { world, server, peer } = await setUp();
  await pushConfigs(world);
  await pushConfigs(world);
  await world.publish({ objectives: "" });
  await pushConfigs(world);
  expect(peer.received.map(({ body }) => JSON.parse(body).version)).toEqual([1, 2]);
  const { url, headers, body } = peer.received[1];
  expect(url).toBe("/v1/config");
  expect(JSON.parse(body)).toEqual(await server.pull());
  expect(headers).toMatchObject(pushHeaders(digestOf(server.key), world.now(), body));
  expect(JSON.stringify(headers)).not.toContain(digestOf(server.key));

  await revokeKey(world, OPERATOR, server.id);
  await world.publish();
  await pushConfigs(world);
  expect(peer.received).toHaveLength(2);
});

test("a failed push is tried again ever later, and a new version at once", async () => {
  const { world, server, peer } = await setUp();
  peer.answer = (response) => response.destroy();
  const triedAt = [];
  for (let second = 0; second <= 8; second++, world.advance(1000)) {
    await pushConfigs(world);
    if (peer.received.splice(0).length > 0) triedAt.push(second);
  }
  expect(triedAt).toEqual([0, 1, 3, 7]);
  expect((await server.row()).push.fault).toBe("unreachable");

  peer.answer = json(202, "accepted");
  await world.publish({ objectives: "" });
  await pushConfigs(world);
  expect((await server.row()).push).toMatchObject({ fault: null, failures: 0, dueAt: null });
});

test("what goes wrong with a push is named, and nothing else of the answer is kept", async () => {
  const { world, server, peer, aim } = await setUp();
  const answers = [
    ["bad_signature", json(401, "bad_signature")],
    ["not_a_bridge", json(200, "something else")],
    ["not_a_bridge", (response) => response.write("<html>".repeat(1000))],
    ["redirected", (response) => response.writeHead(307, { location: "/elsewhere" }).end()],
    ["timeout", () => {}, 50],
  ];
  for (const [fault, answer, timeoutMs] of answers) {
    peer.answer = answer;
    await aim();
    await pushConfigs(world, timeoutMs);
    expect((await server.row()).push.fault).toBe(fault);
  }
  expect(peer.received.map(({ url }) => url)).not.toContain("/elsewhere");
});

describeOnPostgres("with two instances", () => {
  test("a version is pushed by one of them", async () => {
    const { world, peer } = await setUp();
    await Promise.all([pushConfigs(world), pushConfigs(await world.otherInstance())]);
    expect(peer.received).toHaveLength(1);
  });
});
