import { Palette as PaletteIcon } from "lucide-react";
import { useTranslations } from "next-intl";
import { use, useRef, useState, type ComponentProps, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { IconButton } from "@/components/ui/icon-button";
import { styledLines } from "@/components/ui/markup";
import { StyledText } from "@/components/ui/styled-text";
import type { FieldShape } from "@/lib/content/config/field-shapes";
import { TableRow } from "./field-frame";
import { Palette } from "./palette";
import { useExample } from "./use-example";
import { rowsFor } from "./use-lines";
import type { useTyping } from "./use-typing";

const HAS_MARKUP = /<.+>|[&§][\w#]|\{#/;

interface Props {
  shape: FieldShape;
  control: ComponentProps<"input"> & ComponentProps<"textarea">;
  typing: ReturnType<typeof useTyping>;
  /** More buttons, shown after the palette's. A table has no buttons. */
  children?: ReactNode;
}

/** The input of a text that players will see, with a preview of its colours. */
export function MarkupInput({ shape, control, typing, children }: Props) {
  const t = useTranslations("editor");
  const isInTable = use(TableRow) !== null;
  const { editor, placeholders = [] } = shape.items ?? shape;
  const hasTools = !isInTable && editor === "text";
  const shown = useExample(typing.value, placeholders);
  const [hasPalette, setPalette] = useState(false);
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  function insert(opening: string, closing = "") {
    if (!input.current) return;
    const { value, selectionStart, selectionEnd } = input.current;
    const [start, end] = [selectionStart ?? 0, selectionEnd ?? 0];
    const inserted = closing && end > start ? opening + value.slice(start, end) + closing : opening;
    input.current.focus();
    flushSync(() =>
      typing.onChange({ target: { value: value.slice(0, start) + inserted + value.slice(end) } }),
    );
    input.current.setSelectionRange(start + inserted.length, start + inserted.length);
  }
  return (
    <>
      <div className="flex items-start gap-1.5">
        {shape.type === "array" ? (
          <textarea
            ref={input}
            {...control}
            {...typing}
            rows={rowsFor(typing.value)}
            className="input field-sizing-content"
          />
        ) : (
          <input ref={input} {...control} {...typing} autoComplete="off" className="input" />
        )}
        {!isInTable && (
          <div className={`flex gap-1.5 ${shape.type === "array" ? "max-sm:flex-col" : ""}`}>
            {hasTools && (
              <IconButton
                label={t("colors")}
                icon={PaletteIcon}
                aria-expanded={hasPalette}
                onClick={() => setPalette(!hasPalette)}
              />
            )}
            {children}
          </div>
        )}
      </div>
      {hasPalette && <Palette placeholders={placeholders} onInsert={insert} />}
      {hasTools && (shown !== typing.value || HAS_MARKUP.test(shown)) && (
        <output
          aria-live="off"
          className="rounded-md border-l-2 border-seam bg-felt px-2.5 py-1 text-sm wrap-anywhere whitespace-pre-line"
        >
          <StyledText text={styledLines(shown.split("\n"))} />
        </output>
      )}
    </>
  );
}
