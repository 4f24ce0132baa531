import { expect, test } from "vitest";
import { ROUTES as OWN_ROUTES } from "@/lib/contracts/protocol/routes";
import { MODULES } from "@/lib/modules";
import { installManifests } from "@/lib/platform/base/manifests";
import { messagesFor } from "@/lib/platform/i18n/messages";
import { API_ROUTE_FILES } from "@/test/route-files";
import { exampleInput, formatJson } from "./examples";
import { fieldsOf } from "./fields";
import * as reference from "./operations";

const ROUTES = Object.assign({}, OWN_ROUTES, ...MODULES.map(({ routes }) => routes));
const allOperations = () => reference.allOperations(MODULES);
const findOperation = (id) => reference.findOperation(id, MODULES);

test("the reference has a page for every route that is served under /api/v1", () => {
  const served = [...API_ROUTE_FILES.keys()].filter((path) => path !== "/openapi.json");
  const shown = allOperations().filter(({ base }) => base === "/api/v1");
  expect(new Set(shown.map((operation) => operation.path))).toEqual(new Set(served));
  expect(shown.map(({ id }) => id).sort()).toEqual(Object.keys(ROUTES).sort());
});

test("every route and topic has a title", () => {
  installManifests(MODULES);
  const { routes, topics } = messagesFor("en").apiDocs;
  expect(allOperations().filter(({ id, topic }) => !routes[id] || !topics[topic])).toEqual([]);
  expect(Object.keys(routes).filter((id) => !findOperation(id))).toEqual([]);
});

test.each(Object.entries(ROUTES))("%s accepts its example, as it is printed", (id, route) => {
  const input = JSON.parse(formatJson(exampleInput(findOperation(id))));
  expect((route.body ?? route.query)?.safeParse(input).error).toBeUndefined();
});

test("fields show their variants, types and limits", () => {
  const [events] = fieldsOf(findOperation("recordEvents").body);
  expect(events).toMatchObject({ type: "object[]", limits: [{ kind: "items", max: 1000 }] });
  expect(events.children.slice(0, 2).map(({ name }) => name)).toEqual(["type: join", "type: kill"]);
  expect(events.children[1].children.find(({ name }) => name === "gameMode")).toMatchObject({
    required: false,
    values: expect.arrayContaining(["SURVIVAL"]),
  });
  expect(fieldsOf(findOperation("getInbox").answer)).toMatchObject([
    { name: "rows" },
    { name: "next", type: "string | null" },
  ]);
});
