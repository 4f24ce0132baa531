import { z } from "zod";
import type { ConfigFile } from "@/lib/content/catalog/finding";
import { FILE_SCHEMAS } from "@/lib/content/catalog/schema/files";
import { messagesSchemaFor } from "@/lib/content/catalog/schema/messages";
import type { Data } from "./edit/data";

/** The part of JSON Schema that our schemas use, plus the metadata that they add for the editor. */
export interface FieldShape {
  type?: string;
  properties?: Record<string, FieldShape>;
  required?: string[];
  additionalProperties?: FieldShape;
  propertyNames?: { pattern?: string };
  items?: FieldShape;
  enum?: string[];
  default?: Data;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  editor?:
    | "text"
    | "mob"
    | "item"
    | "group"
    | "card"
    | "command"
    | "portrait"
    | "backdrop"
    | "saleDay"
    | "art";
  placeholders?: string[];
  tags?: boolean;
  inGameOnly?: boolean;
  isTranslated?: boolean;
}

const shapes = new WeakMap<z.ZodType, FieldShape>();

/**
 * The shape of a file whose entries are under their root key. `language` is the game's language,
 * which decides the defaults of messages.yml.
 */
export function shapeOfFile(file: ConfigFile, language: "FR" | "EN" = "FR"): FieldShape {
  const schema = file === "messages" ? messagesSchemaFor(language) : FILE_SCHEMAS[file];
  const shape = shapes.get(schema) ?? (z.toJSONSchema(schema, { io: "input" }) as FieldShape);
  shapes.set(schema, shape);
  return shape;
}

/** For a section whose keys the admin chooses, such as `milestones`, the shape of each value. */
export const memberShapeOf = (shape: FieldShape): FieldShape | undefined =>
  shape.type === "object" && !shape.properties ? shape.additionalProperties : undefined;

export const editableKeys = ({ properties = {} }: FieldShape): string[] =>
  Object.keys(properties).filter((key) => !properties[key]?.inGameOnly);
