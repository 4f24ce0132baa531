import { Palette as PaletteIcon } from "lucide-react";
import { useTranslations } from "next-intl";
import { use, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { IconButton } from "@/components/ui/icon-button";
import { styledLines } from "@/components/ui/markup";
import { StyledText } from "@/components/ui/styled-text";
import { itemsIn, textIn } from "@/lib/content/config/edit/data";
import { FieldFrame, TableRow } from "./field-frame";
import { useField, type FieldNode } from "./field-node";
import { GiftButton } from "./gift-button";
import { Palette } from "./palette";
import { useExample } from "./use-example";
import { useTyping } from "./use-typing";

type Props = { node: FieldNode };

const HAS_MARKUP = /<.+>|[&§][\w#]|\{#/;

/**
 * Edits a text, or a list of texts with one on each line. If the file writes a list as a single
 * text, it keeps that form until a second line is added.
 */
function useLines(node: FieldNode) {
  const { written, value, problems, set } = useField(node);
  const isList = node.shape.type === "array";
  const lines = itemsIn(value).map(textIn);
  const typing = useTyping(lines.join("\n"), (text) => {
    const typed = text === "" ? [] : text.replace(/\n+$/, "").split("\n");
    if (!isList) set(text || (node.shape.default === undefined ? undefined : ""));
    else set(typed.length === 1 && typeof written === "string" ? typed[0] : typed);
  });
  return { typing, problems, isList, lines, set };
}

const rowsFor = (text: string) => Math.min(8, Math.max(2, text.split("\n").length));

/** A field for text that players will see, with a preview of its colours. */
export function MarkupField({ node }: Props) {
  const t = useTranslations("editor");
  const isInTable = use(TableRow) !== null;
  const { typing, problems, isList } = useLines(node);
  const placeholders = (node.shape.items ?? node.shape).placeholders ?? [];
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
    <FieldFrame node={node} problems={problems} isWide>
      {(control) => (
        <>
          <div className="flex items-start gap-1.5">
            {isList ? (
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
              <IconButton
                label={t("colors")}
                icon={PaletteIcon}
                aria-expanded={hasPalette}
                onClick={() => setPalette(!hasPalette)}
              />
            )}
          </div>
          {hasPalette && <Palette placeholders={placeholders} onInsert={insert} />}
          {!isInTable && (shown !== typing.value || HAS_MARKUP.test(shown)) && (
            <output
              aria-live="off"
              className="rounded-md border-l-2 border-seam bg-felt px-2.5 py-1 text-sm wrap-anywhere whitespace-pre-line"
            >
              <StyledText text={styledLines(shown.split("\n"))} />
            </output>
          )}
        </>
      )}
    </FieldFrame>
  );
}

/** Commands, or any other list of plain texts. */
export function LinesField({ node }: Props) {
  const { typing, problems, lines, set } = useLines(node);
  const { editor, placeholders = [] } = node.shape.items ?? {};
  return (
    <FieldFrame node={node} problems={problems} isWide>
      {(control) => (
        <>
          <textarea
            {...control}
            {...typing}
            rows={rowsFor(typing.value)}
            spellCheck={false}
            className="input field-sizing-content py-2 font-mono text-sm"
          />
          {editor === "command" && (
            <GiftButton
              hasOwnPack={placeholders.includes("pack")}
              onCommand={(command) => set([...lines, command])}
            />
          )}
        </>
      )}
    </FieldFrame>
  );
}
