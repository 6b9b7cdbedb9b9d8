import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { PlayTarget, Target } from "../../worker/core/address.ts";
import { frameHeight } from "../../worker/core/frame-line.ts";
import type { GameName } from "../../worker/core/games/registry.ts";
import { MESSAGES } from "../../worker/core/messages/explain.ts";
import type { Position } from "../../worker/core/protocol.ts";
import { nameOf, subtitleOf } from "../../worker/core/titles.ts";
import { today } from "../browser/clock.ts";
import { go, offersMenu } from "../browser/navigation.ts";
import { isEmbed, isFramed } from "../browser/surroundings.ts";
import { kitOf } from "../games/kits.ts";
import { language } from "../text/language.ts";
import { Button, Icon } from "../ui/button.tsx";
import { EraseData } from "../ui/confirm.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { LanguageLink, SiteLinks } from "../ui/link.tsx";
import { Live } from "../ui/live.tsx";
import { BackLink, useScreen } from "../ui/screen.tsx";
import { rowsInView } from "./board.tsx";
import { RulesList } from "./rules-list.tsx";
import { words } from "./words.ts";
import "./game-layout.css";
import "./board.css";

/** A game that was chosen from a list of levels leads back to that list. */
function menuAbove(target: Target, game: GameName): Target {
  return ["ordinary", "reverse", "screen"].includes(target.kind) ? { kind: "menu", game } : { kind: "menu" };
}

/** Opens the address anew, which now means another day's game. */
export function TodaysGameButton({ target, isMain }: { target: PlayTarget; isMain?: boolean }): VNode {
  return (
    <Button class={isMain ? "button primary" : "button"} onPress={() => go(target)}>
      {MESSAGES[language()].names.daily}
    </Button>
  );
}

/** All that is around the board and its controls. */
export interface Layout {
  target: Target;
  position: Position;
  isReplay?: boolean | undefined;
  class?: string;
  /** What to add to the subtitle. */
  remark?: string | undefined;
  /** In the place of the target's own. */
  subtitle?: string;
  rowsInView?: number | undefined;
  /** In the place of the way back to the menu. */
  back?: { label: string; onPress(): void } | undefined;
  onLearn?: (() => void) | undefined;
  /** What « ? » says after the rules. It speaks only of what the screen has. */
  help?: string[] | undefined;
  keyboardHelp?: string[];
  /** What « ⋯ » offers before the site's links. */
  options?(close: () => void): ComponentChildren;
}

interface GameLayoutProps extends Layout {
  board: VNode;
  /** The message and the controls: under the board, or beside it on a wide screen. */
  children: ComponentChildren;
}

/** The screen of any game: a bar, a board that takes all the room left, and its controls. */
export function GameLayout(props: GameLayoutProps): VNode {
  const {
    target,
    position,
    isReplay,
    class: name = "",
    help = [],
    keyboardHelp = [],
    options,
    back,
    onLearn,
    board,
    children,
  } = props;
  const { game, rules, history } = position;
  const kit = kitOf(game);
  const look = useMemo(() => kit.look(position), [rules, history]);
  const rows = props.rowsInView ?? rowsInView(rules);
  const subtitle =
    props.subtitle ??
    subtitleOf(target, position, language(), today()) + (isReplay ? ` (${words().isReplay})` : "");
  const remark = props.remark ? `, ${props.remark}` : "";
  useScreen(
    `${nameOf(game, language())}, ${subtitle}`,
    frameHeight("setup" in target ? target.setup : position),
  );

  return (
    <div
      class={`game-layout ${look.class} ${name}`}
      style={{
        ...look.style,
        "--rows": rows,
        "--played": Math.min(history.length, rows),
      }}
    >
      <div class="top-bar">
        {back ? (
          <Button class="icon-button" aria-label={back.label} onPress={back.onPress}>
            <Icon name="back" />
          </Button>
        ) : (
          <BackLink to={menuAbove(target, game)} />
        )}
        <h1>
          {nameOf(game, language())}{" "}
          <small>
            <Live>{subtitle + remark}</Live>
          </small>
        </h1>
        <DialogButton
          class="icon-button"
          title={words().rules}
          aria-label={words().rules}
          face={<Icon name="help" />}
        >
          {() => <RulesList setup={position} help={help} keyboardHelp={keyboardHelp} onLearn={onLearn} />}
        </DialogButton>
        <DialogButton
          class="icon-button"
          title={words().options}
          aria-label={words().options}
          face={<Icon name="more" />}
        >
          {(close) => (
            <>
              {options?.(close)}
              {(isFramed || isEmbed) && <EraseData />}
              <div class="links">
                <LanguageLink />
                {offersMenu && <SiteLinks />}
              </div>
            </>
          )}
        </DialogButton>
      </div>
      {board}
      <div class="side">{children}</div>
    </div>
  );
}
