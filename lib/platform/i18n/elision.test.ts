import { expect, test } from "vitest";
import { naming } from "./elision";
import { translatorFor } from "./translator";

test.each([
  "d’Alex",
  "d’alex",
  "d’Émile",
  "d’Œil",
  "d’Yves",
  "de Yann",
  "de Y_",
  "de Hugo",
  "de Steve",
  "de .Alex",
  "de _Alex",
  "de 8bit",
])("Classeur %s", (ending) => {
  const name = ending.replace(/^d(?:’|e )/, "");
  expect(translatorFor("fr")("binder.of", naming(name))).toBe(`Classeur ${ending}`);
  expect(translatorFor("en")("binder.of", naming(name))).toBe(`${name}’s binder`);
});

test("que is elided too", () => {
  expect(translatorFor("fr")("auth.linkSubmit", naming("Alex"))).toBe(
    "Se connecter en tant qu’Alex",
  );
});
