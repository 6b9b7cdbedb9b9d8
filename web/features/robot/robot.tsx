import type { VNode } from "preact";
import javaNumber from "../../../docs/examples/RobotNombre.java?raw";
import pythonCode from "../../../docs/examples/robot_code.py?raw";
import pythonNumber from "../../../docs/examples/robot_nombre.py?raw";
import { nameOf } from "../../../worker/core/titles.ts";
import { siteOrigin } from "../../browser/surroundings.ts";
import { declareWords, language } from "../../text/language.ts";
import { Listing, Prose, SourceFile } from "../../ui/program.tsx";
import { backToTeachers, Screen } from "../../ui/screen.tsx";
import "./robot.css";

/** Backquotes mark code. The programs themselves are in French, like the courses that they are for. */
const words = declareWords(
  {
    title: "Programmer un robot",
    intro:
      "Le jeu a une API : votre programme peut jouer à votre place. Il envoie du JSON au serveur, qui répond par l’état de la partie.",
    stepsTitle: "Deux routes suffisent",
    start: "Commencez une partie. La réponse contient un jeton (`token`), qui représente la partie.",
    guess: "Envoyez ce jeton avec votre proposition, et recommencez tant que `status` vaut `playing`.",
    warningTitle: "Remplacez le jeton après chaque essai",
    warning:
      "Le serveur ne retient rien : chaque réponse contient un nouveau jeton. Si vous renvoyez toujours le premier, vous rejouez sans fin le premier essai (Ctrl-C arrête un programme qui tourne en rond).",
    refusals: "Quand une requête est refusée, le champ `detail` de la réponse dit pourquoi. Affichez-le !",
    reference: "Description complète de l’API (OpenAPI, en anglais)",
    example: (game: string, language: string) => `${game} en ${language}`,
    saveAs: (file: string, command: string) =>
      `Enregistrez-le sous le nom \`${file}\`, puis lancez \`${command} ${file}\`.`,
    needs: "Sous Windows, remplacez `python3` par `py`. En Java, il faut un JDK 11 ou plus récent.",
    reply:
      "Chaque réponse a cette forme. Au Code mystère, un essai de `history` contient `guess`, `black` et `white`.",
    presets: "Les niveaux (champ preset) et leurs règles",
    copy: (file: string) => `Copier ${file}`,
  },
  {
    title: "Write a bot",
    intro:
      "The game has an API, so your program can play for you. It sends JSON to the server, which replies with the state of the game.",
    stepsTitle: "Two routes are enough",
    start: "Start a game. The reply holds a `token`, which stands for the game.",
    guess: "Send that token with your guess, and go on for as long as `status` is `playing`.",
    warningTitle: "Replace the token after each try",
    warning:
      "The server remembers nothing: each reply holds a new token. If you always send the first one, you play the first try for ever (Ctrl-C stops a program that goes round in circles).",
    refusals: "When a request is refused, the reply’s `detail` field says why. Print it!",
    reference: "The whole API (OpenAPI)",
    example: (game, language) => `${game} in ${language}`,
    saveAs: (file, command) => `Save it as \`${file}\`, then run \`${command} ${file}\`.`,
    needs:
      "The programs below are written in French. On Windows, replace `python3` with `py`. Java needs JDK 11 or later.",
    reply:
      "Every reply has this shape. In Mystery Code, a row of `history` holds `guess`, `black` and `white`.",
    presets: "The levels (the preset field) and their rules",
    copy: (file) => `Copy ${file}`,
  },
);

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
