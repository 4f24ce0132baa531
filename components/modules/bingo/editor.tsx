import { useTranslations } from "next-intl";
import { useId, useMemo, useState } from "react";
import { DEFAULT_FILE } from "@/lib/modules/bingo/default-file";
import { BINGO_FILE } from "@/lib/modules/bingo/file";
import { MAX_TITLE_LENGTH } from "@/lib/modules/bingo/limits";
import { setValue, useEditor, type ModuleEditor } from "@/module-kit/editor";
import { foldText } from "@/module-kit/shared";
import { Field, Section } from "@/module-kit/ui";
import { ItemIcon } from "./item-icon";

const { name: FILE } = BINGO_FILE;

type Change = (path: string, value: unknown) => void;

/**
 * Edits a list as text, with one entry on each line. While the field has the focus, it shows
 * exactly what was typed, blank lines included.
 */
function Lines(props: { label: string; lines: string[]; onChange: (lines: string[]) => void }) {
  const { label, lines, onChange } = props;
  const [id, [typed, setTyped]] = [useId(), useState<string>()];
  return (
    <div className="grid content-start gap-1">
      <label htmlFor={id} className="text-sm font-bold">
        {label}
      </label>
      <textarea
        id={id}
        rows={Math.min(8, lines.length + 2)}
        spellCheck={false}
        className="input font-mono text-xs"
        value={typed ?? lines.join("\n")}
        onBlur={() => setTyped(undefined)}
        onChange={({ target: { value } }) => {
          setTyped(value);
          onChange(value.split("\n").flatMap((line) => line.trim() || []));
        }}
      />
    </div>
  );
}

interface EntryProps<Key extends string> {
  path: string;
  entry: Record<Key, string[]> & { name?: string; name_fr?: string };
  lists: readonly Key[];
  change: Change;
}

type List = "items" | "collections" | "cards" | "round_start" | "round_end";

function Lists<Key extends List>({ path, entry, lists, change }: EntryProps<Key>) {
  const t = useTranslations("bingo.editor");
  const labelOf = (list: List) => t(list);
  return lists.map((key) => (
    <Lines
      key={key}
      label={labelOf(key)}
      lines={entry[key]}
      onChange={(lines) => change(`${path}.${key}`, lines)}
    />
  ));
}

function Entry<Key extends List>(props: EntryProps<Key> & { items?: string[] }) {
  const { path, entry, change, items = [] } = props;
  const t = useTranslations("bingo.editor");
  return (
    <details className="panel p-3">
      <summary className="cursor-pointer font-bold">
        {entry.name || path.replace(/^\w+\./, "")}
        <span className="mt-1 flex flex-wrap gap-0.5 empty:hidden">
          {items.map((id, index) => (
            <span key={index} title={id}>
              <ItemIcon id={id.toLowerCase()} className="size-7" />
            </span>
          ))}
        </span>
      </summary>
      <div className="mt-3 grid grid-cols-1 gap-3">
        {(["name", "name_fr"] as const).map((key) => (
          <Field
            key={key}
            label={t(key)}
            maxLength={MAX_TITLE_LENGTH}
            value={entry[key] ?? ""}
            onChange={({ target }) => change(`${path}.${key}`, target.value)}
          />
        ))}
        <Lists {...props} />
        <button
          type="button"
          className="button button-danger justify-self-start"
          onClick={() => change(path, null)}
        >
          {t("remove")}
        </button>
      </div>
    </details>
  );
}

function Add({ to, taken, change }: { to: "pools" | "scenarios"; taken: object; change: Change }) {
  const t = useTranslations("bingo.editor");
  const [name, setName] = useState("");
  const id = foldText(name)
    .replace(/[^\p{L}\p{N}]+/gu, "_")
    .replace(/^_|_$/g, "");
  const fault = id === "" ? "noLetter" : Object.hasOwn(taken, id) && "taken";
  const isFree = !fault;
  const shownFault = name.trim() !== "" && fault;
  return (
    <form
      className="flex items-start gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isFree) return;
        change(`${to}.${id}`, { name: name.trim() });
        setName("");
      }}
    >
      <Field
        label={t(`new.${to}`)}
        className="flex-1"
        aria-invalid={Boolean(shownFault)}
        hint={shownFault && <span className="text-bad">{t(shownFault)}</span>}
        maxLength={MAX_TITLE_LENGTH}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <button className="button mt-6" aria-disabled={!isFree}>
        {t("add")}
      </button>
    </form>
  );
}

const MOMENTS = ["round_start", "round_end"] as const;

function Form() {
  const t = useTranslations("bingo.editor");
  const { files, edit } = useEditor();
  const text = files[FILE] ?? DEFAULT_FILE;
  const { pools, scenarios, hooks } = useMemo(() => BINGO_FILE.read(text), [text]);
  const change: Change = (path, value) =>
    edit((all) => ({ ...all, [FILE]: setValue(FILE, all[FILE] ?? DEFAULT_FILE, path, value) }), {
      topic: `${FILE} ${path}`,
    });
  return (
    <div className="grid grid-cols-1 gap-6">
      <Section title={t("pools")} lead={t("poolsLead")}>
        {Object.entries(pools).map(([id, entry]) => (
          <Entry
            key={id}
            {...{ path: `pools.${id}`, entry, change, items: entry.items }}
            lists={["items", "collections", "cards"]}
          />
        ))}
        <Add to="pools" taken={pools} change={change} />
      </Section>
      <Section title={t("scenarios")} lead={t("scenariosLead")}>
        {Object.entries(scenarios).map(([id, entry]) => (
          <Entry key={id} path={`scenarios.${id}`} entry={entry} lists={MOMENTS} change={change} />
        ))}
        <Add to="scenarios" taken={scenarios} change={change} />
      </Section>
      <Section title={t("hooks")} lead={t("hooksLead")}>
        <Lists path="hooks" entry={hooks} lists={MOMENTS} change={change} />
      </Section>
    </div>
  );
}

const editors: ModuleEditor[] = [{ file: BINGO_FILE, template: DEFAULT_FILE, Form }];

export default editors;
