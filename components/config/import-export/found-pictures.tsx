import { useTranslations } from "next-intl";
import type { FoundPicture } from "@/lib/admin/import-export/report";
import { isSmooth } from "@/lib/content/catalog/art-reference";
import { imageAddress } from "@/lib/core/art/preview-address";
import { useShowMore } from "./use-show-more";

const PAGE = 30;

export function FoundPictures({ pictures }: { pictures: readonly FoundPicture[] }) {
  const t = useTranslations("transfer.review");
  const { shown, more } = useShowMore(pictures, PAGE);
  return (
    <div className="grid gap-3">
      <ul aria-label={t("pictures")} className="tiles">
        {shown.map(({ file, id, key, art, path, replaces }) => (
          <li
            key={`${file} ${id} ${key}`}
            title={path}
            className="grid content-start justify-items-center gap-1 text-center text-xs"
          >
            <img
              src={imageAddress(art)}
              alt=""
              loading="lazy"
              className={`h-[120px] w-[88px] object-contain ${isSmooth(art) ? "" : "[image-rendering:pixelated]"}`}
            />
            <span className="font-bold wrap-anywhere">{id}</span>
            <span className="text-muted">{t(`of.${key === "holo_art" ? "holo" : file}`)}</span>
            {replaces && <span className="badge text-gold">{t("replacesPicture")}</span>}
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}
