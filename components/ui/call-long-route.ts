import type { Attempt, FailureCode } from "@/lib/platform/base/attempt";
import { callRoute } from "./call-route";

const NEWLINE = 10;

type Ending<Value> = { ok: true; value: Value } | { ok: false; code: FailureCode };
type Answer<Value> = Attempt<{ value: Value; file: Blob }>;

/** Reads what `progressResponse` writes. */
export async function readProgress<Value>(
  response: Response,
  onPercent: (percent: number) => void,
): Promise<Answer<Value>> {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  const file: BlobPart[] = [];
  let text = "";
  let ending: Ending<Value> | undefined;
  for (let bytes; (bytes = (await reader?.read())?.value);) {
    for (let end; !ending && (end = bytes.indexOf(NEWLINE)) >= 0; text = "") {
      text += decoder.decode(bytes.subarray(0, end));
      bytes = bytes.subarray(end + 1);
      const line = JSON.parse(text) as { percent: number } | Ending<Value>;
      if ("percent" in line) onPercent(line.percent);
      else ending = line;
    }
    if (ending) file.push(bytes);
    else text += decoder.decode(bytes, { stream: true });
  }
  if (!ending) return { ok: false, code: "network_error" };
  return ending.ok ? { ok: true, value: { value: ending.value, file: new Blob(file) } } : ending;
}

/** Like `callRoute`, for a route that can report its progress. */
export async function callLongRoute<Value>(
  path: string,
  body: object,
  onPercent: (percent: number) => void,
): Promise<Answer<Value>> {
  const answer = await callRoute(`${path}?progress`, body, (response) =>
    readProgress<Value>(response, onPercent),
  );
  return answer.ok ? answer.value : answer;
}
