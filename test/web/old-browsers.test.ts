import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import postcss from "postcss";
import { expect, test } from "vitest";
import { OLDEST_BROWSERS } from "../../web/oldest-browsers.ts";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A browser that lacks one of these skips it, and the page is only a little plainer. */
const FINISHING_TOUCHES = [
  "accent-color",
  "field-sizing",
  "forced-color-adjust",
  "print-color-adjust",
  "text-wrap",
];

const namesIn = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const FUNCTIONS = { ...css.types, ...css.types.color, ...css.types.gradient };

function isSupported({ __compat: { support } }) {
  return Object.entries(OLDEST_BROWSERS).every(([browser, oldest]) =>
    [support[browser]]
      .flat()
      .some(({ version_added, flags }) => !flags && Number(`${version_added}`.replace("≤", "")) <= oldest),
  );
}

/** What one rule or declaration uses, by name, with MDN's data on each. */
function featuresOf({ type, selector, name, params, prop, value }) {
  if (type === "rule") return namesIn(selector, /:([a-z-]+)/g).map((one) => [one, css.selectors[one]]);
  if (type === "atrule") {
    const rule = css["at-rules"][name];
    return [[name, rule], ...namesIn(params, /([<>])/g).map(() => ["range", rule.range_syntax])];
  }
  if (type !== "decl" || FINISHING_TOUCHES.includes(prop)) return [];
  return [
    [prop, css.properties[prop]],
    ...namesIn(value, /([a-z-]+)/g).map((word) => [`${prop}: ${word}`, css.properties[prop]?.[word]]),
    ...namesIn(value, /([a-z-]+)\(/g).map((one) => [one, FUNCTIONS[one]]),
    ...namesIn(value, /\d(cq[a-z]+|[a-z]+)/g).map((unit) => [
      unit,
      css.types.length[unit.startsWith("cq") ? "container_query_length_units" : unit],
    ]),
  ];
}

function tooNew({ nodes = [] }) {
  return nodes
    .filter(({ name }) => name !== "supports")
    .flatMap((node) => [
      ...featuresOf(node).flatMap(([name, feature]) => (!feature || isSupported(feature) ? [] : name)),
      ...tooNew(node),
    ]);
}

test("the lint finds each kind of feature that is too new", () => {
  const styles = `a:has(b) { width: 3cqw; color: color-mix(in srgb, red, blue); container-type: size }
    @media (width > 3em) { a { grid-template-columns: subgrid } }`;
  expect(tooNew(postcss.parse(styles))).toEqual(
    expect.arrayContaining([
      "has",
      "cqw",
      "color-mix",
      "container-type",
      "range",
      "grid-template-columns: subgrid",
    ]),
  );
});

test("the built styles use nothing that the oldest browsers lack", () => {
  const sheets = readdirSync("dist/web/assets").filter((file) => file.endsWith(".css"));
  expect(sheets.length).toBeGreaterThan(0);
  expect(sheets.flatMap((file) => tooNew(postcss.parse(readFileSync(`dist/web/assets/${file}`))))).toEqual(
    [],
  );
});
