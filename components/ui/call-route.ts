import type { Attempt, FailureCode } from "@/lib/platform/base/attempt";

const encode = (body: object) =>
  body instanceof Blob || body instanceof FormData ? body : JSON.stringify(body);

/**
 * Calls one of our routes from the browser. A file or a form is posted as it is, any other body as
 * JSON. `read` is for an answer that is not JSON.
 */
export async function callRoute<Answer>(
  path: string,
  body?: object,
  read = (response: Response) => response.json() as Promise<Answer>,
): Promise<Attempt<Answer>> {
  try {
    const response = await fetch(path, body && { method: "POST", body: encode(body) });
    if (response.ok) return { ok: true, value: await read(response) };
    // A reverse proxy may refuse a large body itself, with a page of its own.
    if (response.status === 413 && !response.headers.get("content-type")?.includes("json"))
      return { ok: false, code: "body_too_large" };
    return { ok: false, code: ((await response.json()) as { code: FailureCode }).code };
  } catch {
    return { ok: false, code: "network_error" };
  }
}
