import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatAddress } from "../../../worker/core/address.ts";
import {
  type Exercise,
  hasVariants,
  readColours,
  readTries,
  readVariant,
  type Variant,
} from "../../../worker/core/exercise.ts";
import { sentenceFor } from "../../../worker/core/messages/explain.ts";
import type { Result } from "../../../worker/core/result.ts";
import { amend, currentVisit } from "../../browser/navigation.ts";
import { siteOrigin } from "../../browser/surroundings.ts";
import { language } from "../../text/language.ts";
import { Copyable } from "../../ui/copy-box.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Prose } from "../../ui/program.tsx";
import { Commands } from "./commands.tsx";
import { commandsFor } from "./exercises.ts";
import { words } from "./words.ts";

const errorIn = (read: Result<unknown>): string | undefined =>
  read.ok ? undefined : sentenceFor(read.error, language());

/** The address, and so the whole screen, follows the fields as long as both can be read. */
export function ForTeachers({ exercise, variant }: { exercise: Exercise; variant: Variant }): VNode {
  const [typed, setTyped] = useState({ couleurs: variant.couleurs, essais: String(variant.essais) });
  function type(change: Partial<typeof typed>): void {
    const fields = { ...typed, ...change };
    setTyped(fields);
    const read = readVariant(fields.couleurs, fields.essais);
    if (read.ok) amend({ kind: "screen", screen: "referee", exercise, variant: read.value });
  }
  const link = siteOrigin + formatAddress("/", currentVisit().address);
  return (
    <details class="panel for-teachers">
      <summary>{hasVariants(exercise) ? words().forTeachersOfCode : words().forTeachers}</summary>
      <div class="fields">
        {hasVariants(exercise) && (
          <>
            <TextField
              label={words().colours}
              value={typed.couleurs}
              error={errorIn(readColours(typed.couleurs))}
              help={words().coloursHelp}
              onType={(couleurs) => type({ couleurs })}
            />
            <TextField
              label={words().tries}
              least={0}
              value={typed.essais}
              error={errorIn(readTries(typed.essais))}
              onType={(essais) => type({ essais })}
            />
          </>
        )}
        {readVariant(typed.couleurs, typed.essais).ok && (
          <>
            <Copyable label={words().link} action={words().copyLink} content={link} rows={2} />
            <Prose text={words().wholeClass} />
            <Commands commands={commandsFor(exercise, variant, "copies --csv classe.csv")} />
          </>
        )}
      </div>
    </details>
  );
}
