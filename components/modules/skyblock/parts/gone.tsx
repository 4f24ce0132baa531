import { Link } from "@/module-kit/ui";
import { skyContext } from "../context";
import { SkyPage } from "./sky-page";

/** Stands in for the page of something that is no more, since old links still lead there. */
export async function Gone({ what }: { what: "island" | "kept" | "bridge" }) {
  const { t } = await skyContext();
  return (
    <SkyPage hasOwnTitle topics={[]}>
      <div className="sky grid justify-items-center gap-3 rounded-2xl px-4 py-20 text-center">
        <h1 className="text-3xl">{t(`skyblock.pages.gone.${what}`)}</h1>
        <p className="max-w-md">{t(`skyblock.pages.gone.${what}Text`)}</p>
        <Link href="/skyblock/factions#islands" className="button">
          {t("skyblock.pages.lists.all")}
        </Link>
      </div>
    </SkyPage>
  );
}
