// Vitest runs this before each test file.
import { expect } from "vitest";
import { recordSimulators } from "./record";

recordSimulators(() => expect.getState().testPath);
