import { expect, test } from "vitest";
import { keepSecret, redact } from "./redact";
import { newToken } from "./tokens";

const token = newToken();

test.each([
  [`GET /login/${token}?next=1`, "GET /login/[hidden]?next=1"],
  ["/invite/cutShortByAMailer", "/invite/[hidden]"],
  [`?to=%2Flogin%2F${token}`, "?to=%2Flogin%2F[hidden]"],
  [`the key cls_${token}, and "${token}"`, 'the key [hidden], and "[hidden]"'],
  ["Authorization: Bearer any-key", "Authorization: Bearer [hidden]"],
  ["postgres://me:p@ss@db:5432/cards", "postgres://me:[hidden]@db:5432/cards"],
  ["?user=me&password=hunter2&ssl=1", "?user=me&password=[hidden]&ssl=1"],
  ['{"name":"a","newPassword":"two \\" words"}', '{"name":"a","newPassword":[hidden]}'],
  ["{ password: 'two words' }", "{ password: [hidden] }"],
  ["https://discord.com/api/webhooks/12/AbCd-efgh", "https://discord.com/api/webhooks/12/[hidden]"],
  ["session eyJhbGciOiJkaXIiLCJlbmMi..abc.def;", "session [hidden];"],
  ["Failed query: select $1\nparams: a,\nb", "Failed query: select $1\nparams: [hidden]"],
  [
    `Unexpected token 'h', "[hunter2]" is not valid JSON`,
    "Unexpected token [hidden] is not valid JSON",
  ],
])("%s is hidden", (text, safe) => {
  expect(redact(text)).toBe(safe);
});

test.each([
  "/login/[token]",
  "at page (/srv/classeur/.next/server/app/login/page.js:1:200)",
  'password authentication failed for user "cards"',
  "player 0b0e9c52-6c5f-4a55-9d0a-3f1c1a2b3c4d at http://127.0.0.1:3000/market",
])("%s is kept", (text) => {
  expect(redact(text)).toBe(text);
});

test("a known secret is hidden as it is and escaped; a short one only as a word", () => {
  keepSecret("a+b (c)/$1d");
  keepSecret("zq");
  expect(redact("xa+b (c)/$1dx a%2Bb%20(c)%2F%241d zq azqa")).toBe(
    "x[hidden]x [hidden] [hidden] azqa",
  );
});
