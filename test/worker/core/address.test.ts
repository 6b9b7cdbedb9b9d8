import fc from "fast-check";
import { expect, test } from "vitest";
import { formatAddress, formatTarget, readAddress as readAddressOn } from "../../../worker/core/address.ts";
import { anySetup, setupOf } from "../../support/setups.ts";

const readAddress = (query) => readAddressOn(query, "2026-12-25");

test.each([
  "?game=number&preset=difficile",
  "?game=number&amp;preset=Difficile.",
  "?GAME=Number&amp;amp;Preset=difficile).",
  "?game=number&#038;preset=difficile",
  "?game=number&#x26;preset=difficile",
  "?game=num%0Aber&%20preset=difficile%C2%A0%C2%BB",
  "?game=number&preset=difficile.&fbclid=x&utm_source=y#top",
  "?game=number&preset=difficile&game=NUMBER",
  "?game=number&max=99&tries=5",
  "?game=number&%E2%80%8Bpreset=diffi%C2%ADcile.%E2%80%8E",
  "?game=number&max=٩٩&tries=5",
  "?game=number&preset=difficile&screen=robot",
])("%s is the difficile game", (query) => {
  expect(readAddress(query).target).toEqual({ kind: "ordinary", setup: setupOf("number", "difficile") });
});

test("any rule is a parameter", () => {
  const { rules } = readAddress("?game=number&preset=facile&min=-5&HOTCOLD=True&tries=none").target.setup;
  expect(rules).toEqual({ min: -5, max: 19, tries: null, hotCold: true });
});

test.each([
  ["?game=chess", "game"],
  ["?preset=facile", "game"],
  ["?game=number&preset=diffi", "preset"],
  ["?game=number&preset=", "preset"],
  ["?game=number&preset=facile&preset=normal", "preset"],
  ["?game=number&max=5.5", "max"],
  ["?game=number&tries=", "tries"],
  ["?game=number&pegs=4", "pegs"],
  ["?game=number&daily=2026-12-26", "daily"],
  ["?game=number&daily=2026-02-29", "daily"],
  ["?game=number&mode=revers", "mode"],
  ["?game=number&coach=of", "coach"],
  ["?screen=statistic", "screen"],
  ["?screen=share&screen=nope", "screen"],
  ["?game=number&mode=reverse&daily=nope", "daily"],
  ["?game=number&mode=reverse&daily=2026-12-26", "daily"],
])("%s leads to the menu and names %s", (query, field) => {
  expect(readAddress(query).target).toMatchObject({ kind: "menu", refusal: { field } });
});

test.each("game preset daily mode coach screen min max tries hotCold pegs colors repeats".split(" "))(
  "a bad %s is named, whatever else the address holds",
  (field) => {
    const game = ["pegs", "colors", "repeats"].includes(field) ? "mastermind" : "number";
    for (const others of [
      { game },
      { game, mode: "reverse" },
      { game, daily: "today" },
      { game, screen: "share" },
      { game, challenge: "a.b" },
      { challenge: "a.b" },
    ]) {
      const query = `?${new URLSearchParams({ ...others, [field]: "nope" })}`;
      expect(readAddress(query).target, query).toMatchObject({
        kind: "menu",
        refusal: { field, typed: "nope" },
      });
    }
  },
);

test.each([
  ["?challenge=a.b&game=number&preset=facile&mode=reverse&screen=share", "challenge"],
  ["?challenge=a.b&preset=super&max=50&daily=today", "challenge"],
  ["?game=number&mode=REVERSE&daily=today", "reverse"],
  ["?screen=Statistics&coach=off&lang=de&theme=pink", "screen"],
])("%s holds only usable values, and leads to a %s", (query, kind) => {
  expect(readAddress(query).target.kind).toBe(kind);
});

