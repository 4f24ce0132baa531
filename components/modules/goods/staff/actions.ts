"use server";

import { decideGoodsDeposits } from "@/lib/modules/goods/custody/decide";
import { setServerGroup } from "@/lib/modules/goods/custody/set-group";
import { asStaff } from "@/module-kit/pages";

export const decide = async (key: string, input: unknown) =>
  asStaff(decideGoodsDeposits, key, input);

export const setGroup = async (key: string, input: unknown) => asStaff(setServerGroup, key, input);
