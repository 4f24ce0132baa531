import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import { SALE_DAY_FORMAT, saleDate } from "@/lib/content/catalog/sale-window";
import { makeEvent, unmakeEvent, type EventStep } from "@/lib/content/config/edit/event-fields";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import { localDay } from "@/lib/platform/base/time";
import { useEditor } from "../draft/editor-context";
import { goTo } from "../draft/sections";
import { useField, type FieldNode } from "./field-node";
import { ToggleField } from "./scalar-fields";

function Step({ step }: { step: EventStep }) {
  const t = useTranslations("editor.eventFields");
  const format = useFormatter();
  const day = (text: string) => format.dateTime(saleDate(text), SALE_DAY_FORMAT);
  if (step.did === "dated") return t("dated", { from: day(step.from), until: day(step.until) });
  if (step.did === "restoredPack") return t(step.did, step);
  if (step.did !== "addedBooster") return t(step.did);
  return (
    <>
      {t(step.did, step)}{" "}
      <button
        type="button"
        className="link cursor-pointer"
        onClick={() => goTo("boosters", { id: step.booster })}
      >
        {t("openBooster")}
      </button>
    </>
  );
}

interface Toggled {
  isEvent: boolean;
  before: ConfigTexts;
  files: ConfigTexts;
  steps: EventStep[];
}

/** The "Event collection" box. It also sets the fields that go with it, and lists what it set. */
export function EventField({ node }: { node: FieldNode }) {
  const t = useTranslations("editor.eventFields");
  const { base, catalog, edit } = useEditor();
  const { value } = useField(node);
  const [last, setLast] = useState<Toggled>();
  const id = String(node.place[1]);
  const toggle = (isEvent: boolean) =>
    edit((before) => {
      // Pressing the box twice in a row leaves no trace.
      if (last?.files === before) {
        setLast(undefined);
        return last.before;
      }
      const today = localDay(new Date(), catalog?.settings.timezone ?? "UTC");
      const outcome = isEvent ? makeEvent(before, id, today) : unmakeEvent(before, id, base.files);
      setLast({ isEvent, before, ...outcome });
      return outcome.files;
    });
  const steps = last && last.isEvent === value ? last.steps : [];
  return (
    <div className="col-span-full grid">
      <ToggleField node={node} onToggle={toggle} />
      <div role="status">
        {steps.length > 0 && (
          <div className="mt-2 ml-6 rounded-lg bg-felt p-3 text-sm">
            <b>{t("title")}</b>
            <ul className="list-disc pl-5 wrap-anywhere">
              {steps.map((step) => (
                <li key={step.did}>
                  <Step step={step} />
                </li>
              ))}
            </ul>
          </div>
        )}
      </div>
    </div>
  );
}