test("a bad theme falls back, and unknown parameters leave the menu alone", () => {
  expect(readAddress("?theme=DARK").theme).toBe("dark");
  expect(readAddress("?theme=pink&gclid=1")).toEqual(readAddress(""));
});

test("every setup survives its own address", () => {
  fc.assert(
    fc.property(anySetup, (setup) => {
      const target = { kind: "ordinary", setup };
      expect(readAddress(formatTarget(target)).target).toEqual(target);
    }),
  );
});

test("a daily is today's or an earlier day's", () => {
  expect(readAddress("?game=number&daily=TODAY.").target).toMatchObject({ kind: "daily", date: "today" });
  expect(readAddress("?game=number&daily=2024-02-29").target).toMatchObject({
    kind: "daily",
    date: "2024-02-29",
  });
});

test.each(["aB-_.cD.eQ.", "aB-_.cD.eQ)", "aB-%0D%0A_.cD.eQ", "aB-_.c D.eQ).&lang=de"])(
  "challenge=%s keeps its case",
  (text) => {
    expect(readAddress(`?CHALLENGE=${text}`)).toMatchObject({
      target: { challenge: "aB-_.cD.eQ" },
      lang: "fr",
    });
  },
);

test.each([
  ["?mode=puzzle", "game=mastermind&preset=nsi&mode=puzzle"],
  ["?MODE=Puzzle.&colors=6&tries=10", "game=mastermind&preset=classique&mode=puzzle"],
  ["?daily=today&mode=puzzle&game=mastermind", "game=mastermind&preset=nsi&mode=puzzle&daily=today"],
  ["?daily=2026-12-01&game=mastermind", "game=mastermind&preset=nsi&daily=2026-12-01"],
  ["?classcode=k7p-4qx.&game=number&screen=join&round=3", "classCode=K7P4QX"],
  ["?screen=join", "screen=join"],
  ["?SCREEN=Mastermind.", "screen=mastermind"],
  ["?screen=mastermind&game=number", "game=number&preset=classique"],
  ["?Level=Facile&mode=puzzle", "game=mastermind&preset=nsi&mode=puzzle&level=facile"],
  ["?exercise=Code-Listes&screen=referee", "screen=referee&exercise=code-listes"],
  [
    "?screen=referee&exercise=code&Couleurs=r,v,b+j-o/n.&essais=010",
    "screen=referee&exercise=code&couleurs=RVBJON&essais=10",
  ],
  ["?screen=referee&exercise=code&couleurs=jocrv&essais=12", "screen=referee&exercise=code"],
  ["?screen=referee&exercise=code-listes&couleurs=0123", "screen=referee&exercise=code-listes&couleurs=0123"],
  ["?screen=referee&exercise=bornes&essais=10", "screen=referee&exercise=bornes"],
  ["?screen=join&couleurs=x&essais=x", "screen=join"],
  ["?screen=join&exercise=4", "screen=join"],
  ["?game=number&level=3", "game=number&preset=classique"],
])("%s has the one spelling %s", (query, spelling) => {
  const { target } = readAddress(query);
  expect(formatTarget(target)).toBe(spelling);
  expect(readAddress(spelling).target).toStrictEqual(target);
});

test("a puzzle is a fresh game or a daily, with its preset's own rules", () => {
  const puzzle = { setup: setupOf("mastermind"), isPuzzle: true };
  expect(readAddress("?mode=puzzle").target).toEqual({ kind: "ordinary", ...puzzle });
  expect(readAddress("?mode=puzzle&daily=today").target).toEqual({ kind: "daily", date: "today", ...puzzle });
});

test.each(["game=number", "preset=super", "tries=3", "repeats=false&daily=today"])(
  "there is no puzzle with %s, and the menu says so",
  (rules) => {
    expect(readAddress(`?mode=puzzle&${rules}`).target).toEqual({
      kind: "menu",
      refusal: { reason: "noPuzzle", field: "mode", allowed: ["mastermind (nsi, classique)"] },
    });
  },
);

