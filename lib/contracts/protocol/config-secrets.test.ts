import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fillSecrets, hideSecrets, secretsIn } from "./config-secrets";

test.each([
  "mysql:\n  password: hunter2 # Ours\n  port: 3306\n",
  'mysql:\r\n  \'Password\': "hunter2 \\" $& #"\r\n',
  "db: { user: tcg, pass: 'hunter2', port: 3306 }",
  "base:\n\tmot-de-passe: hunter2\n",
  "db:\n  password: |\n    hunter2\n  port: 3306\n",
  "db:\n  url: jdbc:mysql://db/tcg?user=tcg&password=hunter2\n",
  "servers:\n  - { dbPassword: hunter2a }\n  - { dbPassword: hunter2b }\n",
  "bot-token: hunter2.hunter2.hunter2\n",
  "name: 'L'End'\nmysql:\n  password: hunter2\n",
])("hides the secret of %j, and puts it back as it was written", (file) => {
  const { text, secrets } = hideSecrets(file);
  expect(text).not.toContain("hunter2");
  expect(hideSecrets(text)).toEqual({ text, secrets: {} });
  expect(fillSecrets(text, secrets)).toBe(file);
});

test("what only looks like a secret stays", () => {
  const files = [
    "bypass: tcg.bypass\nsecret: true\ntoken: 5\nmenu: { secret: Carte secrète cachée }\npassword: ''",
    readFileSync("config/config.yml", "utf8"),
  ];
  for (const text of files) expect(hideSecrets(text)).toEqual({ text, secrets: {} });
});

test("a placeholder is filled wherever an admin has moved it, even with a blank", () => {
  const secrets = secretsIn("db:\n  password: ''\n");
  expect(fillSecrets('sql: { pw: "KEPT_ON_SERVER/db.password" }', secrets)).toBe("sql: { pw: '' }");
  expect(fillSecrets("a: KEPT_ON_SERVER/constructor", secrets)).toBe(
    "a: KEPT_ON_SERVER/constructor",
  );
});
