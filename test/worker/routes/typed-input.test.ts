import { expect, test } from "vitest";
import { expectProblem, guess, ORIGIN, peek, post, send, start } from "../../support/worker-client.ts";

test.each([
  ["mastermind", "['J', 'J', 'O', 'V']", "JJOV"],
  ["mastermind", '"JJOV"', "JJOV"],
  ["mastermind", "« JJOV »", "JJOV"],
  ["mastermind", "JJOV.", "JJOV"],
  ["mastermind", "yellow yellow orange green", "JJOV"],
  ["mastermind", 1125, "JJOV"],
  ["number", "42.", 42],
  ["number", "42\u200b", 42],
  ["number", "٤٢", 42],
])("in %s, %j is %j, as a guess and as a secret", async (game, typed, value) => {
  const { challenge } = (await post("challenges", { game, secret: typed })).body;
  const view = await start({ challenge });
  expect(await peek(view)).toBe(value);
  expect(await guess(view, typed)).toMatchObject({ status: "won", history: [{ guess: value }] });
});

test.each([
  ["a lone colour", "mastermind", "vert", /4 pions\s; il y en a 1\./],
  ["a zero among letters", "mastermind", "J0CV", /mélange lettres et chiffres/],
  ["a long code", "mastermind", "J".repeat(32_000), /trop long\s: 200 caractères/],
  ["a long list", "mastermind", Array(8000).fill(7), /4 pions\s; il y en a 8000\./],
  ["a long number", "number", "x".repeat(32_000), /trop long\s: 200 caractères/],
  ["a decimal point", "number", "4.2", /ni virgule ni point/],
  ["a comma", "number", "1,000", /ni virgule ni point/],
  ["a power", "number", "5²", /5².* pas un nombre entier/],
])("%s is refused with its cause, as a guess and as a secret", async (_kind, game, typed, cause) => {
  const { token } = await start({ game });
  const asGuess = await post("guess", { token, guess: typed });
  const asSecret = await post("challenges", { game, secret: typed });
  expect(expectProblem(asGuess, 422, "invalid_guess").detail).toMatch(cause);
  expect(expectProblem(asSecret, 422, "invalid_secret").detail).toMatch(cause);
});

test.each([
  ["?game=number&mode=reverse&daily=today", 200],
  ["?game=number&mode=reverse&daily=nope", 404],
  ["?screen=statistic", 404],
])("a link unfurls only if its values are good: %s gives %i", async (query, status) => {
  const url = encodeURIComponent(`${ORIGIN}/play${query}`);
  expect((await send(`/oembed?url=${url}`)).status).toBe(status);
});
