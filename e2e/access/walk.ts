import { exampleOf } from "@/lib/api/reference/examples";

const [LET_IN, REFUSED, ABSENT] = ["let in", "refused", "absent"];

/** These codes do not show whether the access check passed, so they always count as a fault. */
const INCONCLUSIVE = /^(invalid_(input|json)|idempotency_\w+|rate_limited|internal_error)$/;

function verdictOf(code) {
  if (code === "unauthenticated" || code === "forbidden") return REFUSED;
  if (code === "not_found") return ABSENT;
  return code === undefined || INCONCLUSIVE.test(code) ? `inconclusive (${code})` : LET_IN;
}

export function addressOf({ path }, world, { params = {}, query = {} } = {}) {
  const filled = path.replace(/\[(.+?)]/g, (_, name) => params[name] ?? world.params[name] ?? 1);
  return `${filled}?${new URLSearchParams(query)}`.replace(/\?$/, "");
}

/**
 * The headers of a navigation within the site. They claim that the section's layout is already on
 * screen, so Next.js skips it and only the page's own access check runs.
 */
function navigationTo(address) {
  const section = address.split(/[/?]/)[1];
  const tree = ["", { children: [section || "elsewhere", { children: ["elsewhere", {}] }] }];
  return { rsc: "1", "next-router-state-tree": encodeURIComponent(JSON.stringify(tree)) };
}

export async function openPage(client, address, headers = {}) {
  const response = await client.send(address, { headers });
  const text = await response.text();
  // Once streaming has begun, a redirect or a 404 comes in the body.
  const next = response.headers.get("location") ?? /NEXT_REDIRECT;\w+;([^;]+);/.exec(text)?.[1];
  if (next === "/login") return REFUSED;
  if (next) return openPage(client, next, next.includes("_rsc") ? headers : {});
  if (response.status === 404 || text.includes("NEXT_HTTP_ERROR_FALLBACK;404")) return ABSENT;
  if (response.status !== 200 || /\\?"digest\\?":\\?"\d/.test(text)) return "broken";
  return response.headers.get("cache-control")?.includes("no-store") ? LET_IN : "cacheable";
}

async function walkPage(client, address) {
  const [loaded, navigated] = await Promise.all([
    openPage(client, address),
    openPage(client, address, navigationTo(address)),
  ]);
  const verdicts = [loaded, navigated].map((one) => (one === ABSENT ? REFUSED : one));
  return verdicts[0] === verdicts[1] ? loaded : `${loaded} when loaded, ${navigated} by a link`;
}

function documentedInput({ method, path }, openApi) {
  const name = path.replace("/api/v1", "").replace(/\[(\w+)]/g, "{$1}");
  const { parameters = [], requestBody } = openApi?.paths[name]?.[method.toLowerCase()] ?? {};
  const needed = parameters.filter((one) => one.in === "query" && one.required);
  return {
    query: needed.map((one) => [one.name, exampleOf(one.schema, "request", one.name)]),
    body: requestBody && exampleOf(requestBody.content["application/json"].schema, "request"),
  };
}

async function walkRoute(client, row, world, given) {
  const input = { ...documentedInput(row, world.openApi), ...given };
  const response = await client.call(row.method, addressOf(row, world, input), input.body);
  if (response.headers.get("content-type")?.includes("problem+json"))
    return verdictOf((await response.json()).code);
  await response.body?.cancel();
  return response.ok ? LET_IN : response.status === 404 ? ABSENT : `status ${response.status}`;
}

export const inputOf = ({ given }, world, caller) =>
  typeof given === "function" ? given(world.seenBy(caller)) : given;

async function visit(row, world, caller) {
  const client = world.callers[caller];
  const given = inputOf(row, world, caller);
  if (row.method) return walkRoute(client, row, world, given);
  if (row.path) return walkPage(client, addressOf(row, world, given));
  const { status, code } = await client.act(row.name, given);
  return status === 404 && !code ? ABSENT : verdictOf(code);
}

/**
 * Whether the verdict agrees with the table. A page may refuse with a 404. A route or an action
 * must refuse explicitly, so its "not found" (no such listing, say) shows that the caller was let
 * in. That does not hold for a module's row, where "not found" may mean that the module is off.
 */
function isRight(verdict, row, who, caller) {
  const isPage = row.path && !row.method;
  const isGuarded = !isPage && !who.includes("visitor") && !row.isOptional;
  if (who.includes(caller)) return verdict === LET_IN || (verdict === ABSENT && isGuarded);
  return verdict === REFUSED || (verdict === ABSENT && (isPage || who.length === 0));
}

/** Tries each row as each caller. Returns a line for each answer that differs from the table. */
export async function walk(world, rows, whoMay = (row) => row.who) {
  const faults = [];
  for (const row of rows) {
    for (const caller of Object.keys(world.callers)) {
      const verdict = await visit(row, world, caller);
      if (!isRight(verdict, row, whoMay(row), caller))
        faults.push(`${row.name}: ${caller}: ${verdict}`);
    }
  }
  return faults;
}

/** The rows that do not answer "not found" to a caller who is allowed to use them. */
export async function stillFound(world, rows) {
  const found = [];
  for (const row of rows) {
    const verdict = await visit(row, world, row.who.includes("admin") ? "admin" : "server");
    if (verdict !== ABSENT) found.push(`${row.name}: ${verdict}`);
  }
  return found;
}
