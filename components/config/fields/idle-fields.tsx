import { Eye, EyeOff } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { replaceQuery } from "@/components/ui/query";
import { isSame } from "@/lib/content/config/edit/data";
import { readAt } from "@/lib/content/config/edit/places";
import { isIdle, lackedFor } from "@/lib/content/config/idle-fields";
import { useEditor } from "../draft/editor-context";
import { useWhereabouts } from "../draft/sections";
import { isUnder, keyOf, type FieldNode } from "./field-node";

/** Says why a field has no effect on the connected servers. */
export function IdleNote({ node }: { node: FieldNode }) {
  const t = useTranslations("editor.idle.needs");
  const lacked = lackedFor(node.names, useEditor().abilities);
  return lacked && <p className="clear-both text-xs text-gold">{t(lacked)}</p>;
}

/**
 * Leaves out the fields that the connected servers ignore, and gives the button that shows them. A
 * field stays if it has a problem, if the draft changes it, or if the address names it.
 */
export function useIdleFields(nodes: readonly FieldNode[]) {
  const t = useTranslations("editor.idle");
  const { base, files, problems, abilities } = useEditor();
  const { key: asked, showsIdle } = useWhereabouts();
  const isWanted = (node: FieldNode) =>
    problems.some((problem) => isUnder(node.place, problem)) ||
    !isSame(readAt(base.files, node.place), readAt(files, node.place)) ||
    (asked !== null && `${keyOf(node)}.`.startsWith(`${asked}.`));

  // A field must not vanish under the admin's hand at the moment that they fix its problem.
  const [kept, keep] = useState<readonly string[]>([]);
  const idle = nodes.filter((node) => isIdle(node.names, abilities) && !kept.includes(keyOf(node)));
  const wanted = idle.filter(isWanted);
  if (wanted.length > 0) keep([...kept, ...wanted.map(keyOf)]);

  const Icon = showsIdle ? EyeOff : Eye;
  return {
    shown: showsIdle ? nodes : nodes.filter((node) => !idle.includes(node)),
    toggle: idle.length > 0 && (
      <button
        type="button"
        onClick={() => replaceQuery({ idle: showsIdle ? null : 1 })}
        className="flex min-h-10 cursor-pointer items-center gap-2 justify-self-start text-left text-sm font-bold text-muted hover:text-ink"
      >
        <Icon size={16} className="shrink-0" />
        {t(showsIdle ? "hide" : "show", { count: idle.length })}
      </button>
    ),
  };
}
