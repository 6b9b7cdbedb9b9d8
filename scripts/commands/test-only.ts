import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { findPrograms } from "../programs.ts";
import { runTests, stop } from "../tools.ts";

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map(
    (name) => `${folder}/${name.replaceAll("\\", "/")}`,
  );

function isBuildStale(): boolean {
  const builtAt = existsSync("dist/node/main.js") ? statSync("dist/node/main.js").mtimeMs : 0;
  return ["web", "worker"].flatMap(filesIn).some((file) => statSync(file).mtimeMs > builtAt);
}

const name = process.argv.slice(3).join(" ");
if (!name) stop("Give a part of a test file's path, or of a test's title: npm run test:only \"save-policy\"");

const testFiles = filesIn("test").filter((file) => file.endsWith(".test.ts"));
const byPath = testFiles.filter((file) => file.includes(name));
const files =
  byPath.length > 0 ? byPath : testFiles.filter((file) => readFileSync(file, "utf8").includes(name));
if (files.length === 0) stop(`No test has "${name}" in its path or its title.`);

if (files.some((file) => file.startsWith("test/end-to-end/programs/"))) findPrograms();
// Unit tests read the source. The others would pass or fail on an older page.
if (files.some((file) => !/^test\/(web\/\w+\/|worker\/core\/|layers)/.test(file)) && isBuildStale()) {
  const { buildCommand, buildPage } = await import("../build.ts");
  await buildPage();
  await buildCommand();
}
const titleFilter = `--testNamePattern=${name.replace(/\W/g, "\\$&")}`;
runTests(...files, ...(byPath.length > 0 ? [] : [titleFilter]));
