import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { Dialog } from "@/components/ui/dialog";
import { rebaseDraft, renamesBySide, type Newer } from "@/lib/content/config/draft";
import { fileNameOf, type FileKey } from "@/lib/content/config/file-names";
import {
  bothSides,
  canKeepBoth,
  isClash,
  mergeFile,
  type Clash,
  type Merged,
} from "@/lib/content/config/merge";
import { formText } from "@/lib/platform/base/attempt";
import { useEditor } from "../draft/editor-context";

const CONTEXT_LINES = 4;

const sidesOf = (clash: Clash) => ({
  mine: clash.mine,
  theirs: clash.theirs,
  both: bothSides(clash),
});

function ClashChoice({
  name,
  merged,
  index,
  clash,
}: {
  name: FileKey;
  merged: Merged;
  index: number;
  clash: Clash;
}) {
  const t = useTranslations("publishing.conflict");
  const above = merged
    .slice(0, index)
    .map((piece) => (isClash(piece) ? piece.mine : piece))
    .join("")
    .split("\n");
  const sides = (["mine", "theirs", "both"] as const).filter(
    (side) => side !== "both" || canKeepBoth(clash),
  );
  const code = "max-h-48 overflow-auto font-mono text-xs wrap-anywhere whitespace-pre-wrap";
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-2 sm:grid-cols-2">
      <legend className="mb-1 font-mono text-sm font-bold">
        {fileNameOf(name)}:{above.length}
      </legend>
      <pre className={`${code} col-span-full px-3 text-muted`}>
        {above.slice(-1 - CONTEXT_LINES).join("\n")}
      </pre>
      {sides.map((side) => (
        <label
          key={side}
          className={`grid cursor-pointer grid-cols-1 content-start gap-2 rounded-lg border border-seam bg-night p-3 has-checked:border-accent ${side === "both" ? "col-span-full" : ""}`}
        >
          <span className="flex items-center gap-2 text-sm font-bold">
            <input
              type="radio"
              name={`${name}-${index}`}
              value={side}
              defaultChecked={side === "both" && clash.base === ""}
              required
              className="size-4"
            />
            {t(side)}
          </span>
          {side !== "both" && (
            <span className={code}>
              {clash[side] || <i className="text-muted">{t("removed")}</i>}
            </span>
          )}
        </label>
      ))}
    </fieldset>
  );
}

/** Lets the admin choose wherever their draft and a newer version changed the same lines. */
export function ConflictDialog({ newer, onClose }: { newer: Newer; onClose: () => void }) {
  const t = useTranslations("publishing.conflict");
  const {
    store,
    state: { draft },
  } = useEditor();
  const conflicts = useMemo(
    () =>
      rebaseDraft(draft, newer).conflicts.map((name) => ({
        name,
        merged: mergeFile(
          name,
          draft.base.files,
          draft.files,
          newer.files,
          renamesBySide(draft, newer),
        ),
      })),
    [draft, newer],
  );
  function resolve(form: FormData) {
    const resolved = conflicts.map(({ name, merged }) => {
      const chosen = (clash: Clash, index: number) =>
        new Map(Object.entries(sidesOf(clash))).get(formText(form, `${name}-${index}`));
      return [
        name,
        merged.map((piece, index) => (isClash(piece) ? chosen(piece, index) : piece)).join(""),
      ] as const;
    });
    store.moveOnTo(newer, Object.fromEntries(resolved));
    onClose();
  }
  return (
    <Dialog label={t("open")} onClose={onClose} wide>
      <h2 className="pr-8 font-sans text-xl font-extrabold">{t("open")}</h2>
      <p className="mb-4 text-sm text-muted">{t("hint", { version: newer.version })}</p>
      <form action={resolve} className="grid grid-cols-1 gap-5">
        {conflicts.flatMap(({ name, merged }) =>
          merged.map(
            (piece, index) =>
              isClash(piece) && (
                <ClashChoice
                  key={`${name}-${index}`}
                  name={name}
                  merged={merged}
                  index={index}
                  clash={piece}
                />
              ),
          ),
        )}
        <button className="button button-primary justify-self-end">{t("merge")}</button>
      </form>
    </Dialog>
  );
}
