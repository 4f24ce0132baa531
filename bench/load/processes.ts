import { readFileSync } from "node:fs";

// These read Linux's /proc, and give 0 elsewhere.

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

/** The CPU time of a process and its children, living or not. */
export const cpuMs = (pid: number): number =>
  overFamily(pid, (member) => {
    const times = read(member, "stat")
      .replace(/^.*\) /, "")
      .split(" ")
      .slice(11, 15);
    return times.reduce((total, ticks) => total + Number(ticks) * MS_PER_TICK, 0);
  });

/** The most resident memory that a process and its living children have had since they began. */
export const peakMegabytes = (pid: number): number =>
  overFamily(pid, (member) => {
    const kibibytes = Number(/VmHWM:\s*(\d+)/.exec(read(member, "status"))?.[1] ?? 0);
    return (kibibytes * 1024) / 1e6;
  });
