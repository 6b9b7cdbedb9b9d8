import { spawnSync } from "node:child_process";
import { stop } from "./tools.ts";

/** For each program, the variable that may name it, and the commands that it usually goes by. */
const PROGRAMS = {
  FIREFOX: ["firefox-esr", "firefox"],
  WEBKIT_DRIVER: ["WebKitWebDriver"],
  XVFB_RUN: ["xvfb-run"],
  PYTHON: ["python3", "python"],
  JAVA: ["java"],
  CURL: ["curl"],
  GIT: ["git"],
};

/** Sets each variable for the tests, or stops at a program that is missing. */
export function findPrograms(): void {
  for (const [variable, usual] of Object.entries(PROGRAMS)) {
    const chosen = process.env[variable];
    const commands = chosen ? [chosen] : usual;
    const found = commands.find((command) => spawnSync(command, ["--help"]).status === 0);
    process.env[variable] =
      found ?? stop(`Cannot run ${commands.join(" or ")}. Install it, or set ${variable}.`);
  }
}
