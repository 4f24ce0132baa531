/** A fault that whoever runs the program can fix. The CLI prints its message and no stack. */
export class OperatorError extends Error {}

/** The `code` of a Node or database error. */
export function errorCode(error: unknown): string | undefined {
  const hasCode = typeof error === "object" && error !== null && "code" in error;
  return hasCode && typeof error.code === "string" ? error.code : undefined;
}

export const errorMessage = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
