import type { ServerResponse } from "node:http";
import { PROBLEM_HEADERS, problemText } from "@/lib/api/problem";

export function sendProblem(
  response: ServerResponse,
  status: number,
  code: string,
  detail: string,
): void {
  response.writeHead(status, PROBLEM_HEADERS).end(problemText(status, code, detail));
}
