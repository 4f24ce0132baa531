import { z } from "zod";
import type { ServerFiles } from "../files";
import { readWorldFile } from "./world-files";

const saved = z.object({
  data: z.object({
    DisplaySlots: z.record(z.string(), z.string()).default({}),
    Teams: z.array(z.object({ Name: z.string(), TeamColor: z.string().optional() })).default([]),
  }),
});

/**
 * Reads the display slots and the teams from the world's scoreboard.dat. No command reveals what a
 * display slot shows, or a team's real name or colour. Returns undefined if the file cannot be read.
 */
export async function readSavedScoreboard(files: ServerFiles) {
  // Minecraft 26.1 moved the file into data/minecraft/.
  const file = await readWorldFile(files, "data/minecraft/scoreboard.dat", "data/scoreboard.dat");
  const data = saved.safeParse(file).data?.data;
  const teams = data?.Teams.map(({ Name, TeamColor }) => ({ name: Name, color: TeamColor })) ?? [];
  return data && { slots: data.DisplaySlots, teams };
}
