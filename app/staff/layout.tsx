import type { ReactNode } from "react";
import { titled } from "@/components/shell/titled";
import { StaffFrame } from "@/components/staff/staff-frame";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";

export const generateMetadata = titled("staff.title");

/** Each page checks the role again, since a page can be fetched without its layout. */
export default async function StaffLayout({ children }: { children: ReactNode }) {
  await staffOrNotFound("staff");
  return <StaffFrame>{children}</StaffFrame>;
}
