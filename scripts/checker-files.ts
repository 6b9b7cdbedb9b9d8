import { readdirSync, readFileSync } from "node:fs";

const STARTERS = "web/checker/starters";

/** What pupils download, by address. The checkers are written as several files, and a pupil gets one. */
export const CHECKER_FILES: Record<string, () => string> = {
  "verifier.py": joinPython,
  "Verifier.java": joinJava,
  ...Object.fromEntries(
    readdirSync(STARTERS, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => [`depart/${name}`, () => readFileSync(`${STARTERS}/${name}`, "utf8")]),
  ),
};

function readSources(folder: string, extension: string): Map<string, string> {
  const names = readdirSync(folder).filter((name) => name.endsWith(extension));
  return new Map(
    names.sort().map((name) => [name.replace(extension, ""), readFileSync(`${folder}/${name}`, "utf8")]),
  );
}

const unique = (lines: string[]): string => [...new Set(lines)].sort().join("\n");

const PYTHON_IMPORT = /^(?:import (\S+)|from (\S+) import (\([^)]*\)|.*))\n/gm;
const DOCSTRING = /^"""(.*?)"""\n/s;

/** Only the first docstring of a file is one. */
const withComment = (source: string): string =>
  source.replace(DOCSTRING, (_, text: string) => `${text.trim().replace(/^/gm, "# ").replace(/ $/gm, "")}\n`);

/**
 * Each module comes after those that it imports, and all share one namespace. They are held in a string,
 * so that a Python too old to read them still runs the preamble, which tells its user so.
 */
function joinPython(): string {
  const modules = readSources("web/checker/python", ".py");
  const wholeImports: string[] = [];
  const namesFrom = new Map<string, string[]>();
  const bodies = new Map<string, string>();
  function add(name: string): void {
    const source = modules.get(name);
    if (source === undefined || bodies.has(name)) return;
    for (const [, whole, from = "", names = ""] of source.matchAll(PYTHON_IMPORT)) {
      if (modules.has(from)) add(from);
      else if (whole) wholeImports.push(`import ${whole}`);
      else namesFrom.set(from, [...(namesFrom.get(from) ?? []), ...(names.match(/\w+/g) ?? [])]);
    }
    const body = source.replace(PYTHON_IMPORT, "").replace(/\n{4,}/g, "\n\n\n");
    bodies.set(name, body);
  }
  add("main");
  const main = bodies.get("main") ?? "";
  const [usage = ""] = DOCSTRING.exec(main) ?? [];
  bodies.set("main", main.replace(usage, ""));
  // `from __future__` must come first, and sorts first.
  const [future, ...fromImports] = [...namesFrom]
    .map(([from, names]) => `from ${from} import ${[...new Set(names)].sort().join(", ")}`)
    .sort();
  const preamble = withComment(modules.get("preamble") ?? "");
  const imports = [`${future}\n`, unique(wholeImports), ...fromImports].join("\n");
  const code = [imports, ...[...bodies.values()].map((body) => withComment(body).trim())].join("\n\n\n");
  return `# coding: utf-8\n${usage}\n${preamble}\nexec(r'''\n${code}\n''')\n`;
}

const JAVA_IMPORT = /^import .*\n/gm;

/** `java Verifier.java` starts the first class of the file. */
function joinJava(): string {
  const classes = readSources("web/checker/java", ".java");
  const main = classes.get("Verifier") ?? "";
  const sources = [main, ...[...classes.values()].filter((source) => source !== main)];
  const imports = sources.flatMap((source) => source.match(JAVA_IMPORT) ?? []).map((line) => line.trim());
  const bodies = sources.map((source) => source.replace(JAVA_IMPORT, "").trim());
  return `${unique(imports)}\n\n${bodies.join("\n\n")}\n`.replace(/[^\n -~]/g, escapeForJava);
}

/** On Windows, Java 17 and older do not read sources as UTF-8. */
const escapeForJava = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
