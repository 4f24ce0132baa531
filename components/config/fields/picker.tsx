import { useCombobox } from "downshift";
import { ChevronDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { foldedMatcher } from "@/lib/platform/base/search";
import { foldText } from "@/lib/platform/base/text";
import type { Choice } from "./choices";
import type { ControlProps } from "./field-frame";

const MAX_OFFERED = 60;

/** Exact matches come first, then those that start with the text. */
function matching(choices: Choice[], text: string): Choice[] {
  const wanted = foldText(text);
  const matches = foldedMatcher(text);
  const rank = ({ value, name }: Choice) => {
    const words = [foldText(name), foldText(value)];
    return [
      (word: string) => word === wanted,
      (word: string) => word.startsWith(wanted),
      (word: string) => word.includes(wanted),
      () => matches(words.join(" ")),
    ].findIndex((fits) => words.some(fits));
  };
  const ranked = choices
    .map((choice) => ({ choice, rank: rank(choice) }))
    .filter(({ rank }) => rank >= 0);
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MAX_OFFERED)
    .map(({ choice }) => choice);
}

interface Props {
  control: Partial<ControlProps>;
  value: string;
  choices: () => Choice[];
  /**
   * Called with a choice's value, or with whatever was typed. Free text must be allowed, because
   * the choices do not include the ids of plugins and mods.
   */
  onPick: (value: string) => void;
}

export function Picker({ control, value, choices, onPick }: Props) {
  const t = useTranslations("editor");
  const [typed, setTyped] = useState<string | null>(null);
  const [isOpen, setOpen] = useState(false);
  const items = isOpen ? matching(choices(), typed ?? "") : [];
  function pickTyped() {
    const [best] = typed ? matching(choices(), typed) : [];
    const isNamed = best && foldText(best.name) === foldText(typed ?? "");
    if (typed !== null) onPick(isNamed ? best.value : typed.trim());
    setTyped(null);
  }
  const { getInputProps, getMenuProps, getItemProps, highlightedIndex } = useCombobox({
    items,
    isOpen,
    inputValue: typed ?? value,
    selectedItem: null,
    ...(control.id && { inputId: control.id, labelId: control["aria-labelledby"] }),
    itemToString: (choice) => choice?.value ?? "",
    onIsOpenChange: (changes) => setOpen(changes.isOpen),
    // Leaving the field must not pick whatever the pointer is over.
    stateReducer: (_, { type, changes }) =>
      type === useCombobox.stateChangeTypes.InputBlur
        ? { ...changes, selectedItem: null }
        : changes,
    onSelectedItemChange({ selectedItem }) {
      if (!selectedItem) return;
      setTyped(null);
      onPick(selectedItem.value);
    },
  });
  const input = getInputProps({
    ...control,
    onChange: ({ currentTarget }) => setTyped(currentTarget.value),
    onBlur: pickTyped,
    onKeyDown({ key }) {
      if (key === "Escape") setTyped(null);
      if (key === "Enter" && highlightedIndex < 0) pickTyped();
    },
  });
  return (
    <div className="relative">
      <input {...input} placeholder={t("pick")} spellCheck={false} className="input pr-8!" />
      <ChevronDown
        size={16}
        className="pointer-events-none absolute top-1/2 right-2.5 -translate-y-1/2 text-muted"
      />
      <ul
        {...getMenuProps({ onMouseDown: (event) => event.preventDefault() })}
        hidden={items.length === 0}
        className="absolute z-10 mt-1 max-h-72 w-full min-w-56 overflow-y-auto rounded-lg border border-thread/60 bg-felt py-1 text-sm shadow-xl shadow-shade"
      >
        {items.map((item, index) => (
          <li
            key={item.value}
            {...getItemProps({ item, index })}
            className={`flex cursor-pointer items-center gap-2 px-3 py-1.5 ${index === highlightedIndex ? "bg-leather" : ""}`}
          >
            {item.picture && (
              <img src={item.picture} alt="" loading="lazy" className="card-art [--zoom:1]" />
            )}
            <span className="min-w-0 wrap-anywhere">
              {item.name}{" "}
              <span className={`block text-xs text-muted ${item.detail ? "" : "font-mono"}`}>
                {item.detail || item.value}
              </span>
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
