import { type Question, solve } from "./tasks.ts";

addEventListener("message", ({ data }: MessageEvent<Question>) =>
  solve(data, (report) => postMessage(report)),
);
