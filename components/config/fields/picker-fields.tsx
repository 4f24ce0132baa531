import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { itemsIn, textIn } from "@/lib/content/config/edit/data";
import { useChoiceNames, useChoices } from "./choices";
import { FieldFrame } from "./field-frame";
import { useField, type FieldNode } from "./field-node";
import { Picker } from "./picker";

type Props = { node: FieldNode };

export function PickerField({ node }: Props) {
  const { value, problems, set } = useField(node);
  const choicesOf = useChoices();
  return (
    <FieldFrame node={node} problems={problems}>
      {(control) => (
        <Picker
          control={control}
          value={textIn(value)}
          choices={() => choicesOf(node.shape)}
          onPick={(picked) => set(picked || undefined)}
        />
      )}
    </FieldFrame>
  );
}

export function PickerListField({ node }: Props) {
  const t = useTranslations("editor");
  const { value, problems, set } = useField(node);
  const choicesOf = useChoices();
  const picked = itemsIn(value).map(textIn);
  return (
    <FieldFrame node={node} problems={problems} isWide>
      {(control) => (
        <>
          {picked.length > 0 && (
            <ul className="flex flex-wrap gap-1.5">
              {picked.map((item, index) => (
                <li
                  key={index}
                  className="flex items-center rounded-md bg-leather pl-2 font-mono text-xs wrap-anywhere"
                >
                  {item}
                  <button
                    type="button"
                    aria-label={t("remove", { name: item })}
                    onClick={() => set(picked.toSpliced(index, 1))}
                    className="grid size-7 cursor-pointer place-items-center hover:text-bad"
                  >
                    <X size={14} />
                  </button>
                </li>
              ))}
            </ul>
          )}
          <Picker
            control={control}
            value=""
            choices={() =>
              choicesOf(node.shape.items ?? {}).filter((choice) => !picked.includes(choice.value))
            }
            onPick={(item) => item && !picked.includes(item) && set([...picked, item])}
          />
        </>
      )}
    </FieldFrame>
  );
}

/** Checkboxes for a list of enum values or of collections. */
export function CheckListField({ node }: Props) {
  const { value, problems, set } = useField(node);
  const shape = node.shape.items ?? {};
  const names = useChoiceNames(shape);
  const written = itemsIn(value).map(textIn);
  const choiceOf = (item: string) => (shape.enum ? item.toUpperCase() : item);
  const ticked = written.map(choiceOf);
  const toggle = (choice: string) =>
    set(
      ticked.includes(choice)
        ? written.filter((item) => choiceOf(item) !== choice)
        : [...written, choice],
    );
  return (
    <FieldFrame node={node} problems={problems} isWide>
      {(control) => (
        <div role="group" {...control} aria-invalid={undefined} className="flex flex-wrap gap-1.5">
          {[...new Set([...names.keys(), ...ticked])].map((choice) => (
            <label
              key={choice}
              className="flex min-h-9 cursor-pointer items-center gap-2 rounded-lg border border-seam px-2.5 text-sm has-checked:border-thread has-checked:bg-leather"
            >
              <input
                type="checkbox"
                checked={ticked.includes(choice)}
                onChange={() => toggle(choice)}
                className="size-4 shrink-0"
              />
              {names.get(choice) ?? choice}
            </label>
          ))}
        </div>
      )}
    </FieldFrame>
  );
}
