"use client";

import { Crop, ImagePlus, Trash2, Upload } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { callRoute } from "@/components/ui/call-route";
import { Failure } from "@/components/ui/failure";
import {
  artReference,
  cropOf,
  imageHashOf,
  isFramed,
  isSmooth,
} from "@/lib/content/catalog/art-reference";
import type { Illustrated } from "@/lib/core/art/crop";
import { MAX_IMAGE_MEGABYTES } from "@/lib/core/art/limits";
import { ART_ROUTE, imageAddress } from "@/lib/core/art/preview-address";
import type { FailureCode } from "@/lib/platform/base/attempt";
import { CropDialog } from "./crop-dialog";
import { FileButton } from "./file-button";
import { useFileDrop } from "./use-file-drop";

interface Props {
  value: string | undefined;
  onChange: (value: string | undefined) => void;
  label?: string;
  /** The card or the wrapper that shows the picture. Without it, the picture cannot be cropped. */
  subject?: Illustrated | undefined;
}

export function ArtField({ value, onChange, label, subject }: Props) {
  const t = useTranslations("transfer.art");
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<FailureCode>();
  const [isCropping, setCropping] = useState(false);
  const [missing, setMissing] = useState<string>();

  // The draft may change during an upload. Calling an outdated `onChange` would undo that change.
  const latest = useRef(onChange);
  useEffect(() => {
    latest.current = onChange;
  });

  async function upload([file]: File[]) {
    if (!file || isBusy) return;
    if (file.size > MAX_IMAGE_MEGABYTES * 1024 * 1024) return setFailure("image_too_large");
    setBusy(true);
    setFailure(undefined);
    const answer = await callRoute<{ art: string }>(`${ART_ROUTE}?detailed`, file);
    setBusy(false);
    if (!answer.ok) return setFailure(answer.code);
    setMissing(undefined);
    const { art } = answer.value;
    latest.current(art);
    // A photo or a screenshot that does not have a card's shape is bound to lose some of its edges.
    setCropping(isSmooth(art) && isFramed(art));
  }

  const { isOver, zone } = useFileDrop((files) => void upload(files));
  const isMissing = value !== undefined && missing === value;
  return (
    <div
      {...zone}
      role="group"
      aria-label={label ?? t("label")}
      aria-busy={isBusy}
      className={`flex flex-wrap gap-3 rounded-lg border border-dashed bg-night p-3 ${isOver ? "border-accent" : "border-thread/45"}`}
    >
      <div className="grid h-20 w-16 shrink-0 place-items-center rounded-md bg-felt text-muted">
        {value && !isMissing ? (
          <img
            src={imageAddress(value)}
            alt={t("current")}
            onError={() => setMissing(value)}
            className={`h-20 w-16 object-contain p-1 ${isSmooth(value) ? "" : "[image-rendering:pixelated]"}`}
          />
        ) : (
          <ImagePlus aria-hidden size={24} />
        )}
      </div>
      <div className="grid min-w-44 flex-1 content-center gap-2">
        <div className="flex flex-wrap items-center gap-2">
          <FileButton
            accept="image/png,image/jpeg,image/webp,image/gif"
            isBusy={isBusy}
            onFiles={(files) => void upload(files)}
          >
            <Upload size={16} /> {t(isBusy ? "uploading" : value ? "replace" : "upload")}
          </FileButton>
          {value && (
            <>
              {subject && !isMissing && (
                <button type="button" className="button" onClick={() => setCropping(true)}>
                  <Crop size={16} /> {t("crop")}
                </button>
              )}
              <button
                type="button"
                aria-label={t("remove")}
                title={t("remove")}
                onClick={() => onChange(undefined)}
                className="button button-icon button-danger"
              >
                <Trash2 size={16} />
              </button>
              <label className="flex min-h-10 cursor-pointer items-center gap-2 text-sm font-bold">
                <input
                  type="checkbox"
                  className="size-4 shrink-0"
                  checked={isFramed(value)}
                  onChange={({ target }) =>
                    onChange(artReference(imageHashOf(value), target.checked, cropOf(value)))
                  }
                />
                {t("framed")}
              </label>
            </>
          )}
        </div>
        <p className={`text-xs ${isMissing ? "text-gold" : "text-muted"}`}>
          {t(isMissing ? "missing" : !value ? "hint" : isFramed(value) ? "inFrame" : "whole")}
        </p>
      </div>
      {isCropping && subject && value && (
        <CropDialog
          key={imageHashOf(value)}
          subject={subject}
          art={value}
          onChange={onChange}
          onClose={() => setCropping(false)}
        />
      )}
      {failure && <Failure code={failure} />}
    </div>
  );
}
