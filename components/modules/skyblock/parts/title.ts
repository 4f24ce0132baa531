import type { Metadata } from "next";
import { moduleOrNotFound } from "@/module-kit/pages";
import { skyContext } from "../context";

type Context = Awaited<ReturnType<typeof skyContext>>;

/** A page's metadata. A title may name an island, so it is guarded as the page is. */
export async function skyTitle(
  titleOf: (context: Context) => string | undefined | Promise<string | undefined>,
): Promise<Metadata> {
  moduleOrNotFound("skyblock");
  const context = await skyContext();
  return { title: (await titleOf(context)) ?? context.t("skyblock.module.name") };
}
