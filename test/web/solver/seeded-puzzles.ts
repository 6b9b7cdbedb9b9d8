import { createHash } from "node:crypto";
import { viewOf } from "../../../worker/core/play.ts";
import { drawPuzzle } from "../../../worker/tokens/draw-puzzle.ts";
import { setupOf } from "../../support/setups.ts";

/** Puzzles as the server draws them, and the same ones on every run. */
export function seededPuzzles(preset, count) {
  return Promise.all(
    Array.from({ length: count }, async (_, seed) => {
      const bytesAt = async (step) => createHash("sha256").update(`${preset} ${seed} ${step}`).digest();
      const state = await drawPuzzle(setupOf("mastermind", preset), bytesAt);
      const { game, rules, history } = viewOf(state, "");
      return { position: { game, rules, history }, secret: state.secret };
    }),
  );
}
