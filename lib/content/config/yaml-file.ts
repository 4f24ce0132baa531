import { createTranslator } from "use-intl/core";
import type { z } from "zod";
import type { Catalog } from "@/lib/content/catalog/catalog";
import type { KeyPath, Remark } from "@/lib/content/catalog/finding";
import type { Locale } from "@/lib/platform/i18n/locales";
import type { ModuleFileName } from "./file-names";
import { problemWriter, type Problem } from "./problems";
import { readEntry } from "./read-entry";
import { readDocument } from "./yaml/read-yaml";
import { emptySection, offsetOf } from "./yaml/tree";

/** A problem that only this file can have. Its `code` is a key of the file's `problems`. */
interface OwnRemark<Code> extends Pick<Remark, "severity"> {
  code: Code;
  values?: Remark["values"];
}

/** A remark on the key at a path. An undefined remark means that the key is fine. */
export type FileRemark<Code = never> = [KeyPath, Remark | OwnRemark<Code> | undefined];

interface Definition<Name, Content, Code extends string> {
  name: Name;
  /** It must give every key a default, since an empty or unreadable file reads as `{}`. */
  schema: z.ZodType<Content>;
  /** The checks that the schema cannot make. `catalog` is as `ModuleFile.check` gets it. */
  remarksOn: (content: Content, catalog?: Catalog | null) => Iterable<FileRemark<NoInfer<Code>>>;
  problems: Record<Locale, Record<Code, string>>;
}

/** A module's YAML file, read by the same rules and with the same messages as the core's files. */
export function yamlFile<Name extends ModuleFileName, Content, Code extends string>({
  name,
  schema,
  remarksOn,
  problems,
}: Definition<Name, Content, Code>) {
  function parse(text: string, isPublished: boolean) {
    const { root, notes, positionOf } = readDocument(text, { isPublished });
    const start = { keyOffset: 0, node: root ?? emptySection() };
    const found: { offset: number; path?: KeyPath; remark: Remark | OwnRemark<Code> }[] = [
      ...notes,
    ];
    const content =
      readEntry(schema, start, [], (offset, remark, path = []) =>
        found.push({ offset, remark, path }),
      ) ?? schema.parse({});
    return { content, found, start, positionOf };
  }

  /** Each problem with the path of its key, so that a form can show it beside that key. */
  function locate(text: string, locale: Locale = "en", catalog?: Catalog | null) {
    const { content, found, start, positionOf } = parse(text, false);
    for (const [path, remark] of remarksOn(content, catalog))
      if (remark) found.push({ offset: offsetOf(start, path), remark, path });
    const write = problemWriter(locale);
    const t = createTranslator<Record<string, string>>({ locale, messages: problems[locale] });
    function problemOf({ offset, remark }: (typeof found)[number]): Problem {
      if (!("code" in remark)) return write(name, positionOf(offset), remark);
      const { severity, code, values } = remark;
      return {
        ...positionOf(offset),
        severity,
        file: name,
        code,
        message: t<string>(code, values),
      };
    }
    return found.map((one) => ({ path: one.path ?? [], problem: problemOf(one) }));
  }

  return {
    name,
    locate,
    check: (...given: Parameters<typeof locate>) => locate(...given).map(({ problem }) => problem),
    /** Reads what is valid in the text. A file that `isPublished` may have any number of lines. */
    read: (text: string, { isPublished = false } = {}): Content => parse(text, isPublished).content,
  };
}
