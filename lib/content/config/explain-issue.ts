import type { z } from "zod";
import { suggestRegion } from "@/lib/content/catalog/checks/time-zone";
import { error, type Remark } from "@/lib/content/catalog/finding";
import { isRule } from "@/lib/content/catalog/schema/rules";

type Issue = z.core.$ZodIssue;

function explainBound(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall, key: string) {
  const bound = Number(issue.code === "too_big" ? issue.maximum : issue.minimum);
  const side = issue.code === "too_big" ? "most" : "least";
  const unit =
    issue.origin === "string" ? "characters" : issue.origin === "array" ? "items" : "value";
  return error(`out_of_range.${side}_${unit}`, { key, bound });
}

/** Turns a zod issue into a remark. A message that our schemas set is the name of a rule. */
export function explainIssue(issue: Issue): Remark {
  const key = String(issue.path.findLast((step) => typeof step === "string") ?? "");
  const rule = issue.code === "invalid_key" ? issue.issues[0]?.message : issue.message;
  if (issue.code === "invalid_key") {
    return error(
      rule === "percentage"
        ? "invalid_id.percentage"
        : `invalid_id.${rule === "tag_name" ? "tag" : "entry"}`,
      { id: key },
    );
  }
  if (rule === "time_zone")
    return error("invalid_value.time_zone", { key, region: suggestRegion(String(issue.input)) });
  if (isRule(rule)) return error(`invalid_value.${rule}`, { key });
  if (issue.code === "invalid_value") {
    const choices = issue.values.join(", ");
    if (typeof issue.input !== "string") return error("missing_key.choice", { key, choices });
    const near = { word: issue.input, among: issue.values.map(String) };
    return error("invalid_choice", { key, choices, written: issue.input }, near);
  }
  if (issue.input === undefined) return error("missing_key.required", { key });
  if (issue.code === "too_big" || issue.code === "too_small") return explainBound(issue, key);
  if (issue.code === "not_multiple_of")
    return issue.divisor < 1
      ? error("out_of_range.decimals", { key })
      : error("out_of_range.step", { key, step: issue.divisor });
  return error("wrong_type.other", { key });
}
