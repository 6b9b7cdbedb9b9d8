import type { VNode } from "preact";
import javaNumber from "../../docs/examples/RobotNombre.java?raw";
import pythonCode from "../../docs/examples/robot_code.py?raw";
import pythonNumber from "../../docs/examples/robot_nombre.py?raw";
import { ScreenTitle } from "../parts/screen-title.tsx";
import { Copyable } from "../sharing/copyable.tsx";
import { robotWords as words } from "../text/robot.ts";
import "../styles/robot.css";

const ADDRESS_IN_EXAMPLES = "http://127.0.0.1:8787";

const EXAMPLES = [
  { file: "robot_nombre.py", command: "python3", source: pythonNumber },
  { file: "robot_code.py", command: "python3", source: pythonCode },
  { file: "RobotNombre.java", command: "java", source: javaNumber },
] as const;

export function Robot(): VNode {
  const { origin } = location;
  return (
    <div class="screen robot" lang="fr">
      <ScreenTitle title={words.title} />
      <p>{words.intro}</p>
      <section class="panel">
        <h2>{words.stepsTitle}</h2>
        <ol>
          <li>
            {words.start}
            <code>{`POST ${origin}/api/games\n{"game": "number"}`}</code>
          </li>
          <li>
            {words.guess}
            <code>{`POST ${origin}/api/guess\n{"token": "…", "guess": 50}`}</code>
          </li>
        </ol>
        <p>{words.refusals}</p>
        <a href="/api/openapi.json">{words.reference}</a>
      </section>
      <section class="panel warning">
        <h2>{words.warningTitle}</h2>
        <p>{words.warning}</p>
      </section>
      {EXAMPLES.map(({ file, command, source }) => (
        <section key={file} class="panel">
          <h2>{words.titles[file]}</h2>
          <p>{words.saveAs(file, command)}</p>
          <Copyable
            label={file}
            action={words.copy(file)}
            content={source.replace(ADDRESS_IN_EXAMPLES, () => origin)}
            rows={source.split("\n").length}
          />
        </section>
      ))}
    </div>
  );
}
