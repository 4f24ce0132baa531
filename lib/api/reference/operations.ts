import type { z } from "zod";
import { ROUTES_BY_TOPIC } from "@/lib/contracts/protocol/routes";
import type { Module } from "@/lib/core/module-api/module";
import { openApiDocument } from "../openapi";

export type Schema = z.core.JSONSchema.JSONSchema;

type Content = { content?: Record<string, { schema: Schema }> };

interface OpenApiOperation {
  operationId: string;
  summary: string;
  tags: [string];
  security?: [];
  parameters?: Parameter[];
  requestBody?: Content;
  responses: Record<string, Content & { "x-codes"?: string[] }>;
}

type PathItem = { servers?: { url: string }[]; get?: OpenApiOperation; post?: OpenApiOperation };

export interface Parameter {
  name: string;
  in: "path" | "query" | "header";
  required: boolean;
  description?: string;
  schema: Schema;
}

export interface Operation {
  id: string;
  topic: string;
  method: "GET" | "POST";
  /** The prefix of `path` after the site's address, such as `/api/v1`. */
  base: string;
  path: string;
  summary: string;
  needsKey: boolean;
  parameters: Parameter[];
  body?: Schema;
  answer: Schema;
  refusals: { status: number; code: string }[];
}

const jsonOf = (part?: Content) => part?.content?.["application/json"]?.schema;

/**
 * Reads the operations from the OpenAPI document, so that the reference pages show exactly what a
 * generated client gets.
 */
function readOperations(modules: readonly Module[]): Operation[] {
  const document = JSON.parse(JSON.stringify(openApiDocument("", modules))) as Pick<
    PathItem,
    "servers"
  > & {
    paths: Record<string, PathItem>;
  };
  return Object.entries(document.paths).flatMap(([path, item]) =>
    (["GET", "POST"] as const).flatMap((method) => {
      const operation = method === "GET" ? item.get : item.post;
      if (!operation) return [];
      return {
        id: operation.operationId,
        topic: operation.tags[0],
        method,
        base: (item.servers ?? document.servers)?.[0]?.url ?? "",
        path,
        summary: operation.summary,
        needsKey: !operation.security,
        parameters: operation.parameters ?? [],
        body: jsonOf(operation.requestBody),
        answer: jsonOf(operation.responses[200]) ?? {},
        refusals: Object.entries(operation.responses).flatMap(([status, { "x-codes": codes }]) =>
          (codes ?? []).map((code) => ({ status: Number(status), code })),
        ),
      };
    }),
  );
}

const lists = new Map<string, Operation[]>();

export function allOperations(modules: readonly Module[] = []): Operation[] {
  const topics = [...Object.keys(ROUTES_BY_TOPIC), ...modules.map(({ id }) => id), "site"];
  const rankOf = ({ topic }: Operation) => topics.indexOf(topic);
  const list =
    lists.get(topics.join()) ?? readOperations(modules).sort((a, b) => rankOf(a) - rankOf(b));
  lists.set(topics.join(), list);
  return list;
}

export const findOperation = (id: string, modules?: readonly Module[]): Operation | undefined =>
  allOperations(modules).find((operation) => operation.id === id);
