import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { EXERCISES, type Exercise } from "../../../worker/core/address.ts";
import { fetchText } from "../../browser/api.ts";
import { Copyable } from "../../ui/copy-box.tsx";
import { Link } from "../../ui/link.tsx";
import { Listing, Prose } from "../../ui/program.tsx";
import { CHECKING } from "./exercises.ts";
import { words } from "./words.ts";

/** The text comes ahead of the press, since Safari lets a page copy only at once. */
function Take({ file }: { file: string }): VNode {
  const [source, setSource] = useState<string>();
  useEffect(() => void fetchText(`/${file}`).then(setSource), [file]);
  return (
    <div class="take">
      <a class="button primary" href={`/${file}`} download={file}>
        {words().download(file)}
      </a>
      {source && <Copyable label={file} action={words().copy} content={source} rows={2} />}
    </div>
  );
}

function Steps({ exercise }: { exercise: Exercise }): VNode {
  const { file, command } = CHECKING[exercise];
  return (
    <>
      <Prose text={words().exercises[exercise].asked} />
      <ol>
        <li>
          <Prose text={words().save(file)} />
          <Take file={file} />
        </li>
        <li>
          <p>{words().run}</p>
          <Listing text={command} />
          <Prose text={exercise === "java" ? words().forJava : words().forPython} />
        </li>
      </ol>
      <Prose text={words().forTeachers} />
    </>
  );
}

/** Choose the exercise, take its file, and run one command. */
export function Checker({ exercise }: { exercise: Exercise | undefined }): VNode {
  return (
    <section class="panel checker">
      <h2>{words().chooseExercise}</h2>
      <nav class="exercises" aria-label={words().chooseExercise}>
        {EXERCISES.map((one) => (
          <Link
            key={one}
            class="button"
            aria-current={one === exercise && "page"}
            to={{ kind: "screen", screen: "referee", exercise: one }}
          >
            <b>{words().exercises[one].name}</b> <small>{words().exercises[one].detail}</small>
          </Link>
        ))}
      </nav>
      {exercise && <Steps exercise={exercise} />}
    </section>
  );
}
