import type { FileRemark } from "@/module-kit/files";
import type en from "../messages/en.json";

type OwnProblem = keyof typeof en.skyblock.problems;
export type Found = FileRemark<OwnProblem>;
type Values = Record<string, string | number>;

export const error = (code: OwnProblem, values: Values = {}): Found[1] => ({
  severity: "error",
  code,
  values,
});
export const warning = (code: OwnProblem, values: Values = {}): Found[1] => ({
  severity: "warning",
  code,
  values,
});
