/** Settings of the JavaScript engine for the processes that run tests and commands. */
export const V8_FLAGS = [
  // The compiler makes much short-lived garbage.
  "--max-semi-space-size=64",
  // Every core is busy, so optimising in the background is not free. See src/node/tuning.ts.
  "--no-turbo-inlining",
];
