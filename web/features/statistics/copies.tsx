import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { today } from "../../browser/clock.ts";
import { download } from "../../browser/deliver.ts";
import { askToKeep, device } from "../../browser/storage.ts";
import { addCopy, loadStatistics, makeCopy, statisticsSlot } from "../../saves/device-statistics.ts";
import {
  type FileRefusal,
  MOST_FILE_MEGABYTES,
  readStatisticsFile,
  statisticsFileText,
} from "../../saves/statistics-file.ts";
import { thisBrowser } from "../../table/this-browser.ts";
import { declareWords } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { Alert, Live } from "../../ui/live.tsx";

const words = declareWords(
  {
    save: "Enregistrer une copie",
    restore: "Reprendre une copie",
    added: "La copie est reprise : ses parties s’ajoutent à celles de cet appareil.",
    nothingNew: "Cette copie n’apporte rien de nouveau : ses parties sont déjà comptées.",
    unchanged: "Rien n’a changé.",
    refusals: {
      tooLarge: `Ce fichier dépasse ${MOST_FILE_MEGABYTES} Mo : ce n’est pas une copie de vos statistiques.`,
      empty: "Ce fichier est vide.",
      notOurs: "Ce fichier n’est pas une copie faite avec « Enregistrer une copie ».",
      damaged: "Cette copie est abîmée ou incomplète.",
      tooManyWins: "Cette copie est fausse : elle compte plus de victoires que de parties.",
      newer: "Cette copie vient d’une version plus récente du site.",
      ownAreNewer: "Les statistiques de cet appareil viennent d’une version plus récente du site.",
      unread: "Le navigateur n’a pas pu lire ce fichier.",
      notSaved: "Ce navigateur n’a pas pu enregistrer les statistiques : son stockage est peut-être plein.",
    },
  },
  {
    save: "Save a copy",
    restore: "Restore a copy",
    added: "The copy is restored: its games are added to those of this device.",
    nothingNew: "This copy holds nothing new: its games are already counted.",
    unchanged: "Nothing has changed.",
    refusals: {
      tooLarge: `This file is over ${MOST_FILE_MEGABYTES} MB: it is not a copy of your statistics.`,
      empty: "This file is empty.",
      notOurs: "This file is not a copy made with “Save a copy”.",
      damaged: "This copy is damaged or cut short.",
      tooManyWins: "This copy is wrong: it counts more wins than games.",
      newer: "This copy comes from a newer version of the site.",
      ownAreNewer: "This device’s statistics come from a newer version of the site.",
      unread: "The browser could not read this file.",
      notSaved: "This browser could not save the statistics: its storage may be full.",
    },
  },
);

type Outcome = "added" | "nothingNew" | FileRefusal | "unread" | "notSaved" | "ownAreNewer";

const saveCopy = (): void => download(`mystere-${today()}.json`, statisticsFileText(makeCopy(thisBrowser)));

async function restoreCopy(file: Blob): Promise<Outcome> {
  const copy = await readStatisticsFile(file).catch(() => undefined);
  if (!copy?.ok) return copy?.error ?? "unread";
  const figures = (): string => JSON.stringify({ ...loadStatistics(device), id: "" });
  const before = figures();
  const saving = addCopy(copy.value, thisBrowser);
  if (saving === "refused") return "notSaved";
  if (saving === "newer") return "ownAreNewer";
  askToKeep();
  return figures() === before ? "nothingNew" : "added";
}

/** Saves the statistics as a file, and merges such a file back. */
export function Copies({ onChange }: { onChange(): void }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Outcome>();
  const isDone = outcome === "added" || outcome === "nothingNew";

  async function restore(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    setOutcome(undefined);
    setOutcome(await restoreCopy(file));
    // Or else choosing the same file again would do nothing.
    input.value = "";
    onChange();
  }

  return (
    <div>
      <div class="actions">
        {statisticsSlot(device).load() && <Button onPress={saveCopy}>{words().save}</Button>}
        <Button onPress={() => picker.current?.click()}>{words().restore}</Button>
      </div>
      {/* With `accept`, a phone would grey out a copy that has been renamed. */}
      <input ref={picker} type="file" hidden onChange={(event) => restore(event.currentTarget)} />
      <p role="status" class="delivery copied">
        {isDone && <Live>{words()[outcome]}</Live>}
      </p>
      <Alert>{outcome && !isDone ? `${words().refusals[outcome]} ${words().unchanged}` : undefined}</Alert>
    </div>
  );
}
