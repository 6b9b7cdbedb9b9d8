import type { VNode } from "preact";
import javaNumber from "../../../docs/examples/RobotNombre.java?raw";
import pythonCode from "../../../docs/examples/robot_code.py?raw";
import pythonNumber from "../../../docs/examples/robot_nombre.py?raw";
import { nameOf } from "../../../worker/core/titles.ts";
import { siteOrigin } from "../../browser/surroundings.ts";
import { language } from "../../text/language.ts";
import { Listing, Prose, SourceFile } from "../../ui/program.tsx";
import { backToTeachers, Screen } from "../../ui/screen.tsx";
import { words } from "./words.ts";
import "./robot.css";

const ADDRESS_IN_EXAMPLES = "http://127.0.0.1:8787";

const EXAMPLES = [
  { game: "number", writtenIn: "Python", file: "robot_nombre.py", command: "python3", source: pythonNumber },
  { game: "mastermind", writtenIn: "Python", file: "robot_code.py", command: "python3", source: pythonCode },
  { game: "number", writtenIn: "Java", file: "RobotNombre.java", command: "java", source: javaNumber },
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

export function Robot(): VNode {
  return (
    <Screen title={words().title} class="robot" back={backToTeachers()}>
      <p>{words().intro}</p>
      <section class="panel">
        <h2>{words().stepsTitle}</h2>
        <ol>
          <li>
            <Prose text={words().start} />
            <Listing text={`POST ${siteOrigin}/api/games\n{"game": "number"}`} />
          </li>
          <li>
            <Prose text={words().guess} />
            <Listing text={`POST ${siteOrigin}/api/guess\n{"token": "…", "guess": 50}`} />
          </li>
        </ol>
        <Prose text={words().reply} />
        <Listing text={SAMPLE_REPLY} />
        <Prose text={words().refusals} />
        <a href="/api/presets">{words().presets}</a>
        <a href="/api/openapi.json">{words().reference}</a>
      </section>
      <section class="panel warning">
        <h2>{words().warningTitle}</h2>
        <p>{words().warning}</p>
      </section>
      <Prose text={words().needs} />
      {EXAMPLES.map(({ game, writtenIn, file, command, source }) => (
        <section key={file} class="panel">
          <h2>{words().example(nameOf(game, language()), writtenIn)}</h2>
          <Prose text={words().saveAs(file, command)} />
          <SourceFile
            name={file}
            action={words().copy(file)}
            source={source.replace(ADDRESS_IN_EXAMPLES, () => siteOrigin)}
          />
        </section>
      ))}
    </Screen>
  );
}
