import fc from "fast-check";

fc.configureGlobal({ seed: 1225, numRuns: 300 });
