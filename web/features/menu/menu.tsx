import type { VNode } from "preact";
import { GAME_NAMES, type GameName } from "../../../worker/core/games/registry.ts";
import { explain, MESSAGES } from "../../../worker/core/messages/explain.ts";
import type { Refusal } from "../../../worker/core/refusal.ts";
import { nameOf, titleOf } from "../../../worker/core/titles.ts";
import { today } from "../../browser/clock.ts";
import { go } from "../../browser/navigation.ts";
import { device, watchDevice } from "../../browser/storage.ts";
import { kitOf } from "../../games/kits.ts";
import { loadStatistics } from "../../saves/device-statistics.ts";
import { currentStreak } from "../../saves/statistics.ts";
import { DailyTiles } from "../../table/dailies/tiles.tsx";
import { words as dailyWords, sayDeviceDate } from "../../table/dailies/words.ts";
import { modeOf } from "../../table/modes.ts";
import { gameToResume, roundsToResume } from "../../table/past-games.ts";
import { thisBrowser } from "../../table/this-browser.ts";
import { language } from "../../text/language.ts";
import { Button, Icon } from "../../ui/button.tsx";
import { useClock, useFocus, useWatched } from "../../ui/hooks.ts";
import { LanguageLink, Link, SiteLinks } from "../../ui/link.tsx";
import { Live } from "../../ui/live.tsx";
import { useScreen } from "../../ui/screen.tsx";
import { words } from "./words.ts";
import "./menu.css";

function GameCard({ game }: { game: GameName }): VNode {
  const { Picture } = kitOf(game);
  return (
    <Link class="game-card" to={{ kind: "menu", game }}>
      <span class="poster" aria-hidden="true">
        <Picture />
      </span>
      <span class="caption">
        <b>{nameOf(game, language())}</b> <small>{kitOf(game).words().pitch}</small>{" "}
        <span class="button primary">{words().play}</span>
      </span>
    </Link>
  );
}

function ResumeLine({ title, onPress }: { title: string; onPress(): void }): VNode {
  return (
    <Button class="resume" onPress={onPress}>
      <b>{words().resume}</b> <Live>{title}</Live>
      <Icon name="forward" />
    </Button>
  );
}

/** What was left unfinished, perhaps in a tab that has since been closed. A shared secret still asks whose it is. */
function Unfinished({ date }: { date: string }): VNode {
  const rounds = roundsToResume(date, thisBrowser);
  const game = gameToResume(date, thisBrowser);
  return (
    <>
      {rounds && (
        <ResumeLine title={titleOf(rounds, rounds.setup, language(), date)} onPress={() => go(rounds)} />
      )}
      {game && (
        <ResumeLine
          title={titleOf(game.name.target, game.record.view, language(), date)}
          onPress={() => go(game.name.target, modeOf(game.name.target).isShared ? "link" : "request")}
        />
      )}
    </>
  );
}

function Today({ date }: { date: string }): VNode {
  const statistics = loadStatistics(device);
  const streak = currentStreak(statistics, date);
  return (
    <section class="today" aria-label={words().dailies}>
      <div class="today-head">
        <h2>
          {words().today} {streak > 0 && <small key={streak}>{dailyWords().streak(streak)}</small>}
        </h2>
        <Link class="plain" to={{ kind: "screen", screen: "calendar" }}>
          <Live>{MESSAGES[language()].day(date, date)}</Live>
          <span class="unseen">, {words().calendar}</span>
          <Icon name="forward" />
        </Link>
      </div>
      <DailyTiles date={date} today={date} statistics={statistics} />
    </section>
  );
}

/** The home page. `refusal` says why the link that led here did not open. */
export function Menu({ refusal }: { refusal: Refusal | undefined }): VNode {
  const heading = useFocus<HTMLHeadingElement>();
  const date = useClock(today);
  useWatched(watchDevice);
  useScreen(GAME_NAMES.map((game) => nameOf(game, language())).join(", "));
  return (
    <div class="screen menu home">
      <div class="top-bar">
        <img src="/icon.svg" alt="" />
        <h1 ref={heading} tabIndex={-1} translate={false}>
          Mystère
        </h1>
        <LanguageLink />
      </div>
      {refusal && (
        <p class="banner" role="alert">
          {words().badLink} {explain(refusal, language())}{" "}
          {refusal.reason === "futureDate" && sayDeviceDate()}
        </p>
      )}
      <Unfinished date={date} />
      <div class="game-cards">
        {GAME_NAMES.map((game) => (
          <GameCard key={game} game={game} />
        ))}
      </div>
      <Today date={date} />
      <div class="links">
        <Link class="plain" to={{ kind: "screen", screen: "join" }}>
          {words().classCode}
        </Link>
        <SiteLinks />
      </div>
    </div>
  );
}
