import { createContext, createElement, use, type ComponentType, type ReactNode } from "react";
import { editableKeys, memberShapeOf, type FieldShape } from "@/lib/content/config/field-shapes";
import { RARITIES } from "@/lib/platform/base/rarity";
import { EventField } from "./event-field";
import { FieldProblems } from "./field-frame";
import { childOf, useField, type FieldNode } from "./field-node";
import { IdleNote } from "./idle-fields";
import { Members } from "./members";
import { CheckListField, PickerField, PickerListField } from "./picker-fields";
import { NumberField, PlainField, SelectField, ToggleField, UploadField } from "./scalar-fields";
import { LinesField, MarkupField } from "./text-fields";
import { useStartingValue } from "./use-starting-value";

type Props = { node: FieldNode };

/** Narrows the forms inside it to some of their fields. */
export const ShownFields = createContext<(node: FieldNode) => boolean>(() => true);

const PICKED: FieldShape["editor"][] = ["mob", "item", "card", "portrait", "backdrop"];

function controlOf(shape: FieldShape): ComponentType<Props> {
  const { editor, type, enum: choices } = shape.items ?? shape;
  const isList = shape.type === "array";
  if (editor === "text" || shape.isTranslated) return MarkupField;
  if (editor === "art") return UploadField;
  if (PICKED.includes(editor)) return isList ? PickerListField : PickerField;
  if (choices || editor === "group") return isList ? CheckListField : SelectField;
  if (isList) return LinesField;
  if (type === "string") return PlainField;
  if (type === "number" || type === "integer") return NumberField;
  return shape.default === undefined ? SelectField : ToggleField;
}

/** The control that a key's schema calls for. */
export function SchemaField({ node }: Props): ReactNode {
  if (node.names.join(".") === "groups.event") return <EventField node={node} />;
  const [only, ...others] = editableKeys(node.shape);
  // `COMMON: { chance: 70 }` is shown as one number, named after its rarity.
  if (only === "chance" && others.length === 0)
    return <NumberField node={{ ...childOf(node, only), names: node.names }} />;
  return node.shape.type === "object" ? (
    <SectionField node={node} />
  ) : (
    createElement(controlOf(node.shape), { node })
  );
}

/** The problems of a section that belong to none of its fields, such as an unknown key. */
export function StrayProblems({ node }: Props) {
  const known = editableKeys(node.shape);
  const stray = useField(node).problems.filter(
    ({ place }) => !known.includes(String(place?.[node.place.length])),
  );
  return <FieldProblems problems={stray} />;
}

/**
 * Shows the fields named in `keys`, by default all of the section's. Problems that belong to none
 * of the section's fields are shown above them.
 */
export function SchemaFields({
  node,
  keys = editableKeys(node.shape),
  hasOwnProblems = true,
}: Props & { keys?: readonly string[]; hasOwnProblems?: boolean }) {
  const isShown = use(ShownFields);
  const isByRarity = keys.join() === RARITIES.join() && !childOf(node, "COMMON").shape.editor;
  return (
    <div className="@container">
      <div
        className={`grid gap-x-3 gap-y-4 *:only:col-span-full ${isByRarity ? "grid-cols-2 @sm:grid-cols-4" : "grid-cols-1 @sm:grid-cols-2"}`}
      >
        {hasOwnProblems && <StrayProblems node={node} />}
        {keys.map((key) => {
          const child = childOf(node, key);
          return isShown(child) && <SchemaField key={key} node={child} />;
        })}
      </div>
    </div>
  );
}

export function SectionField({ node, isPanel }: Props & { isPanel?: boolean }) {
  const { label, hint, written, set } = useField(node);
  const start = useStartingValue(node);
  const member = memberShapeOf(node.shape);
  // These sections get a checkbox, because leaving one out is not the same as leaving it empty.
  // Without `milestones` the default ones apply, and without `sale` there is no sale window.
  const isOptional = node.names.at(-1) === "milestones" || node.shape.default === undefined;
  const inner = isOptional ? { ...node, owner: node.place.length } : node;
  return (
    <fieldset
      data-place={node.place.join(".")}
      className={`col-span-full min-w-0 ${isPanel ? "panel p-4" : "border-seam/70 not-first:border-t not-first:pt-3"}`}
    >
      <legend className={`float-left w-full font-extrabold ${isPanel ? "text-lg" : ""}`}>
        {isOptional ? (
          <label className="flex w-fit cursor-pointer items-center gap-2">
            <input
              type="checkbox"
              checked={written !== undefined}
              onChange={({ target }) => set(target.checked ? start : undefined)}
              className="size-4 shrink-0"
            />
            {label}
          </label>
        ) : (
          label
        )}
      </legend>
      {hint && <p className="clear-both text-xs text-muted">{hint}</p>}
      <IdleNote node={node} />
      {(!isOptional || written !== undefined) && (
        <div className="clear-both grid grid-cols-1 gap-3 pt-3">
          {member ? (
            <Members node={inner}>
              {(one) => <SchemaFields node={{ ...one, shape: member }} />}
            </Members>
          ) : (
            <SchemaFields node={inner} />
          )}
        </div>
      )}
    </fieldset>
  );
}
