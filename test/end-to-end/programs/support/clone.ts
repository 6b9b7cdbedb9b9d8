import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { copyOfProject } from "../../../support/project-copy.ts";
import { scratchFolder } from "../../../support/scratch.ts";

const IN_TERMINAL = "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";

/** Without these, wrangler calls home. */
export const QUIET_WRANGLER = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

/** A teacher's clone. It inherits nothing that says "CI", and no login of whoever runs the tests. */
export function cloneFor(cloudflare, savedKeys = undefined) {
  const cwd = copyOfProject();
  const keyFile = join(cwd, ".keys/production.key");
  const ownEnv = {
    PATH: process.env.PATH,
    HOME: scratchFolder(),
    NO_COLOR: "1",
    npm_config_update_notifier: "false",
    npm_config_progress: "false",
  };
  if (savedKeys) {
    mkdirSync(dirname(keyFile));
    writeFileSync(keyFile, savedKeys);
  }

  /** With `answers`, it runs in a terminal, and types each at the question that holds its key, in order. */
  async function runCommand(words, { env = {}, answers = undefined } = {}) {
    const [program, ...args] = [
      ...(answers ? [process.env.PYTHON, "-c", IN_TERMINAL] : []),
      ...words.split(" "),
    ];
    const child = spawn(program, args, { cwd, env: { ...ownEnv, ...cloudflare.env, ...env } });
    onTestFinished(() => void child.kill());
    const toAnswer = Object.entries(answers ?? {});
    let [output, answeredUpTo] = ["", 0];
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (chunk) => {
        output += chunk;
        if (toAnswer.length === 0 || !output.includes(toAnswer[0][0], answeredUpTo)) return;
        answeredUpTo = output.length;
        child.stdin.write(toAnswer.shift()[1]);
      });
    }
    const [status] = await once(child, "close");
    return { status, output };
  }

  return {
    cwd,
    npmRun: (words, options = {}) => runCommand(`npm run ${words}`, options),
    wrangler: (words) => runCommand(`npx wrangler ${words}`, { env: QUIET_WRANGLER }),
    savedKeys: () => (existsSync(keyFile) ? readFileSync(keyFile, "utf8").trim() : undefined),
  };
}

/** An environment in which wrangler runs this line as soon as it starts on a command that has this word. */
export function whenWranglerStarts(word, line) {
  const file = join(scratchFolder(), "preload.cjs");
  const isThatCommand = `/wrangler-dist/.test(process.argv[1]) && process.argv.includes("${word}")`;
  writeFileSync(file, `if (${isThatCommand}) { ${line} }`);
  return { NODE_OPTIONS: `--require "${file}"` };
}
export const IS_KILLED = 'process.kill(process.pid, "SIGKILL")';

/** Matches what `npmRun` gives, and shows the whole output when it does not. */
export const ended = (status, words) => ({ status, output: expect.stringContaining(words) });
