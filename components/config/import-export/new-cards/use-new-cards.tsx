import { useState } from "react";
import { hasEffect, planCards } from "@/lib/admin/import-export/new-cards/create-cards";
import { proposeCards } from "@/lib/admin/import-export/new-cards/propose-cards";
import type { LoosePicture } from "@/lib/admin/import-export/report";
import { useEditor } from "../../draft/editor-context";
import { useWhereabouts } from "../../draft/sections";
import { BatchReview } from "./batch-review";

/** The cards that an import offers to create, and the form in which the admin corrects them. */
export function useNewCards(loose: readonly LoosePicture[]) {
  const { files } = useEditor();
  const { group } = useWhereabouts();
  const [proposal] = useState(() => proposeCards(files, loose, group));
  const [batches, setBatches] = useState(proposal.batches);
  const plan = planCards(files, batches);
  const chosen = plan.flatMap(({ cards }) => cards).filter(({ isChosen }) => isChosen);
  const packs = plan.filter((batch) => batch.pack && hasEffect(batch));
  const count = (...outcomes: string[]) =>
    chosen.filter(({ outcome }) => outcomes.includes(outcome)).length;
  return {
    plan,
    skipped: proposal.skipped,
    cards: count("new"),
    pictures: count("attached", "replaces") + packs.length,
    isFaulty:
      chosen.some(({ fault }) => fault) || plan.some((batch) => !batch.groupId && hasEffect(batch)),
    form: plan.map((batch, index) => (
      <BatchReview
        key={index}
        batch={batch}
        onChange={(changes) => setBatches(batches.with(index, { ...batch, ...changes }))}
      />
    )),
  };
}
