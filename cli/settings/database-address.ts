import { z } from "zod";

/** Captures the credentials: the text before the last `@`. That `@` may be in a query instead. */
const CREDENTIALS = /^[a-z]+:\/\/(.*)@[^@/:]*(?:[/:][^@]*)?$/is;
const IN_A_QUERY = /[?&]\w+=/;

/** Unescaped, any of these characters would end the credentials early. */
const UNESCAPED = /[#/?]/;

function unescapedCharacterIn(address: string): string | undefined {
  const credentials = CREDENTIALS.exec(address)?.[1] ?? "";
  const isQuery = IN_A_QUERY.test(credentials) && URL.canParse(address);
  return isQuery ? undefined : UNESCAPED.exec(credentials)?.[0];
}

/** The error messages never quote the address, because it holds a password. */
export const databaseAddress = z
  .string()
  .superRefine((address, context) => {
    const character = unescapedCharacterIn(address);
    if (!character) return;
    const escaped = encodeURIComponent(character);
    context.addIssue(`has a "${character}" in its user name or password: write it as ${escaped}`);
  })
  .pipe(
    z.url({
      protocol: /^postgres(ql)?$/,
      error: "must look like postgres://user:password@host:5432/name",
    }),
  );
