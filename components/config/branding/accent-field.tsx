import { RotateCcw } from "lucide-react";
import { useTranslations } from "next-intl";
import { IconButton } from "@/components/ui/icon-button";
import { readColor, shadesOf } from "@/lib/content/catalog/look/accent";
import { DEFAULT_ACCENT } from "@/lib/content/catalog/look/palettes";
import { textIn } from "@/lib/content/config/edit/data";
import { FieldFrame } from "../fields/field-frame";
import { useField, type FieldNode } from "../fields/field-node";
import { useTyping } from "../fields/use-typing";
import type { DraftBranding } from "./use-draft-branding";

const SUGGESTED = {
  red: "#d93a3a",
  orange: "#ff8800",
  green: "#3fae4a",
  teal: "#14b8a6",
  blue: "#2f6fe4",
  violet: "#8247e5",
  pink: "#f472b6",
} as const;

/** Says which shades differ from the chosen colour, if any do. */
function Adjustments({ accent, theme }: DraftBranding) {
  const t = useTranslations("branding.adjusted");
  const shades = shadesOf(accent, theme);
  const adjusted = (["text", "fill"] as const).filter((use) => accent && shades[use] !== accent);
  return (
    <div
      role="status"
      className="mt-1 grid gap-1 rounded-lg bg-night px-3 py-2 text-sm empty:hidden"
    >
      {adjusted.length > 0 && <p>{t("lead", { theme })}</p>}
      {adjusted.map((use) => (
        <p key={use} className="flex items-center gap-2 text-muted">
          <span
            className="size-3.5 shrink-0 rounded-sm ring-1 ring-thread"
            style={{ background: shades[use] }}
          />
          {t(use, { color: shades[use] })}
        </p>
      ))}
    </div>
  );
}

export function AccentField({ node, branding }: { node: FieldNode; branding: DraftBranding }) {
  const t = useTranslations("branding");
  const { written, problems, set } = useField(node);
  // What is not a colour is saved as typed, so that the checks say what is wrong with it.
  const typing = useTyping(textIn(written), (text) => set(readColor(text) ?? (text || undefined)));
  return (
    <FieldFrame node={node} problems={problems} below={<Adjustments {...branding} />}>
      {(control) => (
        <>
          <div className="flex gap-1.5">
            <input
              type="color"
              aria-label={t("pick")}
              value={branding.accent ?? DEFAULT_ACCENT}
              onChange={({ target }) => set(target.value)}
              className="button button-icon p-1"
            />
            <input
              {...control}
              {...typing}
              placeholder={DEFAULT_ACCENT}
              autoComplete="off"
              spellCheck={false}
              className="input font-mono"
            />
            <IconButton
              label={t("gold")}
              icon={RotateCcw}
              disabled={written === undefined}
              onClick={() => set(undefined)}
            />
          </div>
          <div className="my-1 flex flex-wrap gap-2">
            {(Object.keys(SUGGESTED) as (keyof typeof SUGGESTED)[]).map((name) => (
              <button
                key={name}
                type="button"
                aria-label={t(`color.${name}`)}
                title={t(`color.${name}`)}
                aria-pressed={SUGGESTED[name] === branding.accent}
                onClick={() => set(SUGGESTED[name])}
                style={{ background: SUGGESTED[name] }}
                className="size-8 cursor-pointer rounded-full border-2 border-panel ring-ink aria-pressed:ring-2"
              />
            ))}
          </div>
        </>
      )}
    </FieldFrame>
  );
}
