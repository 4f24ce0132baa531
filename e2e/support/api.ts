import { randomBytes, randomUUID } from "node:crypto";

export const uniqueName = (name) => `${name.slice(0, 9)}_${randomBytes(3).toString("hex")}`;

/** The API as a game server calls it. `send` returns the response; the rest throw on a refusal. */
export function apiClient(url, key) {
  const send = (path, body) =>
    fetch(`${url}/api/v1${path}`, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: {
        authorization: `Bearer ${key}`,
        "content-type": "application/json",
        "idempotency-key": randomUUID(),
        // The site could close a kept-alive connection just as the client reuses it.
        connection: "close",
      },
    });

  async function call(path, body) {
    const response = await send(path, body);
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response.json();
  }

  const report = ({ uuid, name }, events) =>
    call("/events", {
      events: events.map((event) => ({ id: randomUUID(), player: { uuid, name }, ...event })),
    });
  const grant = ({ uuid }, asset, amount = 1) => call(`/players/${uuid}/grants`, { asset, amount });

  return {
    send,
    call,
    grant,
    /**
     * Registers a player. `who` is a prefix for a unique name, or an exact `{ uuid, name }`.
     * `gifts` are amounts by asset.
     */
    async join(who, gifts = {}) {
      const player = typeof who === "string" ? { uuid: randomUUID(), name: uniqueName(who) } : who;
      await report(player, [{ type: "join" }]);
      for (const [asset, amount] of Object.entries(gifts)) await grant(player, asset, amount);
      return player;
    },
    kill: (player, entity, times) =>
      report(
        player,
        Array(times).fill({ type: "kill", entity, environment: "NORMAL", direct: true }),
      ),
    open: ({ uuid }, asset) => call(`/players/${uuid}/openings`, { asset }),
    player: ({ uuid }) => call(`/players/${uuid}`),
    loginLink: async ({ uuid }) => (await call(`/players/${uuid}/login-links`, {})).url,
  };
}
