import fc from "fast-check";
import { expect, test } from "vitest";
import { splitKeys, warningsAbout } from "../../../worker/tokens/key-list.ts";
import { OTHER_KEY as NEW, TEST_KEY as OLD } from "../../support/keys.ts";

test.each([
  [`"${OLD}"`, "quotes"],
  [`'${OLD}'`, "quotes"],
  [`«\u00a0${OLD}\u00a0»`, "quotes"],
  [`${NEW} ${OLD}`, "a space"],
  [`${NEW}\t${OLD}`, "a space"],
  [`${NEW}\u00a0${OLD}`, "a space"],
  [`${NEW};${OLD}`, '";"'],
  [`GAME_KEYS=${OLD}`, '"GAME_KEYS="'],
  [`export GAME_KEYS="${OLD}"`, '"GAME_KEYS="'],
  ["# The keys of the school's site", "a comment"],
  [`${OLD} # since June`, "a comment"],
  [`\u001b[200~${OLD}\u001b[201~`, "control characters"],
  [`${NEW}\r${OLD}`, "control characters"],
  [`${OLD}\u200b`, "control characters"],
  [[...OLD].join("\0"), "control characters"],
])("%j is still one key, with a warning of %s that does not show it", (pasted, cause) => {
  const list = `${NEW}\n${pasted}`;
  expect(splitKeys(list)).toEqual([NEW, pasted]);
  const warnings = warningsAbout(list, "the file");
  expect(warnings).toEqual([expect.stringContaining("key 2 in the file")]);
  expect(warnings[0]).toContain(cause);
  expect(warnings[0]).not.toContain(OLD);
});

test("no list of random keys gets a warning", () => {
  const key = fc
    .tuple(fc.uint8Array({ minLength: 32 }), fc.constantFrom("hex", "base64", "base64url"))
    .map(([bytes, encoding]) => Buffer.from(bytes).toString(encoding));
  fc.assert(
    fc.property(fc.array(key), fc.constantFrom(",", ", ", "\n", "\r\n"), (keys, separator) => {
      expect(warningsAbout(keys.join(separator), "GAME_KEYS")).toEqual([]);
    }),
  );
});
