import { type Address, formatAddress, type PlayTarget } from "../../../worker/core/address.ts";
import { firstBounds, formatPrompt, narrow } from "../../../worker/core/games/number/rules.ts";
import type { GameName } from "../../../worker/core/games/registry.ts";
import type { Position } from "../../../worker/core/protocol.ts";
import { titleOf } from "../../../worker/core/titles.ts";
import { boardOf, textOf } from "../../games/boards.ts";
import type { SavedGame } from "../../saves/saved-game.ts";
import type { Text } from "../words.ts";
import { sharingWords } from "./words.ts";

interface Lines<G extends GameName> {
  /** What can be shown of each guess without helping anyone. */
  harmless(position: Position<G>): string[];
  whole(position: Position<G>, text: Text): string[];
}

const LINES: { [G in GameName]: Lines<G> } = {
  number: {
    // The clues of someone who halves spell the secret in binary.
    harmless: () => [],
    whole({ rules, history }, text) {
      let bounds = firstBounds(rules);
      return history.map((entry, turn) => {
        const prompt = formatPrompt(turn + 1, rules.tries, bounds);
        bounds = narrow(bounds, entry);
        const penalty = entry.outOfBounds ? `, ${text.number.outOfBoundsTag}` : "";
        return `${prompt} ${entry.guess} (${boardOf("number").clue(entry, text)}${penalty})`;
      });
    },
  },
  mastermind: {
    harmless: ({ rules, history }) =>
      history.map(
        ({ black, white }) =>
          "⚫".repeat(black) + "⚪".repeat(white) + "·".repeat(rules.pegs - black - white),
      ),
    whole: ({ history }, text) =>
      history.map(
        (entry, turn) => `${turn + 1}. ${text.said(entry.guess, boardOf("mastermind").clue(entry, text))}`,
      ),
  },
};

const linesOf = <G extends GameName>(game: G): Lines<G> => LINES[game];

/** Keeps the language and the coach, which are the teacher's choices, but not the theme. */
export function linkTo(target: PlayTarget, address: Address): string {
  return location.origin + formatAddress("/play", { ...address, target, theme: undefined });
}

function heading(target: PlayTarget, { view, isReplay, hints }: SavedGame, text: Text): string[] {
  const words = sharingWords[text.lang];
  const outcome = view.status === "won" ? words.found : view.gaveUp ? words.gaveUp : words.notFound;
  return [
    titleOf(target, view, text.lang),
    outcome(view.history.length),
    ...(hints > 0 ? [text.hintsUsed(hints)] : []),
    ...(isReplay ? [words.replayed] : []),
  ];
}

export function resultText(target: PlayTarget, game: SavedGame, link: string, text: Text): string {
  return [...heading(target, game, text), ...linesOf(game.view.game).harmless(game.view), link].join("\n");
}

export function transcriptText(target: PlayTarget, game: SavedGame, text: Text): string {
  const { view } = game;
  const reveal = textOf(view.game, text).reveal(view.secret ?? "");
  return [...heading(target, game, text), ...linesOf(view.game).whole(view, text), reveal].join("\n");
}
