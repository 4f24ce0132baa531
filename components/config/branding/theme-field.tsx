import { useTranslations } from "next-intl";
import { brandingSchema } from "@/lib/content/catalog/schema/branding";
import { FieldFrame } from "../fields/field-frame";
import { useField, type FieldNode } from "../fields/field-node";
import { Themed } from "./themed";
import type { DraftBranding } from "./use-draft-branding";

export function ThemeField({ node, branding }: { node: FieldNode; branding: DraftBranding }) {
  const t = useTranslations("choices");
  const { problems, set } = useField(node);
  return (
    <FieldFrame node={node} problems={problems}>
      {(control) => (
        <div role="radiogroup" {...control} className="grid grid-cols-2 gap-3">
          {brandingSchema.shape.theme.unwrap().options.map((theme) => (
            <label
              key={theme}
              className="cursor-pointer overflow-hidden rounded-lg border-2 border-seam has-checked:border-accent"
            >
              <Themed aria-hidden theme={theme} accent={branding.accent} className="p-2.5">
                <div className="grid gap-1.5 rounded-md bg-leather p-2.5 *:rounded-full">
                  <span className="h-2 w-3/4 bg-ink" />
                  <span className="h-1.5 w-1/2 bg-muted" />
                  <span className="h-3 w-1/3 border border-accent-edge bg-accent-fill" />
                </div>
              </Themed>
              <span className="flex min-h-10 items-center gap-2 px-3 text-sm font-bold">
                <input
                  type="radio"
                  name={control.id}
                  checked={theme === branding.theme}
                  onChange={() => set(theme)}
                  className="size-4"
                />
                {t(theme)}
              </span>
            </label>
          ))}
        </div>
      )}
    </FieldFrame>
  );
}
