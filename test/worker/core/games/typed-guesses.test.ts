import { describe, expect, test } from "vitest";
import { readCode } from "../../../../worker/core/games/mastermind/read-code.ts";
import { readWholeNumber } from "../../../../worker/core/games/number/read-number.ts";
import { excerpt } from "../../../../worker/core/refusal.ts";
import { setupOf } from "../../../support/setups.ts";

const { rules: nsi } = setupOf("mastermind", "nsi");
const read = (typed, rules = {}) => readCode(typed, { ...nsi, ...rules });

describe("a code", () => {
  test.each([
    ["a Python list", "['J', 'J', 'O', 'V']"],
    ["a Python tuple", "('J', 'J', 'O', 'V')"],
    ["a Python list of digits", "[1, 1, 2, 5]"],
    ["a NumPy array", "['J' 'J' 'O' 'V']"],
    ["Java's Arrays.toString", "[J, J, O, V]"],
    ["a Java initialiser", "{'J', 'J', 'O', 'V'};"],
    ["indented JSON", JSON.stringify(["jaune", "jaune", "orange", "vert"], null, 4)],
    ["straight quotes", '"JJOV"'],
    ["French quotes", "« JJOV »"],
    ["French quotes around each peg", "«\u00a0J\u00a0», «\u00a0J\u00a0», «\u00a0O\u00a0», «\u00a0V\u00a0»"],
    ["curly quotes", "“JJOV”"],
    ["backquotes", "`JJOV`"],
    ["a sentence", "JJOV."],
    ["a quoted exclamation", "« JJOV ! »…"],
    ["slashes, bars and dashes", "J/J | O – V"],
    ["text with invisible characters", "\u200eJJ\u00adOV\u200b"],
    ["Arabic digits", "١، ١، ٢، ٥"],
    ["English names", "yellow yellow orange green"],
    ["names in both languages", "['Yellow', 'jaune', 'ORANGE', 'green']"],
    ["a JSON integer", 1125],
    ["a list of untidy items", ["'J'", " J", "O\u200b", "green\n"]],
  ])("is read from %s", (_kind, typed) => {
    expect(read(typed)).toEqual({ ok: true, value: "JJOV" });
  });

  test.each([
    ["cyan red blue mauve", "CRBM"],
    ["grey gray fuchsia khaki", "GGFK"],
    ["[1, 2, 10, 9]", "JOKF"],
    [1209, "JOKF"],
    [1000, "JKKK"],
  ])("%j is %s with ten colours", (typed, code) => {
    expect(read(typed, { colors: 10 }).value).toBe(code);
  });

  test("10 alone is still two pegs", () => {
    expect(read("10", { pegs: 2, colors: 10 }).value).toBe("JK");
  });

  test("an integer that lost its leading zero is one peg short, since Kaki would only be a guess", () => {
    expect(read(125, { colors: 10 }).error).toEqual({ reason: "pegCount", needed: 4, found: 3 });
  });

  test.each(["vert", "Green", "« jaune »."])("%j alone is one peg", (typed) => {
    expect(read(typed).error).toEqual({ reason: "pegCount", needed: 4, found: 1 });
  });

  test.each([
    ["bleu", { reason: "unknownColour", typed: "bleu" }],
    ["['J', 'J', 'O', 'pink']", { reason: "unknownColour", typed: "pink" }],
    [1120, { reason: "unknownColour", typed: "0", allowed: [..."12345"] }],
  ])("%j names the colour that is not in the game", (typed, refusal) => {
    expect(read(typed).error).toMatchObject(refusal);
  });

  test.each([
    ["J0CV", "mixedCode"],
    ["YYOG", "unknownColour"],
    ["b'JOV'", "unknownColour"],
    ["J ? J O V", "unknownColour"],
    ["1.125", "unknownColour"],
    [["J", "J", "O", `V${" ".repeat(40)}X`], "unknownColour"],
    [-1125, "notCode"],
  ])("%j is in doubt, and stays refused as %s", (typed, reason) => {
    expect(read(typed, { colors: 10 }).error.reason).toBe(reason);
  });
});

describe("a number", () => {
  test.each([
    ...["42.", "42 !", "42,", "42…", "42。", '"42"', "« 42 ».", "(42)", "[42]", "(42,)"],
    ...["42\u200b", "\u202a42\u202c", "4\u20602", "42\ufe0f", "\u200f ٤٢", "٤٢"],
  ])("%j is 42", (typed) => {
    expect(readWholeNumber(typed)).toEqual({ ok: true, value: 42 });
  });

  test.each(["–3", "'-3'", "\u061c-٣."])("%j keeps its sign", (typed) => {
    expect(readWholeNumber(typed).value).toBe(-3);
  });

  test("is read in the decimal digits of every script that Intl can write", () => {
    const written = Intl.supportedValuesOf("numberingSystem")
      .map((numberingSystem) => (9876543210).toLocaleString("en", { numberingSystem, useGrouping: false }))
      .filter((text) => /^\p{Decimal_Number}+$/u.test(text));
    expect(written.length).toBeGreaterThan(60);
    for (const text of written) expect(readWholeNumber(text).value, text).toBe(9876543210);
  });

  test.each([
    ...["4.2", ".5", "1,000", "1,000.", "'.5'", "٤٫٢", "[4, 2]"].map((typed) => [typed, "decimalMark"]),
    ...["5²", "½", "<50", "42%", "4'2", "42-", "()"].map((typed) => [typed, "notWholeNumber"]),
    ["\u200b", "emptyNumber"],
  ])("%j is in doubt, and stays refused as %s", (typed, reason) => {
    expect(readWholeNumber(typed).error.reason).toBe(reason);
  });
});

describe("long input", () => {
  test("a text is refused by its length, whatever it holds", () => {
    const refusal = { reason: "tooLong", most: 200 };
    expect(read("J".repeat(32_000)).error).toEqual(refusal);
    expect(readWholeNumber("٤".repeat(201)).error).toEqual(refusal);
    expect(read("J".repeat(200)).error.reason).toBe("pegCount");
  });

  test("white space around a guess does not count", () => {
    expect(read("JJOV".padEnd(1000)).value).toBe("JJOV");
    expect(readWholeNumber("42".padStart(1000)).value).toBe(42);
  });

  test("a list is refused before any item is read", () => {
    const keysRead = new Set();
    const list = new Proxy(Array(8000).fill("J"), {
      get(target, key) {
        keysRead.add(key);
        return target[key];
      },
    });
    expect(read(list).error).toEqual({ reason: "pegCount", needed: 4, found: 8000 });
    expect(keysRead.has("0")).toBe(false);
  });

  test("is quoted back by its first 30 whole characters", () => {
    expect(excerpt("🟡".repeat(30))).toBe("🟡".repeat(30));
    expect(excerpt("🟡".repeat(8000))).toBe(`${"🟡".repeat(30)}…`);
  });
});
