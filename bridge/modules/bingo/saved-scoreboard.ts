import { z } from "zod";
import { readWorldFile, type ServerFiles } from "@/module-kit/bridge";

const saved = z.object({
  data: z.object({
    DisplaySlots: z.record(z.string(), z.string()).default({}),
    Teams: z.array(z.object({ Name: z.string() })).default([]),
  }),
});

/**
 * Reads the display slots and the teams from the world's scoreboard.dat. No command reveals what a
 * display slot shows, or a team's real name. Returns undefined if the file cannot be read.
 */
export async function readSavedScoreboard(files: ServerFiles) {
  // Minecraft 26.1 moved the file into data/minecraft/.
  const file = await readWorldFile(files, "data/minecraft/scoreboard.dat", "data/scoreboard.dat");
  const data = saved.safeParse(file).data?.data;
  return data && { slots: data.DisplaySlots, teams: data.Teams.map(({ Name }) => Name) };
}
