import { VANILLA_ITEMS } from "../ids/vanilla";

const VANILLA = new Set(VANILLA_ITEMS);

/** The id without `minecraft:`. Other namespaces are kept. */
export const bareId = (id: string): string => id.replace(/^minecraft:/, "");

export const isVanillaItem = (id: string): boolean => VANILLA.has(bareId(id));

/** `patterns` are ids with spaces between them. A `*` at either end stands for any text. */
export function idMatcher(patterns: string): (id: string) => boolean {
  const tests = patterns.split(/\s+/).map((pattern) => {
    const text = pattern.replaceAll("*", "");
    const [isOpenBefore, isOpenAfter] = [pattern.startsWith("*"), pattern.endsWith("*")];
    if (isOpenBefore) return (id: string) => (isOpenAfter ? id.includes(text) : id.endsWith(text));
    return (id: string) => (isOpenAfter ? id.startsWith(text) : id === text);
  });
  return (id) => tests.some((test) => test(id));
}

/** Gives a function that finds the value of the first rule whose patterns match an id. */
export function idRules<Value>(rules: readonly (readonly [Value, patterns: string])[]) {
  const matchers = rules.map(([value, patterns]) => ({ value, matches: idMatcher(patterns) }));
  return (id: string): Value | undefined => matchers.find(({ matches }) => matches(id))?.value;
}
