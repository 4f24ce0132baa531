import { recordWriter } from "./records";
import { RECORDS } from "./settings";
import { watchSimulators } from "./watch";

let isRecording = false;

/** Records what this process's simulators see, if the run will be followed by the grammar check. */
export function recordSimulators(currentTest) {
  if (!RECORDS || isRecording) return;
  isRecording = true;
  watchSimulators(recordWriter(RECORDS, currentTest));
}
