import { z } from "zod";
import { problemAnswer } from "@/lib/contracts/protocol/fields";
import { ROUTES_BY_TOPIC, type Route } from "@/lib/contracts/protocol/routes";
import { healthAnswer } from "@/lib/contracts/protocol/status";
import { eventsRequestOf } from "@/lib/core/module-api/game-events";
import type { Module } from "@/lib/core/module-api/module";
import { groupBy } from "@/lib/platform/base/lists";
import { statusOf, type RefusalCode } from "@/lib/platform/base/refusal";

// "input" describes the JSON as it is sent. That holds for answers too, whose dates are text on the
// wire and `Date`s only once decoded.
const jsonSchema = (schema: z.ZodType) => ({
  ...z.toJSONSchema(schema, { io: "input" }),
  $schema: undefined,
});

const jsonContent = (schema: z.ZodType) => ({
  "application/json": { schema: jsonSchema(schema) },
});

function refusalsOf({ path, body, movesValue, refusals = [] }: Route): RefusalCode[] {
  const codes: RefusalCode[] = ["unauthenticated", "key_revoked", "rate_limited", "invalid_input"];
  codes.push(...refusals);
  if (path.includes("{uuid}")) codes.push("unknown_player");
  if (body) codes.push("invalid_json", "body_too_large");
  if (movesValue) codes.push("idempotency_key_required", "idempotency_key_reused", "disk_full");
  return [...new Set(codes)];
}

function parametersOf({ path, query, movesValue }: Route) {
  const inPath = [...path.matchAll(/{(\w+)}/g)].map(([, name]) => {
    return { name, in: "path", required: true, schema: { type: "string" } };
  });
  const { properties = {}, required = [] } = query ? jsonSchema(query) : {};
  const inQuery = Object.entries(properties).map(([name, schema]) => {
    return { name, in: "query", required: required.includes(name), schema };
  });
  const key = {
    name: "Idempotency-Key",
    in: "header",
    required: true,
    description: "A replay gets the first answer; the same key with other input is refused.",
    schema: { type: "string", minLength: 1, maxLength: 200 },
  };
  return [...inPath, ...inQuery, ...(movesValue ? [key] : [])];
}

function describeRoute(operationId: string, topic: string, route: Route) {
  const refusals = [...groupBy(refusalsOf(route), (code) => statusOf(code))].map(
    ([status, codes]) => {
      const schema = { $ref: "#/components/schemas/Problem" };
      const description = `Refused: ${codes.join(", ")}`;
      return [
        status,
        { description, "x-codes": codes, content: { "application/problem+json": { schema } } },
      ] as const;
    },
  );
  return {
    operationId,
    tags: [topic],
    summary: route.summary,
    parameters: parametersOf(route),
    requestBody: route.body && { required: true, content: jsonContent(route.body) },
    responses: {
      200: { description: "Done.", content: jsonContent(route.answer) },
      ...Object.fromEntries(refusals),
    },
  };
}

export function openApiDocument(siteUrl: string, modules: readonly Module[] = []) {
  const added = modules.map(({ id, routes = {} }) => [id, routes] as const);
  const events = eventsRequestOf(modules);
  const all = [...Object.entries(ROUTES_BY_TOPIC), ...added].flatMap(([topic, routes]) =>
    Object.entries<Route>(routes).map(([id, route]) => ({
      id,
      topic,
      route: id === "recordEvents" ? { ...route, body: events } : route,
    })),
  );
  const byPath = groupBy(all, ({ route }) => route.path);
  const paths = [...byPath].map(([path, routes]) => {
    const methods = routes.map(
      ({ id, topic, route }) =>
        [route.method.toLowerCase(), describeRoute(id, topic, route)] as const,
    );
    return [path, Object.fromEntries(methods)] as const;
  });
  const health = {
    servers: [{ url: `${siteUrl}/api` }],
    get: {
      operationId: "health",
      tags: ["site"],
      summary: "Tell whether the site can reach its database.",
      security: [],
      responses: { 200: { description: "It can.", content: jsonContent(healthAnswer) } },
    },
  };
  return {
    openapi: "3.1.0",
    info: { title: "Classeur", version: "1" },
    servers: [{ url: `${siteUrl}/api/v1` }],
    security: [{ serverKey: [] }],
    paths: { ...Object.fromEntries(paths), "/health": health },
    components: {
      securitySchemes: { serverKey: { type: "http", scheme: "bearer" } },
      schemas: { Problem: jsonSchema(problemAnswer) },
    },
  };
}
