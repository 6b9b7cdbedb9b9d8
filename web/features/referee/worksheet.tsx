import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { changesIn, type Exercise, type Variant } from "../../../worker/core/exercise.ts";
import { fetchText } from "../../browser/api.ts";
import { printPage } from "../../browser/deliver.ts";
import { isFramed, siteOrigin } from "../../browser/surroundings.ts";
import { Button } from "../../ui/button.tsx";
import { Copyable } from "../../ui/copy-box.tsx";
import { Prose } from "../../ui/program.tsx";
import { Commands } from "./commands.tsx";
import { adaptStarter, checkerOf, commandsFor, STARTERS } from "./exercises.ts";
import { SAMPLES, type Sample } from "./samples.ts";
import { statements } from "./statements.ts";
import { words } from "./words.ts";

function SampleGame({ secret, lines }: Sample): VNode {
  const text = lines.join("\n");
  const parts = text.split(/[[\]]/).map((part, rank) => (rank % 2 ? <kbd key={rank}>{part}</kbd> : part));
  const caption = [secret ? words().sampleWith(secret) : words().sample, parts.length > 1 && words().typed];
  return (
    <figure key={text} class="sample-game">
      <pre lang="fr" translate={false}>
        {parts}
      </pre>
      <figcaption class="quiet">{caption.filter(Boolean).join(" ")}</figcaption>
    </figure>
  );
}

/** Some frames and school filters block downloads, so the text is there too. Paper gets the address. */
function Take({
  folder,
  file,
  variant,
}: {
  folder: string;
  file: string;
  variant?: Variant | undefined;
}): VNode {
  const path = folder + file;
  // The text comes ahead of the press, since Safari lets a page copy only at once.
  const [served, setServed] = useState<string>();
  useEffect(() => void fetchText(path).then(setServed), [path]);
  const source = served && variant ? adaptStarter(served, variant) : served;
  const href = source && variant ? `data:application/octet-stream,${encodeURIComponent(source)}` : path;
  return (
    <div class="take">
      <a class="button primary" href={href} download={file}>
        {words().download(file)}
      </a>
      {source && (
        <details>
          <summary>{words().showText}</summary>
          <Copyable label={file} action={words().copy} content={source} rows={6} />
        </details>
      )}
      <p class="on-paper">{siteOrigin + path}</p>
    </div>
  );
}

/** A pupil's three steps. They print on one page. */
export function Worksheet({ exercise, variant }: { exercise: Exercise; variant: Variant }): VNode {
  const { goal, rules } = statements()[exercise];
  const starter = STARTERS[exercise];
  const checker = checkerOf(exercise);
  const ownVariant = Object.keys(changesIn(variant)).length > 0 ? variant : undefined;
  return (
    <>
      <section class="panel">
        <header>
          <h2>{words().read}</h2>
          {!isFramed && <Button onPress={printPage}>{words().print}</Button>}
        </header>
        <Prose text={goal} />
        <div class="statement">
          <ul>
            {rules(variant).map((rule) => (
              <li key={rule}>
                <Prose text={rule} />
              </li>
            ))}
          </ul>
          <SampleGame {...SAMPLES[exercise](variant)} />
        </div>
      </section>
      <section class="panel">
        <h2>{words().write}</h2>
        <Prose text={words().start(starter)} />
        {/* The address on paper gives the usual file. */}
        {ownVariant && (
          <div class="on-paper">
            <Prose text={words().adapt} />
          </div>
        )}
        <Take folder="/depart/" file={starter} variant={ownVariant} />
      </section>
      <section class="panel">
        <h2>{words().check}</h2>
        <Prose text={words().save(checker)} />
        <Take folder="/" file={checker} />
        <p>{words().run}</p>
        <Commands commands={commandsFor(exercise, variant, starter)} />
        <div class="quiet">
          <Prose text={exercise === "java" ? words().forJava : words().forPython} />
        </div>
      </section>
    </>
  );
}
