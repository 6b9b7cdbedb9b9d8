import { afterEach, expect, test } from "vitest";
import { setLanguage } from "../../../web/text/language.ts";
import { formatAddress, readAddress } from "../../../worker/core/address.ts";
import * as english from "../../../worker/core/messages/en.ts";
import { sentenceFor } from "../../../worker/core/messages/explain.ts";
import * as french from "../../../worker/core/messages/fr.ts";
import { allSecrets, setupOf } from "../../support/setups.ts";
import { positionOf } from "../solver/positions.ts";

// The games' words come with their boards, whose modules ask whether they are in a frame as they load.
Object.assign(globalThis, { window: {}, location: { pathname: "/" } });
const { kitOf } = await import("../../../web/games/kits.ts");
const { presetOptions } = await import("../../../web/games/rules-form.tsx");
const { words: puzzleWords } = await import("../../../web/games/mastermind/puzzle/words.ts");

const code = kitOf("mastermind");
const plain = (text) => text.replace(/\s/g, " ");
afterEach(() => setLanguage("fr"));

test.each([
  ["fr", "JVGK"],
  ["en", "1580"],
])("in %s, every code reads back as it is spelled", (lang, spelled) => {
  setLanguage(lang);
  expect(code.spell("JVGK")).toBe(spelled);
  const setup = setupOf("mastermind", undefined, { pegs: 2, colors: 10 });
  for (const secret of allSecrets(setup))
    expect(code.readSecret(code.spell(secret), setup.rules)).toEqual({ ok: true, value: secret });
});

test.each([
  [
    "RGBO",
    "Type a colour’s digit, not “R”: 1 = yellow, 2 = orange, 3 = cyan, 4 = red, 5 = green, 6 = blue, 7 = mauve, 8 = grey.",
  ],
  ["1 2 3 g", "Type a colour’s digit, not “g”"],
  ["red blue khaki cyan", "Type a colour’s digit, not “khaki”"],
  ["12?3", "Type a colour’s digit, not “?”"],
  ["1239", "Choose from 1, 2, 3, 4, 5, 6, 7, 8."],
  ["1255", "Green is repeated"],
])("in English, %s is refused with no French letter", (typed, sentence) => {
  setLanguage("en");
  const { rules } = setupOf("mastermind", undefined, { colors: 8, repeats: false });
  expect(plain(sentenceFor(code.readSecret(typed, rules).error, "en"))).toContain(sentence);
});

test("in English, whole names are read, and no sentence spells a colour with a letter", () => {
  setLanguage("en");
  const setup = setupOf("mastermind", "super");
  expect(code.readSecret("green grey red red blue", setup.rules).value).toBe("VGRRB");
  const { rules, secretHelp, thinkOf, reveal } = code.words();
  const said = [
    ...[rules, secretHelp, thinkOf].flatMap((say) => say(setup.rules)),
    ...code.wholeLines(positionOf(setup, "JOCRV", ["VGRRB"])),
    reveal("JOCRV"),
    puzzleWords().blunt(["JOCR", "JOCV"]),
    ...code.lesson().steps.flatMap(({ before, after }) => [before, after]),
    ...code.lesson().riddle.nudges,
  ].join(" ");
  expect(plain(said)).toMatch(/5 = green.*1\. 58446 .*was 12345.*\(1234, 1235\)/);
  expect(said).not.toMatch(/\b[JOCRVBMG]+\b/);
});

test.each([
  ["", "en", "en", "/?lang=en"],
  ["?lang=de", "en", "en", "/?lang=en"],
  ["?lang=FR", "en", "fr", "/?lang=fr"],
  ["?lang=en", "fr", "en", "/?lang=en"],
  ["?lang=fr", "fr", "fr", "/"],
])("%j, on a device that chose %s, is in %s and stays so", (query, usual, lang, path) => {
  const address = readAddress(query, "2026-12-01", usual);
  expect([address.lang, formatAddress("/", address, usual)]).toEqual([lang, path]);
});

test("teachers are told which level has the rules of the NSI exercise", () => {
  expect(presetOptions("mastermind").filter(([, name]) => name.includes("NSI"))).toEqual([
    ["nsi", "Découverte, règles de l’exercice de NSI (4 pions, 5 couleurs, 12 essais)"],
  ]);
});

test("French takes the plural from two, and English for all but one", () => {
  const amounts = [0, 1, 1.5, 2];
  expect(amounts.map((amount) => plain(french.count(amount, "essai")))).toEqual([
    "0 essai",
    "1 essai",
    "1,5 essai",
    "2 essais",
  ]);
  expect(amounts.map((amount) => english.count(amount, "try", "tries"))).toEqual([
    "0 tries",
    "1 try",
    "1.5 tries",
    "2 tries",
  ]);
});
