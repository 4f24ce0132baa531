import { useRef, type PointerEvent } from "react";
import { isSmooth, type Crop } from "@/lib/content/catalog/art-reference";
import { laidOut, type Size } from "@/lib/core/art/crop";
import { imageAddress } from "@/lib/core/art/preview-address";

interface Props {
  art: string;
  place: Size;
  /** Undefined until the image has loaded. */
  image: Size | undefined;
  crop: Crop;
  onLoad: (image: Size) => void;
  onChange: (crop: Crop) => void;
}

/** `spare` is how far the image can travel, in pixels. It is negative if it overflows its place. */
const moved = (percent: number, by: number, spare: number) =>
  Math.abs(spare) < 1
    ? percent
    : Math.round(Math.min(100, Math.max(0, percent + (100 * by) / spare)));

const share = (part: number, whole: number) => `${(100 * part) / whole}%`;

/** The whole image, dimmed outside the part that shows. The sliders beside it do the same by keyboard. */
export function CropStage({ art, place, image, crop, onLoad, onChange }: Props) {
  const opening = useRef<HTMLDivElement>(null);
  const grip = useRef<{ clientX: number; clientY: number; crop: Crop }>(null);
  function drag({ clientX, clientY }: PointerEvent) {
    const [start, shown] = [grip.current, opening.current?.getBoundingClientRect()];
    if (!start || !shown || !image) return;
    const { width, height } = laidOut(image, shown, crop);
    onChange({
      x: moved(start.crop.x, clientX - start.clientX, shown.width - width),
      y: moved(start.crop.y, clientY - start.clientY, shown.height - height),
      zoom: crop.zoom,
    });
  }
  const box = image && laidOut(image, place, crop);
  return (
    <div
      data-crop-stage
      onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
        currentTarget.setPointerCapture(pointerId);
        grip.current = { clientX, clientY, crop };
      }}
      onPointerMove={drag}
      onLostPointerCapture={() => (grip.current = null)}
      className="flex h-52 cursor-grab touch-none justify-center overflow-hidden rounded-lg bg-felt py-5 select-none active:cursor-grabbing sm:h-80"
    >
      <div
        ref={opening}
        style={{ aspectRatio: place.width / place.height }}
        className="relative h-full"
      >
        <img
          src={imageAddress(art)}
          alt=""
          draggable={false}
          onLoad={({ currentTarget: { naturalWidth, naturalHeight } }) =>
            onLoad({ width: naturalWidth, height: naturalHeight })
          }
          style={
            box && {
              left: share(box.left, place.width),
              top: share(box.top, place.height),
              width: share(box.width, place.width),
              height: share(box.height, place.height),
            }
          }
          className={`absolute max-w-none ${box ? "" : "invisible"} ${isSmooth(art) ? "" : "[image-rendering:pixelated]"}`}
        />
        <div className="absolute inset-0 shadow-[0_0_0_50rem] shadow-night/70 outline-2 outline-ink" />
      </div>
    </div>
  );
}
