import { randomUUID } from "node:crypto";
import { importRoute } from "./route-files";
import { SERVER_KEY } from "./world";

/**
 * Calls the handler of an entry of `ROUTES`, as a game server. `input` is the query of a GET, and
 * the body of any other method. `subject` is the `{uuid}` or the `{id}` of the path.
 */
export async function callRoute({ method, path }, subject, input = {}, key = randomUUID()) {
  const handlers = await importRoute(path);
  const query = method === "GET" ? `?${new URLSearchParams(input)}` : "";
  const request = new Request(`https://cards.example.org/api/v1${query}`, {
    method,
    headers: { authorization: `Bearer ${SERVER_KEY}`, "idempotency-key": key },
    body: method === "GET" ? undefined : JSON.stringify(input),
  });
  const variable = /{(uuid|id)}/.exec(path)?.[1];
  const params = Promise.resolve(variable ? { [variable]: String(subject) } : {});
  const response = await handlers[method](request, { params });
  return { status: response.status, body: await response.json() };
}
