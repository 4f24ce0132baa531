import { useTranslations } from "next-intl";
import { NAMED_COLORS } from "@/lib/contracts/minecraft/text/colors";

const STYLES = [
  ["bold", "font-extrabold"],
  ["italic", "italic"],
] as const;

interface Props {
  placeholders: readonly string[];
  /** `closing` goes after the selected text, if there is any. */
  onInsert: (opening: string, closing?: string) => void;
}

export function Palette({ placeholders, onInsert }: Props) {
  const t = useTranslations("editor");
  const tag = (name: string) => () => onInsert(`<${name}>`, `</${name}>`);
  const chip =
    "min-h-7 cursor-pointer rounded-md border border-seam px-2 text-xs hover:border-thread";
  return (
    <div className="flex flex-wrap gap-1" onMouseDown={(event) => event.preventDefault()}>
      {[...NAMED_COLORS].map(([name, color]) => (
        <button
          key={name}
          type="button"
          aria-label={name}
          title={name}
          onClick={tag(name)}
          style={{ background: color }}
          className="size-7 cursor-pointer rounded-md border border-thread/60"
        />
      ))}
      {STYLES.map(([name, look]) => (
        <button key={name} type="button" onClick={tag(name)} className={`${chip} ${look}`}>
          {t(name)}
        </button>
      ))}
      {placeholders.map((name) => (
        <button
          key={name}
          type="button"
          onClick={() => onInsert(`%${name}%`)}
          className={`${chip} font-mono`}
        >
          %{name}%
        </button>
      ))}
    </div>
  );
}
