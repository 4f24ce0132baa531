import { Counter, Gauge, Histogram, Registry } from "prom-client";

/** What this instance counts as it runs. No label takes a value that a client chooses. */
export const registry = new Registry();
const registers = [registry];

export const requests = new Counter({
  name: "classeur_http_requests_total",
  help: "Requests answered. Status 499 is for a client that left before the answer.",
  labelNames: ["method", "route", "status"],
  registers,
});

export const requestSeconds = new Histogram({
  name: "classeur_http_request_duration_seconds",
  help: "Time to the end of an answer, apart from streams and long polls.",
  labelNames: ["method", "route"],
  buckets: [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 10],
  registers,
});

export const requestsUnderWay = new Gauge({
  name: "classeur_http_requests_under_way",
  help: "Requests not yet answered, long polls included, apart from streams.",
  registers,
});

export const openStreams = new Gauge({
  name: "classeur_live_streams",
  help: "Open streams of live updates.",
  registers,
});

// The label is `task`, because Prometheus reserves `job` for its own use.
export const jobFailures = new Counter({
  name: "classeur_job_failures_total",
  help: "Failed runs of a background job, apart from database outages.",
  labelNames: ["task"],
  registers,
});

export const jobLastSuccess = new Gauge({
  name: "classeur_job_last_success_timestamp_seconds",
  help: "When a background job last ran to its end.",
  labelNames: ["task"],
  registers,
});

export const cachedPages = new Counter({
  name: "classeur_page_cache_requests_total",
  help: "Pages answered through the cache. A miss had to be rendered first.",
  labelNames: ["route", "result"],
  registers,
});

export const cachedBytes = new Gauge({
  name: "classeur_page_cache_bytes",
  help: "The size of the pages that the cache keeps.",
  registers,
});
