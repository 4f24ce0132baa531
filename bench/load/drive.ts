import { sum } from "@/lib/platform/base/lists";
import { median, p95Of } from "../measure";
import type { Server } from "../serve";
import { send, type Call } from "./client";
import { cpuMs } from "./processes";

const CONNECTIONS = 10;
const SLICE_MS = 1500;
const WARM_UP_ROUNDS = 2;

export interface Workload {
  server: Server & { databasePid?: number | undefined };
  /** Builds the next request. Its `check` throws if the answer is wrong. */
  next(): Call & { check(answer: Buffer): void };
  /** How many units of work one request counts for, such as the number of events in a batch. */
  weight?: number;
  /**
   * The most requests that the workload can make in all, if each one uses up a listing or the like.
   */
  stock?: number;
  /** Extra warm-up slices, for a workload that needs thousands of requests to reach full speed. */
  extraWarmUps?: number;
  /**
   * Set if the server sits idle between this workload's slices, and is slow when it wakes. Each
   * measured slice then follows one that is not counted.
   */
  startsCold?: boolean;
  /** How many requests to send once, before anything is measured, so that a cache is filled. */
  primes?: number;
  /** Starts other traffic for one slice. The function that it returns ends that traffic. */
  meanwhile?(): () => Promise<unknown>;
  /** Runs after the last round, to check that the requests had their effect. */
  verify?(): Promise<void>;
}

export async function runSlice(workload: Workload, most = Infinity, sliceMs = SLICE_MS) {
  const { server, weight = 1 } = workload;
  const cpuTimes = () => [server.pid, server.databasePid ?? 0].map(cpuMs);
  const [siteBefore = 0, databaseBefore = 0] = cpuTimes();
  const start = performance.now();
  const times: number[] = [];
  let [sent, hits] = [0, 0];
  const stopTraffic = sliceMs < Infinity ? workload.meanwhile?.() : undefined;
  async function connection() {
    while (performance.now() - start < sliceMs && sent++ < most) {
      const call = workload.next();
      const { answer, ms, headers } = await send(server.url, call);
      call.check(answer);
      if (headers["cache-status"]?.includes("; hit")) hits++;
      times.push(ms);
    }
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  const seconds = (performance.now() - start) / 1000;
  const [site = 0, database = 0] = cpuTimes();
  await stopTraffic?.();
  return {
    hits,
    done: times.length * weight,
    perSecond: (times.length * weight) / seconds,
    p95: p95Of(times),
    siteCpuMs: site - siteBefore,
    databaseCpuMs: database - databaseBefore,
  };
}

export type Slice = Awaited<ReturnType<typeof runSlice>>;

/**
 * Runs one slice of each workload per round. The order is reversed every round, so that a drift in
 * the machine's speed affects all workloads alike.
 */
export async function drive(workloads: ReadonlyMap<string, Workload>, rounds: number) {
  const slices = new Map([...workloads.keys()].map((name) => [name, [] as Slice[]]));
  const order = [...workloads];
  for (const workload of workloads.values())
    if (workload.primes) await runSlice(workload, workload.primes, Infinity);
  for (const workload of workloads.values())
    for (let warmUp = 0; warmUp < (workload.extraWarmUps ?? 0); warmUp++) await runSlice(workload);
  for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
    for (const [name, workload] of order) {
      if (workload.startsCold) await runSlice(workload);
      const share = (workload.stock ?? Infinity) / (rounds + WARM_UP_ROUNDS);
      const slice = await runSlice(workload, Math.floor(share));
      if (round >= 0) slices.get(name)?.push(slice);
    }
    order.reverse();
  }
  for (const workload of workloads.values()) await workload.verify?.();
  return slices;
}

/** The median, over the rounds, of one workload's figure divided by another's. */
export const ratioOf = (figure: "perSecond" | "p95", over: Slice[], under: Slice[]): number =>
  median(over.map((slice, round) => slice[figure] / (under[round]?.[figure] ?? NaN)));

export function summarise(slices: Slice[]) {
  const total = (figure: keyof Slice) => sum(slices.map((slice) => slice[figure]));
  return {
    perSecond: median(slices.map(({ perSecond }) => perSecond)),
    p95Ms: median(slices.map(({ p95 }) => p95)),
    hitRate: total("hits") / total("done"),
    siteCpuMs: total("siteCpuMs") / total("done"),
    databaseCpuMs: total("databaseCpuMs") / total("done"),
  };
}
