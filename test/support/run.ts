import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";

/** Never throws, and never blocks the servers that the test itself runs. */
export function run(program, args, options = {}) {
  return new Promise((resolve) => {
    execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export const shellBlocksIn = (file) =>
  [...readFileSync(file, "utf8").matchAll(/```sh\n(.*?)```/gs)].map((match) => match[1]);
