import type { VNode } from "preact";
import javaNumber from "../../../docs/examples/RobotNombre.java?raw";
import pythonCode from "../../../docs/examples/robot_code.py?raw";
import pythonNumber from "../../../docs/examples/robot_nombre.py?raw";
import { fr } from "../../table/words.ts";
import { TextContext } from "../../text/language.ts";
import { Copyable } from "../../ui/copyable.tsx";
import { ScreenTitle } from "../../ui/screen.tsx";
import { robotWords as words } from "./words.ts";
import "./robot.css";

const ADDRESS_IN_EXAMPLES = "http://127.0.0.1:8787";

const EXAMPLES = [
  { file: "robot_nombre.py", command: "python3", source: pythonNumber },
  { file: "robot_code.py", command: "python3", source: pythonCode },
  { file: "RobotNombre.java", command: "java", source: javaNumber },
] as const;

const SAMPLE_REPLY = `{
  "token": "…",
  "game": "number",
  "rules": {"min": 1, "max": 100, "tries": null, "hotCold": false},
  "status": "playing",
  "triesLeft": null,
  "history": [{"guess": 50, "clue": "trop petit", "outOfBounds": false}],
  "bounds": {"low": 50, "high": 101},
  "prompt": "(2) 50 < ? < 101 :"
}`;

function Prose({ text }: { text: string }): VNode {
  return (
    <p>{text.split("`").map((part, rank) => (rank % 2 === 1 ? <code key={rank}>{part}</code> : part))}</p>
  );
}

export function Robot(): VNode {
  const { origin } = location;
  return (
    <TextContext.Provider value={fr}>
      <div class="screen robot" lang="fr">
        <ScreenTitle title={words.title} />
        <p>{words.intro}</p>
        <section class="panel">
          <h2>{words.stepsTitle}</h2>
          <ol>
            <li>
              <Prose text={words.start} />
              <pre>{`POST ${origin}/api/games\n{"game": "number"}`}</pre>
            </li>
            <li>
              <Prose text={words.guess} />
              <pre>{`POST ${origin}/api/guess\n{"token": "…", "guess": 50}`}</pre>
            </li>
          </ol>
          <Prose text={words.reply} />
          <pre>{SAMPLE_REPLY}</pre>
          <Prose text={words.refusals} />
          <a href="/api/presets">{words.presets}</a>
          <a href="/api/openapi.json">{words.reference}</a>
        </section>
        <section class="panel warning">
          <h2>{words.warningTitle}</h2>
          <p>{words.warning}</p>
        </section>
        <Prose text={words.needs} />
        {EXAMPLES.map(({ file, command, source }) => (
          <section key={file} class="panel">
            <h2>{words.titles[file]}</h2>
            <Prose text={words.saveAs(file, command)} />
            <Copyable
              label={file}
              action={words.copy(file)}
              content={source.replace(ADDRESS_IN_EXAMPLES, () => origin)}
              rows={source.split("\n").length}
            />
          </section>
        ))}
      </div>
    </TextContext.Provider>
  );
}
