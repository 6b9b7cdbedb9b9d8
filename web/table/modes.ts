import type { PlayTarget } from "../../worker/core/address.ts";

/** What a kind of game allows. The rest of the page reads this, and never asks which kind it is. */
export interface Mode {
  hasHints: boolean;
  /** The player may ask to be stopped before a guess that contradicts a clue. */
  hasWarning: boolean;
  /** Giving up shows the secret, so it is only for a secret that nobody else is looking for. */
  mayGiveUp: boolean;
  /** After the end, the coach reviews the guesses, and plays the same secret. */
  hasReview: boolean;
  /** Its result can be sent to a friend. A class is still playing its rounds. */
  mayShare: boolean;
  /** It can be started again by itself. Rounds start again all together. */
  mayRestart: boolean;
  /** It goes into the statistics. */
  isCounted: boolean;
  /** It has a day: it is marked on the calendar, and a win feeds the streak. */
  isDaily: boolean;
  /** Its address leads to one same game for everyone, which this device can meet again. */
  isShared: boolean;
  /** There is no fixed secret, so having seen a game spoils nothing. It has a target in place of luck. */
  isDemon: boolean;
}

const [yes, no] = [true, false];

// biome-ignore format: it is a table.
const MODES: Record<PlayTarget["kind"], Mode> = {
  ordinary:   { hasHints: yes, hasWarning: yes, mayGiveUp: yes, hasReview: yes, mayShare: yes,
                mayRestart: yes, isCounted: yes, isDaily: no,  isShared: no,  isDemon: no  },
  daily:      { hasHints: yes, hasWarning: yes, mayGiveUp: no,  hasReview: yes, mayShare: yes,
                mayRestart: yes, isCounted: yes, isDaily: yes, isShared: yes, isDemon: no  },
  challenge:  { hasHints: yes, hasWarning: yes, mayGiveUp: no,  hasReview: yes, mayShare: yes,
                mayRestart: yes, isCounted: yes, isDaily: no,  isShared: yes, isDemon: no  },
  round:      { hasHints: no,  hasWarning: no,  mayGiveUp: no,  hasReview: yes, mayShare: no,
                mayRestart: no,  isCounted: no,  isDaily: no,  isShared: yes, isDemon: no  },
  demon:      { hasHints: yes, hasWarning: yes, mayGiveUp: yes, hasReview: no,  mayShare: yes,
                mayRestart: yes, isCounted: yes, isDaily: no,  isShared: no,  isDemon: yes },
  demonRound: { hasHints: no,  hasWarning: no,  mayGiveUp: no,  hasReview: no,  mayShare: no,
                mayRestart: no,  isCounted: no,  isDaily: no,  isShared: yes, isDemon: yes },
};

/** A puzzle has one try: a warning would give the secret away, and there is no choice to review. */
const PUZZLE: Partial<Mode> = { hasWarning: no, hasReview: no };

/** A teacher's `coach=off`. */
const NO_COACH: Partial<Mode> = { hasHints: no, hasWarning: no };

export function modeOf(target: PlayTarget, hasCoach = true): Mode {
  return { ...MODES[target.kind], ...("isPuzzle" in target && PUZZLE), ...(!hasCoach && NO_COACH) };
}
