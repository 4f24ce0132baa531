import { ImagePlus, Trash2, Upload } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { callRoute } from "@/components/ui/call-route";
import { Failure } from "@/components/ui/failure";
import { IconButton } from "@/components/ui/icon-button";
import { imageHashOf } from "@/lib/content/catalog/art-reference";
import type { Theme } from "@/lib/content/catalog/schema/branding";
import { textIn } from "@/lib/content/config/edit/data";
import { MAX_IMAGE_MEGABYTES } from "@/lib/core/art/limits";
import { ART_ROUTE, draftLogoAddress } from "@/lib/core/art/preview-address";
import type { FailureCode } from "@/lib/platform/base/attempt";
import { FileButton } from "../art/file-button";
import { useFileDrop } from "../art/use-file-drop";
import { FieldFrame } from "../fields/field-frame";
import { useField, type FieldNode } from "../fields/field-node";
import { Themed } from "./themed";

/** The logo or the icon. Unlike a card's picture, it is shown whole, with no frame. */
export function PictureField({ node, theme }: { node: FieldNode; theme: Theme }) {
  const t = useTranslations("transfer.art");
  const { value, problems, set } = useField(node);
  const art = textIn(value);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<FailureCode>();
  const [missing, setMissing] = useState<string>();

  async function upload([file]: File[]) {
    if (!file || isBusy) return;
    if (file.size > MAX_IMAGE_MEGABYTES * 1024 * 1024) return setFailure("image_too_large");
    setBusy(true);
    const answer = await callRoute<{ art: string }>(ART_ROUTE, file);
    setBusy(false);
    setFailure(answer.ok ? undefined : answer.code);
    if (!answer.ok) return;
    setMissing(undefined);
    set(imageHashOf(answer.value.art));
  }

  const { isOver, zone } = useFileDrop((files) => void upload(files));
  return (
    <FieldFrame node={node} problems={problems} notice={missing === art ? t("missing") : undefined}>
      {(control) => (
        <div
          {...zone}
          role="group"
          aria-labelledby={control["aria-labelledby"]}
          aria-describedby={control["aria-describedby"]}
          aria-busy={isBusy}
          className={`flex flex-wrap items-center gap-2 rounded-lg border border-dashed bg-night p-3 ${isOver ? "border-accent" : "border-thread/45"}`}
        >
          <Themed
            theme={theme}
            className="mr-1 grid h-16 w-24 place-items-center rounded-md border border-seam"
          >
            {art && missing !== art ? (
              <img
                src={draftLogoAddress(art)}
                alt={t("current")}
                onError={() => setMissing(art)}
                className="h-14 w-22 object-contain"
              />
            ) : (
              <ImagePlus aria-hidden size={24} className="text-muted" />
            )}
          </Themed>
          <FileButton
            accept="image/png,image/jpeg,image/webp,image/gif"
            isBusy={isBusy}
            onFiles={(files) => void upload(files)}
          >
            <Upload size={16} /> {t(isBusy ? "uploading" : art ? "replace" : "upload")}
          </FileButton>
          {art && (
            <IconButton
              label={t("remove")}
              icon={Trash2}
              className="button-danger"
              onClick={() => set(undefined)}
            />
          )}
          {failure && <Failure code={failure} />}
        </div>
      )}
    </FieldFrame>
  );
}
