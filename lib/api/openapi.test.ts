import { expect, test, vi } from "vitest";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import * as switches from "@/lib/core/module-api/switches";
import { MODULES } from "@/lib/modules";
import { setCurrentSite } from "@/lib/platform/site/site";
import { API_ROUTE_FILES } from "@/test/route-files";
import { openApiDocument } from "./openapi";

const document = JSON.parse(JSON.stringify(openApiDocument("https://cards.example.org", MODULES)));
const routes = Object.entries(ROUTES);

const routeFiles = new Map([...API_ROUTE_FILES].filter(([path]) => path !== "/openapi.json"));

test("the document lists every route file, and nothing else but the health check", () => {
  expect(document).toMatchObject({
    openapi: "3.1.0",
    servers: [{ url: "https://cards.example.org/api/v1" }],
  });
  expect(Object.keys(document.paths).sort()).toEqual([...routeFiles.keys(), "/health"].sort());
  expect(document.paths["/health"].get.security).toEqual([]);
});

test.each([...routeFiles])(
  "%s serves the documented methods, behind a key",
  async (route, file) => {
    setCurrentSite({});
    vi.spyOn(switches, "isModuleOn").mockReturnValue(true);
    for (const [method, handle] of Object.entries(await import(file))) {
      const request = new Request("https://cards.example.org", { method });
      const { status } = await handle(request, { params: Promise.resolve({}) });
      expect(status, method).toBe(document.paths[route][method.toLowerCase()] ? 401 : 405);
    }
  },
);

test.each(routes)("%s is described with its parameters, body and refusals", (id, route) => {
  const { operationId, parameters, requestBody, responses } =
    document.paths[route.path][route.method.toLowerCase()];
  const namesIn = (place) => parameters.filter((one) => one.in === place).map((one) => one.name);

  expect(operationId).toBe(id);
  expect(namesIn("path").map((name) => `{${name}}`)).toEqual(route.path.match(/{\w+}/g) ?? []);
  expect(namesIn("header")).toEqual(route.movesValue ? ["Idempotency-Key"] : []);
  expect(Boolean(requestBody)).toBe(Boolean(route.body));
  expect(responses[200].content).toHaveProperty(["application/json", "schema"]);
  expect(responses[401].content).toHaveProperty(["application/problem+json"]);
  for (const code of route.refusals ?? []) expect(JSON.stringify(responses)).toContain(code);
});

test("request schemas carry the fields and limits that the routes enforce", () => {
  const bodyOf = (route) =>
    document.paths[route].post.requestBody.content["application/json"].schema;
  const { events } = bodyOf("/events").properties;
  const kill = events.items.oneOf.find((event) => event.properties.type.const === "kill");

  expect(events.maxItems).toBe(1000);
  expect(kill.required.toSorted()).toEqual([
    "direct",
    "entity",
    "environment",
    "id",
    "player",
    "type",
  ]);
  expect(kill.properties.environment.enum).toContain("THE_END");
  expect(bodyOf("/players/{uuid}/openings").required).toEqual(["asset"]);
});
