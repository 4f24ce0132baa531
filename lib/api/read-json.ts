import { Refusal } from "@/lib/platform/base/refusal";

const MAX_JSON_DEPTH = 32;

export async function readBody(request: Request, maxMegabytes: number): Promise<Buffer> {
  const requireFit = (size: number) => {
    if (size > maxMegabytes * 1024 * 1024)
      throw new Refusal("body_too_large", `A body is limited to ${maxMegabytes} MB.`);
  };
  requireFit(Number(request.headers.get("content-length")));
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  // The size is also counted as the body arrives, since Content-Length may be absent.
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    requireFit((size += read.value.length));
    chunks.push(read.value);
  }
  return Buffer.concat(chunks);
}

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((part) => nestsDeeperThan(levels - 1, part));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal("invalid_json", "The body is not valid JSON.");
  }
}

/** An empty body counts as `{}`. */
export function jsonOf(body: Buffer): unknown {
  const value = parseJson(body.toString().trim() || "{}");
  if (nestsDeeperThan(MAX_JSON_DEPTH, value))
    throw new Refusal("invalid_json", `JSON may be nested ${MAX_JSON_DEPTH} levels deep at most.`);
  return value;
}

export const readJson = async (request: Request, maxMegabytes = 1): Promise<unknown> =>
  jsonOf(await readBody(request, maxMegabytes));
