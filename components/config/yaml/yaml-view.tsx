import type { CompletionContext } from "@codemirror/autocomplete";
import { yaml, yamlLanguage } from "@codemirror/lang-yaml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { basicSetup } from "codemirror";
import { useMessages, useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useRef } from "react";
import { entriesOf } from "@/lib/content/config/edit/entry-list";
import { Source } from "@/lib/content/config/edit/source";
import { fileNameOf, isModuleFile, type FileKey } from "@/lib/content/config/file-names";
import { ENTRY_KINDS } from "@/lib/content/config/renames";
import { useEditor } from "../draft/editor-context";
import { useWhereabouts } from "../draft/sections";
import { useChoices } from "../fields/choices";
import { useFieldTexts } from "../fields/field-node";
import { complete } from "./completion";
import { diagnosticOf, fromDraft, lineAt, showText } from "./sync-text";
import { theme } from "./theme";

export function YamlView({ file, template = "" }: { file: FileKey; template?: string }) {
  const t = useTranslations("editor");
  const { search: phrases } = useMessages().editor.yaml;
  const { base, files, checked, edit } = useEditor();
  const { section, id, line } = useWhereabouts();
  const knowledge = { choicesOf: useChoices(), textsOf: useFieldTexts() };
  const frame = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const name = fileNameOf(file);
  const text = files[file] ?? template;

  const completeAt = useEffectEvent((context: CompletionContext) =>
    isModuleFile(file) ? null : complete(file, context, knowledge),
  );
  const save = useEffectEvent(({ docChanged, transactions, state: { doc } }: ViewUpdate) => {
    if (!docChanged || transactions.some((one) => one.annotation(fromDraft))) return;
    // A file that was just emptied has no line break left, so its published text is also searched
    // for the line ending to use.
    const { lineEnd } = new Source(text + (base.files[file] ?? ""));
    edit((now) => ({ ...now, [file]: doc.sliceString(0, doc.length, lineEnd) }), { topic: name });
  });
  const create = useEffectEvent(
    (parent: HTMLElement) =>
      new EditorView({
        parent,
        doc: text,
        extensions: [
          basicSetup,
          yaml(),
          theme,
          // CodeMirror puts its styles in a <style> element, which our CSP allows only with a
          // nonce.
          EditorView.cspNonce.of(document.querySelector<HTMLElement>("script[nonce]")?.nonce ?? ""),
          lintGutter(),
          EditorView.lineWrapping,
          yamlLanguage.data.of({
            autocomplete: (context: CompletionContext) => completeAt(context),
          }),
          EditorView.updateListener.of((update) => save(update)),
          EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" }),
          EditorState.phrases.of(phrases),
        ],
      }),
  );
  const wantedLine = useEffectEvent(() => {
    if (isModuleFile(file)) return line;
    const kind = ENTRY_KINDS.find((one) => one === section);
    const offset =
      kind && id
        ? entriesOf(files, kind).blocks.get(id)?.start
        : text.search(new RegExp(`^${section}:`, "m"));
    return (
      line ??
      (offset && offset > 0 && (id || file === "config")
        ? text.slice(0, offset).split("\n").length
        : undefined)
    );
  });

  useEffect(() => {
    const created = (view.current = frame.current && create(frame.current));
    return () => created?.destroy();
  }, []);

  useEffect(() => {
    if (view.current) showText(view.current, text);
  }, [text]);

  useEffect(() => {
    // Problems are marked only once the current text is checked. Until then, CodeMirror moves the
    // old marks along with the text.
    if (!view.current || (checked.files?.[file] ?? "") !== text) return;
    const { state } = view.current;
    const own = checked.problems.filter((problem) => problem.file === name);
    view.current.dispatch(
      setDiagnostics(
        state,
        own.map((problem) => diagnosticOf(state.doc, problem)),
      ),
    );
  }, [checked, file, name, text]);

  useEffect(() => {
    const wanted = wantedLine();
    if (!view.current || !wanted) return;
    const anchor = lineAt(view.current.state.doc, wanted).from;
    view.current.dispatch({ selection: { anchor } });
    // Not `scrollIntoView`, which would scroll the page too.
    view.current.requestMeasure({
      read: (shown) => shown.lineBlockAt(anchor).top,
      write: (top, shown) => shown.scrollDOM.scrollTo({ top: top - 60 }),
    });
  }, [section, id, line]);

  return (
    <section className="panel top-20 overflow-hidden focus-within:border-thread lg:sticky">
      <header className="flex flex-wrap items-baseline justify-between gap-x-4 border-b border-seam px-3 py-1.5">
        <h2 className="font-mono text-sm font-bold">{name}</h2>
        <p className="text-xs text-muted max-sm:hidden">{t("yaml.keys")}</p>
      </header>
      <div ref={frame} className="isolate h-[calc(100dvh-8.5rem)] min-h-80" />
    </section>
  );
}
