import { type Question, TASKS } from "./tasks.ts";

addEventListener("message", ({ data: { task, position } }: MessageEvent<Question>) => {
  postMessage({ answer: TASKS[task](position, (progress) => postMessage({ progress })) });
});
