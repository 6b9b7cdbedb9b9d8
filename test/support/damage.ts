import fc from "fast-check";

/** Any JSON value, with the names that trip up careless look-ups. */
export const anyJson = fc.oneof(
  fc.jsonValue({ maxDepth: 2, stringUnit: "binary" }),
  fc.constantFrom(
    "constructor",
    "__proto__",
    "number",
    "JJOV",
    "2025-01-01",
    1e21,
    -1,
    0.5,
    4,
    true,
    null,
    [],
    {},
  ),
);

function pathsIn(value) {
  const inner = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return inner.flatMap(([key, child]) => [[key], ...pathsIn(child).map((path) => [key, ...path])]);
}

/** A sound value with one part, at any depth, replaced by anything or removed. */
export function damaged(sound) {
  return fc
    .tuple(fc.constantFrom(...pathsIn(sound)), fc.option(anyJson, { nil: undefined }))
    .map(([path, junk]) => {
      const copy = structuredClone(sound);
      path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = junk;
      return JSON.parse(JSON.stringify(copy));
    });
}
