import { expect, test, vi } from "vitest";
import * as config from "@/app/api/v1/config/route";
import * as claims from "@/app/api/v1/deliveries/claims/route";
import { deliveriesOf } from "@/lib/core/deliveries/queries";
import { sendToGame } from "@/lib/link/game-commands/send-to-game";
import { removeServer, replaceKey, revokeKey } from "@/lib/link/servers/manage";
import { OPERATOR } from "@/lib/platform/base/actor";
import { setCurrentSite } from "@/lib/platform/site/site";
import { createWorld, liveHubOf, SERVER_KEY } from "@/test/world";

const COW = "card:nature_cow";

async function setUp() {
  const world = await createWorld();
  const live = await liveHubOf(world.db);
  setCurrentSite({ ...world, live });
  const alice = await world.join("Alice", { [COW]: 1 });
  const call = (handler, query, init) => {
    const headers = { authorization: `Bearer ${SERVER_KEY}` };
    const request = new Request(`https://site.test/?${query}`, { headers, ...init });
    return handler(request, { params: Promise.resolve({}) });
  };
  return {
    ...{ world, live, alice },
    pull: (query = "") => call(config.GET, query),
    claim: (body) => call(claims.POST, "", { method: "POST", body, duplex: "half" }),
    withdraw: () => sendToGame(world, world.asPlayer(alice), alice, { asset: COW, amount: 1 }),
  };
}

async function expectRevoked(answering) {
  const response = await answering;
  expect([response.status, (await response.json()).code]).toEqual([401, "key_revoked"]);
}

test.each(Object.entries({ replaceKey, revokeKey, removeServer }))(
  "%s ends the requests that the old key holds open",
  async (_, change) => {
    const { world, live, alice, pull, claim, withdraw } = await setUp();
    const { release } = await (await pull()).json();
    const subscribe = vi.spyOn(live, "subscribe");
    const held = [
      claim(JSON.stringify({ players: [alice], waitSeconds: 25 })),
      pull(`known=${release.revision}&wait=25`),
    ];
    await vi.waitFor(() => expect(subscribe).toHaveBeenCalledTimes(2), 30_000);
    await change(world, OPERATOR, world.server.id);
    await withdraw();
    await Promise.all(held.map(expectRevoked));
    expect((await deliveriesOf(world.db, alice)).rows).toMatchObject([{ state: "pending" }]);
  },
);

test("a request whose body is held back does not outlive its key", async () => {
  const { world, alice, claim, withdraw } = await setUp();
  const source = {
    async pull(body) {
      await replaceKey(world, OPERATOR, world.server.id);
      await withdraw();
      body.enqueue(Buffer.from(JSON.stringify({ players: [alice] })));
      body.close();
    },
  };
  await expectRevoked(claim(new ReadableStream(source, { highWaterMark: 0 })));
});
