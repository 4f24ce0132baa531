import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import {
  artReference,
  cropOf,
  imageHashOf,
  isFramed,
  MAX_CROP_ZOOM,
  type Crop,
} from "@/lib/content/catalog/art-reference";
import { fittingZoom, laidOut, placeOf, type Illustrated, type Size } from "@/lib/core/art/crop";
import { addressOf } from "@/lib/core/art/preview-address";
import { CropStage } from "./crop-stage";

const CENTRED: Crop = { x: 50, y: 50, zoom: 100 };
const REDRAW_AFTER_MS = 120;

/** The site draws the card, so it is asked only once the picture rests for a moment. */
function Preview({ subject, art }: Pick<Props, "subject" | "art">) {
  const t = useTranslations("transfer.crop");
  const [drawn, setDrawn] = useState(art);
  useEffect(() => {
    const timer = setTimeout(() => setDrawn(art), REDRAW_AFTER_MS);
    return () => clearTimeout(timer);
  }, [art]);
  const address = addressOf({ ...subject, art: drawn });
  return <img src={address} alt={t("preview")} className="card-art [--zoom:2] sm:[--zoom:4]" />;
}

interface Props {
  /** The card or the wrapper that shows the upload. */
  subject: Illustrated;
  art: string;
  onChange: (art: string) => void;
  onClose: () => void;
}

/** Lets the admin choose which part of an upload shows. The upload itself never changes. */
export function CropDialog({ subject, art, onChange, onClose }: Props) {
  const t = useTranslations("transfer.crop");
  const [image, setImage] = useState<Size>();
  const [crop, setCrop] = useState(cropOf(art) ?? CENTRED);
  const place = placeOf(subject, art);
  const withCrop = (chosen?: Crop) => artReference(imageHashOf(art), isFramed(art), chosen);
  const box = laidOut(image ?? place, place, crop);
  const sliders = [
    { name: "zoom", min: fittingZoom(image ?? place, place), max: MAX_CROP_ZOOM },
    { name: "x", min: 0, max: 100, disabled: Math.abs(box.width - place.width) < 0.1 },
    { name: "y", min: 0, max: 100, disabled: Math.abs(box.height - place.height) < 0.1 },
  ] as const;
  function save(chosen?: Crop) {
    onChange(withCrop(chosen));
    onClose();
  }
  return (
    <Dialog label={t("title")} onClose={onClose} wide keptOpen>
      <h2 className="pr-8 font-sans text-xl font-extrabold">{t("title")}</h2>
      <p className="mb-4 text-sm text-muted">{t("hint")}</p>
      <div className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-4 select-none sm:gap-x-6">
        <div className="max-sm:col-span-full">
          <CropStage {...{ art, place, image, crop }} onLoad={setImage} onChange={setCrop} />
        </div>
        <div className="grid gap-x-5 sm:order-1 sm:col-span-full sm:grid-cols-3">
          {sliders.map(({ name, ...range }) => (
            <label key={name} className="grid text-sm font-bold has-disabled:text-muted">
              {t(name)}
              <input
                type="range"
                {...range}
                value={crop[name]}
                onChange={({ target }) => setCrop({ ...crop, [name]: target.valueAsNumber })}
                className="h-8 w-full"
              />
            </label>
          ))}
        </div>
        <Preview subject={subject} art={withCrop(crop)} />
      </div>
      <div className="mt-4 flex flex-wrap justify-end gap-2">
        {cropOf(art) && (
          <button type="button" className="button mr-auto" onClick={() => save()}>
            {t("reset")}
          </button>
        )}
        <button type="button" className="button button-primary" onClick={() => save(crop)}>
          {t("save")}
        </button>
      </div>
    </Dialog>
  );
}
