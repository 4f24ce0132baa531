import type { CommandLineModule } from "@/module-kit/command-line";

export const skyblock: CommandLineModule = {
  name: "skyblock",
  define(command) {
    command
      .description("tools of the SkyBlock module")
      .command("count <file>")
      .description("count the blocks of a region file (.mca); exit with 1 if it is damaged")
      .option("--json", "print JSON")
      .action(async (file: string, options: { json?: boolean }) =>
        (await import("./count")).printCount(file, options),
      );
  },
};
