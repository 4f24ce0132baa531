"use server";

import { nameHost } from "@/lib/modules/skyblock/admin/name-host";
import { asStaff } from "@/module-kit/pages";

export const host = async (key: string, input: unknown) => asStaff(nameHost, key, input);
