import { readFileSync } from "node:fs";

// These functions read Linux's /proc. They return 0 on other systems.

const MS_PER_TICK = 10;

function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

function overFamily(pid: number, figure: (pid: number) => number): number {
  const children = read(pid, `task/${pid}/children`).split(" ").filter(Boolean);
  return children.reduce((total, child) => total + overFamily(Number(child), figure), figure(pid));
}

/** The CPU time of a process and its children, including children that have exited. */
export const cpuMs = (pid: number): number =>
  overFamily(pid, (member) => {
    const times = read(member, "stat")
      .replace(/^.*\) /, "")
      .split(" ")
      .slice(11, 15);
    return times.reduce((total, ticks) => total + Number(ticks) * MS_PER_TICK, 0);
  });

/** The peak resident memory of a process, added to the peaks of its running children. */
export const peakMegabytes = (pid: number): number =>
  overFamily(pid, (member) => {
    const kibibytes = Number(/VmHWM:\s*(\d+)/.exec(read(member, "status"))?.[1] ?? 0);
    return (kibibytes * 1024) / 1e6;
  });
