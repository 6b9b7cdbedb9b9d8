import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CHECKER_FILES } from "../../scripts/checker-files.ts";

const PUPILS = 30;
const TARGET = 100;

function millisecondsToRun(program, args) {
  const began = performance.now();
  const { stdout } = spawnSync(program, args, { encoding: "utf8" });
  return { milliseconds: performance.now() - began, stdout };
}

/** Checks a class's hand-ins, of which one loops for ever, and compares with starting Python to do nothing. */
export function checkerCost() {
  // The interpreter itself, since a launcher such as pyenv's would make a bare start look slow.
  const python = execFileSync(process.env.PYTHON ?? "python3", ["-c", "import sys; print(sys.executable)"])
    .toString()
    .trim();
  const bareStarts = () =>
    Array.from({ length: 15 }, () => millisecondsToRun(python, ["-c", ""]).milliseconds);
  const root = mkdtempSync(join(tmpdir(), "mystere-bench-"));
  try {
    const checker = join(root, "verifier.py");
    writeFileSync(checker, CHECKER_FILES["verifier.py"]());
    for (const exercise of ["bornes", "code"]) {
      const samples = readdirSync(`test/hand-ins/${exercise}`);
      const folder = join(root, exercise);
      mkdirSync(folder);
      writeFileSync(join(folder, "0.py"), "input()\nwhile True:\n    pass\n");
      for (let pupil = 1; pupil < PUPILS; pupil++) {
        const sample = readFileSync(`test/hand-ins/${exercise}/${samples[pupil % samples.length]}`);
        writeFileSync(join(folder, `${pupil}.py`), sample);
      }

      const before = bareStarts();
      const { milliseconds, stdout } = millisecondsToRun(python, [checker, exercise, folder]);
      const starts = [...before, ...bareStarts()].sort((a, b) => a - b);
      const bare = starts[starts.length / 2];
      const rows = stdout.match(/^\d+ +(juste|à )/gm)?.length;
      if (rows !== PUPILS) throw new Error(`The checker gave ${rows} rows:\n${stdout}`);
      const each = milliseconds / PUPILS;
      console.log(
        `${exercise}: ${Math.round(each)} ms a program, ${Math.round(each / bare)} times ` +
          `a bare start of ${bare.toFixed(1)} ms (target: under ${TARGET})`,
      );
      if (each / bare >= TARGET) process.exitCode = 1;
    }
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
