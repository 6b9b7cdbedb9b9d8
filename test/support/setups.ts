import fc from "fast-check";
import { gameNamed } from "../../worker/core/games/registry.ts";
import { readSetup } from "../../worker/core/setup.ts";

export const setupOf = (game, preset?, rules?) => readSetup({ game, preset, rules }).value;

export function allSecrets({ game, rules }) {
  const { countSecrets, secretAt } = gameNamed(game);
  return Array.from({ length: countSecrets(rules) }, (_, index) => secretAt(index, rules));
}

const tries = fc.option(fc.integer({ min: 1, max: 1000 }));
const end = fc.integer({ min: -1e9, max: 1e9 });
const numberRules = fc.record({ min: end, max: end, tries, hotCold: fc.boolean() });
const codeRules = fc.record({
  pegs: fc.integer({ min: 2, max: 6 }),
  colors: fc.integer({ min: 2, max: 10 }),
  tries,
  repeats: fc.boolean(),
});

export const anySetup = fc
  .oneof(
    numberRules.map((rules) => setupOf("number", undefined, rules)),
    codeRules.map((rules) => setupOf("mastermind", undefined, rules)),
  )
  .filter(Boolean);

export const anySetupWithSecret = anySetup.chain((setup) => {
  const { countSecrets, secretAt } = gameNamed(setup.game);
  return fc
    .integer({ min: 0, max: countSecrets(setup.rules) - 1 })
    .map((index) => ({ setup, index, secret: secretAt(index, setup.rules) }));
});
