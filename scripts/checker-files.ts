import { readdirSync, readFileSync } from "node:fs";

/** The checkers are written as several files, and a pupil gets one. */
export const CHECKER_FILES: Record<string, () => string> = {
  "verifier.py": joinPython,
  "Verifier.java": joinJava,
};

function readSources(folder: string, extension: string): Map<string, string> {
  const names = readdirSync(folder).filter((name) => name.endsWith(extension));
  return new Map(
    names.sort().map((name) => [name.replace(extension, ""), readFileSync(`${folder}/${name}`, "utf8")]),
  );
}

const unique = (lines: string[]): string => [...new Set(lines)].sort().join("\n");

const PYTHON_IMPORT = /^(?:import (\S+)|from (\S+) import (?:\([^)]*\)|.*))\n/gm;
const DOCSTRING = /^""".*?"""\n/s;

/** Each module comes after those that it imports, and all share one namespace. */
function joinPython(): string {
  const modules = readSources("web/checker/python", ".py");
  const imports: string[] = [];
  const bodies = new Map<string, string>();
  function add(name: string): void {
    const source = modules.get(name);
    if (source === undefined || bodies.has(name)) return;
    for (const [line, whole, from = whole ?? ""] of source.matchAll(PYTHON_IMPORT)) {
      if (modules.has(from)) add(from);
      else imports.push(line.trim());
    }
    bodies.set(
      name,
      source
        .replace(PYTHON_IMPORT, "")
        .replace(/\n{4,}/g, "\n\n\n")
        .trim(),
    );
  }
  add("main");
  const main = bodies.get("main") ?? "";
  const [usage = ""] = DOCSTRING.exec(main) ?? [];
  bodies.set("main", main.replace(usage, "").trim());
  // `from __future__` must come first, and sorts first.
  return `${usage}\n${unique(imports)}\n\n\n${[...bodies.values()].join("\n\n\n")}\n`;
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
