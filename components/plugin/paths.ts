export const STEPS = ["source", "columns"] as const;
export type Step = (typeof STEPS)[number];

/**
 * A migration starts with the same steps as a mirror. Until the cut-over, the admin's goal is
 * therefore kept only in the URL.
 */
export type Goal = "mirror" | "migrate";

export function pluginPath(goal: Goal, step?: Step): string {
  const query = new URLSearchParams({ ...(goal === "migrate" && { goal }), ...(step && { step }) });
  return query.size > 0 ? `/admin/plugin?${query}` : "/admin/plugin";
}
