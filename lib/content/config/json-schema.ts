import { z } from "zod";
import type { ConfigFile } from "@/lib/content/catalog/finding";
import { ID_PATTERN } from "@/lib/content/catalog/schema/fields";
import { ENTRY_SCHEMAS, FILE_SCHEMAS } from "@/lib/content/catalog/schema/files";
import { messagesSchemaFor } from "@/lib/content/catalog/schema/messages";
import { VANILLA_ITEMS } from "@/lib/contracts/minecraft/ids/vanilla";
import { MOB_TAGS } from "@/lib/contracts/minecraft/ids/vanilla-tags";
import { VANILLA_MOBS } from "@/lib/contracts/minecraft/mobs";
import type { Locale } from "@/lib/platform/i18n/locales";
import { CORE_MESSAGES } from "@/lib/platform/i18n/messages";
import { asShape, type Shape } from "./coerce";
import { fieldTextKey } from "./field-texts";

type Texts = Record<string, { label: string; hint?: string }>;

/** A form of `ID_PATTERN` without Unicode classes, which some text editors do not support. */
const PORTABLE_ID = "^[A-Za-z0-9\u00aa-\uffff][A-Za-z0-9_\u00aa-\uffff-]{0,63}$";
const BUKKIT_BOOLEAN = "^([Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF)$";
const NOTHING: Shape = { type: "null" };

const anyCase = (words: readonly unknown[]) =>
  `^(${words.join("|").replace(/[A-Z]/g, (letter) => `[${letter}${letter.toLowerCase()}]`)})$`;

function examplesOf({ editor, tags, examples }: Shape): Shape["examples"] {
  if (editor === "item") return [...VANILLA_ITEMS];
  if (editor !== "mob") return examples;
  return [...VANILLA_MOBS, ...(tags ? [...MOB_TAGS.keys()].map((name) => `#${name}`) : [])];
}

function spellingsOfSection(shape: Shape, path: string[], texts: Texts): Shape {
  if (!shape.properties) {
    const { pattern } = asShape(shape.propertyNames);
    return {
      type: "object",
      propertyNames: { pattern: pattern === ID_PATTERN.source ? PORTABLE_ID : pattern },
      additionalProperties: { anyOf: spellings(asShape(shape.additionalProperties), path, texts) },
    };
  }
  const fields = Object.entries(shape.properties).map(
    ([key, inner]) => [key, describe(asShape(inner), [...path, key], texts)] as const,
  );
  const rarities = fields.filter(([key]) => key === key.toUpperCase());
  return {
    type: "object",
    properties: Object.fromEntries(fields),
    patternProperties: {
      ...Object.fromEntries(rarities.map(([key, field]) => [anyCase([key]), field])),
      // Allow dotted keys, which the loader reads as paths, and YAML's merge key `<<`.
      "\\.|^<<$": {},
    },
    additionalProperties: Boolean(shape.additionalProperties),
    required: shape.required,
  };
}

/** Every form of a value that the loader accepts without a warning, the usual form first. */
function spellings(shape: Shape, path: string[], texts: Texts): Shape[] {
  const { type, minimum, maximum, minLength, maxLength, pattern, maxItems } = shape;
  if (shape.enum) return [{ enum: shape.enum }, { type: "string", pattern: anyCase(shape.enum) }];
  switch (type) {
    case "object":
      return [spellingsOfSection(shape, path, texts), { type: "array", maxItems: 0 }];
    case "array": {
      const one = spellings(asShape(shape.items), path, texts);
      return [{ type, items: { anyOf: one }, maxItems }, ...one];
    }
    case "string": {
      const text: Shape = { type, minLength, maxLength, pattern, examples: examplesOf(shape) };
      return pattern ? [text] : [text, { type: "number" }];
    }
    case "boolean":
      return [{ type }, { type: "string", pattern: BUKKIT_BOOLEAN }];
    case "number":
    case "integer":
      // `multipleOf` is left out, since editors test it in floating point and would refuse 0.07.
      return [{ type, minimum, maximum }];
    default:
      return [{}];
  }
}

function describe(shape: Shape, path: string[], texts: Texts): Shape {
  const text = texts[fieldTextKey(path, (key) => Object.hasOwn(texts, key)) ?? ""];
  const { placeholders = [] } = asShape(shape.items ?? shape);
  const lines = [text?.hint ?? text?.label, placeholders.map((name) => `%${name}%`).join(" ")];
  return {
    title: text?.label,
    description: lines.filter(Boolean).join("\n\n") || undefined,
    default: shape.type === "object" ? undefined : shape.default,
    anyOf: [...spellings(shape, path, texts), NOTHING],
  };
}

/** A file's JSON Schema for text editors, in draft 7, which all of them read. */
export function jsonSchemaOf(file: ConfigFile, locale: Locale = "en"): Shape {
  const texts: Texts = CORE_MESSAGES[locale].fields;
  const schema =
    file === "messages" ? messagesSchemaFor(locale === "fr" ? "FR" : "EN") : FILE_SCHEMAS[file];
  const shape: Shape = z.toJSONSchema(schema, { io: "input" });
  const root: Shape = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: `Classeur ${file}.yml`,
    ...spellingsOfSection(shape, [file], texts),
    // A file that holds only comments parses as null.
    type: ["object", "null"] as unknown as Shape["type"],
    required: undefined,
  };
  if (!(file in ENTRY_SCHEMAS)) return root;
  // Entries may be written under the root key, such as `cards:`, or at the top level.
  const byId = asShape(shape.properties?.[file]);
  const { additionalProperties: entry, ...section } = spellingsOfSection(byId, [file], texts);
  const toEntry = { $ref: "#/definitions/entry" };
  return {
    ...root,
    propertyNames: { anyOf: [asShape(section.propertyNames), { pattern: "\\.|^<<$" }] },
    properties: {
      ...root.properties,
      [file]: { anyOf: [{ ...section, additionalProperties: toEntry }, NOTHING] },
    },
    additionalProperties: toEntry,
    definitions: { entry },
  };
}
