import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { readBuild } from "./build";
import { KEY } from "./rows";

const { encodeReply } = createRequire(import.meta.url)(
  "next/dist/compiled/react-server-dom-webpack/client.edge",
);

function asArgument(given) {
  if (given === KEY) return randomUUID();
  if (!(given instanceof URLSearchParams)) return given;
  const form = new FormData();
  for (const [name, value] of given) form.set(name, value);
  return form;
}

const isRaw = (body) => body instanceof FormData || body instanceof Uint8Array;

let build;

/**
 * An HTTP client that calls the site as a browser or a game server would, and keeps its cookies.
 */
export function createClient(url, credentials = {}) {
  const cookies = new Map();
  const cookie = () => [...cookies].map((pair) => pair.join("=")).join("; ");

  async function send(address, { headers, ...init } = {}) {
    const response = await fetch(new URL(address, url), {
      redirect: "manual",
      ...init,
      headers: { ...(cookies.size > 0 && { cookie: cookie() }), ...credentials, ...headers },
    });
    for (const line of response.headers.getSetCookie()) cookies.set(...line.split(/[=;]/, 2));
    return response;
  }

  const call = (method, address, body?, headers = {}) =>
    send(address, {
      method,
      body: body === undefined || isRaw(body) ? body : JSON.stringify(body),
      headers: { origin: url, "idempotency-key": randomUUID(), ...headers },
    });

  /**
   * Calls a server action. Returns `{ status, code, value }`, where `code` is a refusal's or "ok".
   */
  async function act(name, args, headers = {}) {
    const { id, page } = (build ??= readBuild()).actions.get(name);
    const response = await send(page.replace(/\[\w+]/g, "1"), {
      method: "POST",
      body: await encodeReply(args.map(asArgument)),
      headers: { origin: url, "next-action": id, ...headers },
    });
    const { status } = response;
    const text = await response.text();
    if (response.headers.get("content-type")?.includes("json"))
      return { status, code: JSON.parse(text).code };
    const result = JSON.parse(/\b1:(\{"ok":.*)/.exec(text)?.[1] ?? "null");
    const hasRun = status === 200 || response.headers.has("x-action-redirect");
    return { status, value: result?.value, code: result?.code ?? (hasRun ? "ok" : undefined) };
  }

  return { cookies, cookie, send, call, act };
}
