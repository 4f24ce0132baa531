import type { Schema } from "./operations";

/** One row in a table of fields. A variant row is one of the shapes that its parent may take. */
export interface FieldRow {
  name: string;
  isVariant?: true;
  type: string;
  required: boolean;
  description?: string;
  values: string[];
  limits: Limit[];
  children: FieldRow[];
}

export type Limit =
  | { kind: "value" | "length" | "items"; min?: number; max?: number }
  | { kind: "default" | "pattern"; text: string };

const LONGEST_PATTERN_SHOWN = 40;

export const asSchema = (part: unknown): Schema | undefined =>
  typeof part === "object" && part !== null && !Array.isArray(part) ? (part as Schema) : undefined;

export const choicesOf = (schema: Schema): Schema[] =>
  (schema.oneOf ?? schema.anyOf)?.flatMap(choicesOf) ?? [schema];

function typeOf(schema: Schema): string {
  const types = choicesOf(schema).map((choice) => {
    const [items, values] = [asSchema(choice.items), asSchema(choice.additionalProperties)];
    if (items) return typeOf(items).includes(" ") ? `(${typeOf(items)})[]` : `${typeOf(items)}[]`;
    if (values) return `map<${typeOf(values)}>`;
    return choice.format ?? [choice.type ?? "any"].flat().join(" | ");
  });
  return [...new Set(types)].join(" | ");
}

/** Hides the safe-integer bounds that every integer's schema has, which tell a reader nothing. */
const stated = (bound?: number) =>
  bound !== undefined && Math.abs(bound) < Number.MAX_SAFE_INTEGER ? bound : undefined;

function limitsOf(schema: Schema): Limit[] {
  const [main = schema] = choicesOf(schema);
  const bounds = [
    { kind: "value", min: stated(main.minimum), max: stated(main.maximum) },
    { kind: "length", min: main.minLength, max: main.maxLength },
    { kind: "items", min: main.minItems, max: main.maxItems },
  ] as const;
  const limits: Limit[] = bounds.filter(({ min, max }) => (min ?? max) !== undefined);
  if (main.pattern && main.pattern.length <= LONGEST_PATTERN_SHOWN)
    limits.push({ kind: "pattern", text: main.pattern });
  if (schema.default !== undefined)
    limits.push({ kind: "default", text: JSON.stringify(schema.default) });
  return limits;
}

/** The object schemas of a field: its own, or those of its items if it is a list or a map. */
function shapesOf(schema: Schema): Schema[] {
  return choicesOf(schema).flatMap((choice) => {
    const inner = asSchema(choice.items) ?? asSchema(choice.additionalProperties);
    return inner ? shapesOf(inner) : choice.properties ? [choice] : [];
  });
}

const valuesOf = (schema: Schema): string[] =>
  choicesOf(asSchema(schema.items) ?? schema)
    .flatMap((choice) => choice.enum ?? (choice.const === undefined ? [] : [choice.const]))
    .map(String);

export const describeField = (name: string, schema: Schema, required: boolean): FieldRow => ({
  name,
  type: typeOf(schema),
  required,
  description: schema.description ?? choicesOf(schema)[0]?.description,
  values: valuesOf(schema),
  limits: limitsOf(schema),
  children: fieldsOf(schema),
});

const propertiesOf = ({ properties = {}, required = [] }: Schema) =>
  Object.entries(properties).map(([name, property]) =>
    describeField(name, asSchema(property) ?? {}, required.includes(name)),
  );

export function fieldsOf(schema: Schema): FieldRow[] {
  const shapes = shapesOf(schema).map(propertiesOf);
  if (shapes.length <= 1) return shapes.flat();
  return shapes.map((children, index) => {
    const tag = children.find(({ values, required }) => required && values.length > 0);
    const name = tag ? `${tag.name}: ${tag.values.join(" | ")}` : `#${index + 1}`;
    return { name, isVariant: true, type: "", required: true, values: [], limits: [], children };
  });
}
