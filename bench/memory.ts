/** Measuring memory by the collector's own records, which do not depend on how busy the machine is. */
import { readFileSync } from "node:fs";
import { GCProfiler, getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { homePath } from "../src/node/home.js";
import { COMMAND, node } from "./race.js";

setFlagsFromString("--expose-gc");
export const collectGarbage = runInNewContext("gc") as () => void;

/** Every byte that `work` takes from the heap, kept or not. Its peak can be no higher. */
export async function allocated(work: () => unknown): Promise<number> {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  await work();
  const grown = getHeapStatistics().used_heap_size - before;
  return profiler.stop().statistics.reduce((bytes, { beforeGC, afterGC }) => {
    return bytes + beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }, grown);
}

export const HEAP_MB = 512;

/** Runs the command in a limited heap, and gives its output and the most heap that it had in use, garbage included. */
export function inSmallHeap(args: readonly string[]): { readonly output: string; readonly peak: number } {
  const record = homePath("peak");
  const watcher = `
    import { writeFileSync } from "node:fs";
    import { GCProfiler, getHeapStatistics } from "node:v8";
    const profiler = new GCProfiler();
    profiler.start();
    process.on("exit", () => {
      const sizes = profiler.stop().statistics.map(({ beforeGC }) => beforeGC.heapStatistics.usedHeapSize);
      writeFileSync(${JSON.stringify(record)}, String(Math.max(getHeapStatistics().used_heap_size, ...sizes)));
    });`;
  const flags = [`--max-old-space-size=${HEAP_MB}`, "--import", `data:text/javascript,${encodeURIComponent(watcher)}`];
  const output = node([...flags, COMMAND, ...args]);
  return { output, peak: Number(readFileSync(record, "utf8")) };
}