test.each([
  ["level=expert", "notChoice"],
  ["level=facile&daily=today", "levelOfDaily"],
])("a puzzle with %s leads to the menu, with its cause", (query, reason) => {
  expect(readAddress(`?mode=puzzle&${query}`).target).toMatchObject({ refusal: { reason, field: "level" } });
});

test.each([
  ["couleurs", "RVB", { reason: "colourCount", found: 3 }],
  ["couleurs", "", { reason: "colourCount", found: 0 }],
  ["couleurs", "ABCDEFGHIJK", { reason: "colourCount", found: 11 }],
  ["couleurs", "RVBJr", { reason: "colourTwice", typed: "R" }],
  ["couleurs", "RVBÉ", { reason: "notColourSign", typed: "É" }],
  ["couleurs", "RVBJ$(id)", { reason: "notColourSign", typed: "$" }],
  ["essais", "2", { reason: "outOfRange", least: 3, most: 30 }],
  ["essais", "31", { reason: "outOfRange" }],
  ["essais", "10;ls", { reason: "outOfRange", typed: "10;ls" }],
])("an exercise with %s=%s leads to the menu, with its cause", (field, value, refusal) => {
  const query = `?screen=referee&exercise=code&${field}=${encodeURIComponent(value)}`;
  expect(readAddress(query).target).toMatchObject({ kind: "menu", refusal: { ...refusal, field } });
});

test("a class code brings its rules, and each round has its own key in storage", () => {
  const { target } = readAddress("?classCode=K7P4QX");
  expect(target).toEqual({ kind: "rounds", classCode: "K7P4QX", setup: setupOf("mastermind") });
  expect(formatTarget({ ...target, kind: "round", round: 2 })).toBe("classCode=K7P4QX&round=2");
});

test.each([
  ["k7p-4qz", "k7p-4qz"],
  ["", ""],
  ["K".repeat(5000), `${"K".repeat(30)}…`],
])("bad class code %# opens the form, with what was typed", (sent, typed) => {
  const { target } = readAddress(`?classCode=${sent}`);
  expect(target).toEqual({ kind: "screen", screen: "join", typed });
  expect(formatTarget(target)).toBe(`classCode=${encodeURIComponent(typed)}`);
});

test.each([
  ["", { kind: "menu" }],
  ["screen=number", { kind: "menu", game: "number" }],
  ["screen=mastermind", { kind: "menu", game: "mastermind" }],
])("the address %j is the home page, or a game's list of levels", (query, target) => {
  expect(readAddress(`?${query}`).target).toStrictEqual(target);
  expect(formatTarget(target)).toBe(query);
});

const CHALLENGE = { kind: "challenge", challenge: "a.b" };

test.each([
  ["score=1", 1],
  ["score=1000", 1000],
  ["score=lost", 0],
  ["amp;SCORE=Lost.", 0],
  ["score=12).", 12],
])("%s is a score to beat of %i", (parameter, scoreToBeat) => {
  expect(readAddress(`?challenge=a.b&${parameter}`)).toMatchObject({ target: CHALLENGE, scoreToBeat });
});

test.each(["", "0", "-3", "04", "2.5", "1e2", "0x10", "1001", "9".repeat(400), "won", "<b>4"])(
  "bad score %# is ignored, and the game opens",
  (score) => {
    const { target, scoreToBeat } = readAddress(`?challenge=a.b&score=${encodeURIComponent(score)}`);
    expect([target, scoreToBeat]).toEqual([CHALLENGE, undefined]);
  },
);

test.each([
  [4, "/play?challenge=a.b&score=4"],
  [0, "/play?challenge=a.b&score=lost"],
  [undefined, "/play?challenge=a.b"],
])("a score of %j travels as %s", (scoreToBeat, link) => {
  expect(formatAddress("/play", { target: CHALLENGE, lang: "fr", hasCoach: true, scoreToBeat })).toBe(link);
});
