import type { Site } from "@/lib/platform/site/site";
import type { ModuleJob } from "./module";
import { installedModules, isModuleOn } from "./switches";

/** The jobs of every installed module. A job does nothing while its module is off. */
export const moduleJobs = ({ db }: Pick<Site, "db">): ModuleJob[] =>
  installedModules(db).flatMap(({ id, jobs = [] }) =>
    jobs.map((job): ModuleJob => ({
      ...job,
      run: (...call) => (isModuleOn(db, id) ? job.run(...call) : Promise.resolve()),
    })),
  );
