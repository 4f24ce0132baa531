import { useTranslations } from "next-intl";
import { Row } from "./lists";
import { SmallNumber } from "./number-field";
import type { Looks } from "./use-looks";

export type Counts = Record<string, number>;

export const COUNT_LIST = "grid grid-cols-1 gap-x-8 empty:hidden @2xl:grid-cols-2";

/** The counts with one more id, unless they have it under some spelling. */
export function withId(counts: Counts, id: string, kind: Looks["item"]): Counts {
  const { value } = kind.of(id);
  const isHeld = Object.keys(counts).some((written) => kind.of(written).value === value);
  return isHeld ? counts : { ...counts, [value]: 1 };
}

interface Props {
  counts: Counts;
  most: number;
  kind: Looks["item"];
  /** `written` is the id whose row changed. */
  save: (counts: Counts, written: string) => void;
}

/** The rows of ids that each have a count. They go in a `COUNT_LIST`. */
export function CountRows({ counts, most, kind, save }: Props) {
  const t = useTranslations("skyblock.editor.list");
  const entries = Object.entries(counts);
  return entries.map(([written, count], at) => {
    const look = kind.of(written);
    const remove = () => save(Object.fromEntries(entries.toSpliced(at, 1)), written);
    return (
      <Row key={written} {...{ look, remove }}>
        <SmallNumber
          label={t("countOf", { name: look.name })}
          value={count}
          range={{ min: 1, max: most, step: 1 }}
          save={(typed = 1) => save({ ...counts, [written]: typed }, written)}
        />
      </Row>
    );
  });
}
