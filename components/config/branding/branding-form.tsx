import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { shapeOfFile } from "@/lib/content/config/field-shapes";
import { childOf } from "../fields/field-node";
import { ToggleField } from "../fields/scalar-fields";
import { MarkupField } from "../fields/text-fields";
import { AccentField } from "./accent-field";
import { BrandingPreview } from "./branding-preview";
import { LinksField } from "./links-field";
import { PictureField } from "./picture-field";
import { ThemeField } from "./theme-field";
import { useDraftBranding } from "./use-draft-branding";

function Panel({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="panel grid grid-cols-1 gap-4 p-4">
      <h2 className="font-sans text-lg font-extrabold">{title}</h2>
      {children}
    </section>
  );
}

export function BrandingForm() {
  const t = useTranslations("branding");
  const branding = useDraftBranding();
  const web = childOf(
    { shape: shapeOfFile("config"), place: ["config"], names: ["config"], owner: 1 },
    "web",
  );
  return (
    <div className="grid grid-cols-1 items-start gap-4 @4xl:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
      <div className="@4xl:sticky @4xl:top-20 @4xl:order-last">
        <BrandingPreview branding={branding} />
      </div>
      <div className="grid grid-cols-1 gap-4">
        <Panel title={t("colors")}>
          <ThemeField node={childOf(web, "theme")} branding={branding} />
          <AccentField node={childOf(web, "accent")} branding={branding} />
        </Panel>
        <Panel title={t("identity")}>
          <MarkupField node={childOf(web, "name")} />
          <PictureField node={childOf(web, "logo")} theme={branding.theme} />
          {(branding.logo ?? branding.logo_has_name) && (
            <ToggleField node={childOf(web, "logo_has_name")} />
          )}
          <PictureField node={childOf(web, "icon")} theme={branding.theme} />
        </Panel>
        <Panel title={t("home")}>
          <MarkupField node={childOf(web, "headline")} />
          <MarkupField node={childOf(web, "intro")} />
        </Panel>
        <LinksField node={childOf(web, "links")} />
      </div>
    </div>
  );
}
