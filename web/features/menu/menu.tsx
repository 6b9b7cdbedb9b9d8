import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { GAME_NAMES, type GameName, gameNamed } from "../../../worker/core/games/registry.ts";
import { explain } from "../../../worker/core/messages/explain.ts";
import type { Refusal } from "../../../worker/core/refusal.ts";
import { defaultSetup } from "../../../worker/core/setup.ts";
import { levelOf, nameOf } from "../../../worker/core/titles.ts";
import { announceReady } from "../../browser/host.ts";
import { textOf } from "../../games/boards.ts";
import { Code, Keys } from "../../games/mastermind/pegs.tsx";
import { useText } from "../../text/language.ts";
import { useFocus } from "../../ui/hooks.ts";
import { Link } from "../../ui/link.tsx";
import { useTitle } from "../../ui/use-title.ts";
import { useToday } from "../../ui/use-today.ts";
import { CustomGame } from "./custom-game.tsx";
import { menuWords } from "./words.ts";
import "./menu.css";

const PICTURES: Record<GameName, () => VNode> = {
  number: () => (
    <>
      <b class="tile">50</b>&lt;<b class="tile unknown">?</b>&lt;<b class="tile">75</b>
    </>
  ),
  mastermind: () => (
    <>
      <Code guess="JRCV" />
      <Keys black={2} white={1} pegs={4} />
    </>
  ),
};

function GameCard({ game }: { game: GameName }): VNode {
  const text = useText();
  const words = menuWords[text.lang];
  const today = useToday();
  const { summary } = textOf(game, text);
  const Picture = PICTURES[game];
  return (
    <section class="game-card" aria-labelledby={game}>
      <div class={`picture ${game}`} aria-hidden="true">
        <Picture />
      </div>
      <h2 id={game}>{nameOf(game, text.lang)}</h2>
      <p class="quiet">{words.pitch[game]}</p>
      <div class="choices">
        {Object.entries(gameNamed(game).presets).map(([preset, rules]) => (
          <Link key={preset} to={{ target: { kind: "fresh", setup: { game, rules } } }} class="choice">
            <b>{levelOf({ game, rules }, text.lang)}</b> <span>{summary(rules)}</span>{" "}
            <span>{rules.tries === null ? text.unlimited : text.tries(rules.tries)}</span>
          </Link>
        ))}
        <CustomGame game={game} />
      </div>
      <div class="choices modes">
        <Link
          to={{ target: { kind: "daily", setup: defaultSetup(game), date: "today" } }}
          class="choice daily"
        >
          <b>{text.names.daily}</b> <span>{words.day(today)}</span>
        </Link>
        <Link to={{ target: { kind: "reverse", setup: defaultSetup(game) } }} class="choice">
          <b>{text.names.reverse}</b> <span>{words.reverse}</span>
        </Link>
      </div>
    </section>
  );
}

interface MenuProps {
  /** Why the link that led here did not open. */
  cause?: Refusal | "challenge" | undefined;
}

export function Menu({ cause }: MenuProps): VNode {
  const text = useText();
  const words = menuWords[text.lang];
  const heading = useFocus<HTMLHeadingElement>();
  useEffect(announceReady, []);
  useTitle(GAME_NAMES.map((game) => nameOf(game, text.lang)).join(", "));
  return (
    <div class="menu">
      {cause && (
        <p class="banner" role="alert">
          {words.badLink} {cause === "challenge" ? words.badChallenge : explain(cause, text.lang)}
        </p>
      )}
      <h1 ref={heading} tabIndex={-1}>
        {words.title}
      </h1>
      <div class="game-cards">
        {GAME_NAMES.map((game) => (
          <GameCard key={game} game={game} />
        ))}
      </div>
    </div>
  );
}
