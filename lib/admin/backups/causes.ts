import { causesOf } from "@/lib/platform/base/causes";
import { errorCode, errorMessage } from "@/lib/platform/base/operator-error";

const CAUSES: Record<string, string> = {
  ENOENT: "its folder does not exist",
  ENOTDIR: "its folder is a file",
  EACCES: "this user may not write there",
  EROFS: "that disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk's quota is used up",
  "2BP01": "something that is not Classeur's, such as a view, depends on its tables",
};

/** Says why a backup could not be written or loaded, as a phrase that can follow a colon. */
export function causeOf(error: unknown): string {
  const cause = causesOf(error).at(-1);
  return CAUSES[errorCode(cause) ?? ""] ?? errorMessage(cause).replace(/\.$/, "");
}
