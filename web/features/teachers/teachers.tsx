import type { VNode } from "preact";
import type { ScreenTarget } from "../../../worker/core/address.ts";
import { declareWords } from "../../text/language.ts";
import { Icon } from "../../ui/button.tsx";
import { Link } from "../../ui/link.tsx";
import { Screen } from "../../ui/screen.tsx";
import { words as uiWords } from "../../ui/words.ts";
import "./teachers.css";

const LESSONS = ["dichotomie", "code"] as const;
const TOOLS = ["share", "class", "referee", "robot"] as const;

const words = declareWords<Record<(typeof TOOLS)[number], [name: string, when: string]>>(
  {
    share: [
      "Intégrer / Partager",
      "Pour mettre un jeu dans une page de cours, ou donner un lien ou un QR code.",
    ],
    class: [
      "Code de classe",
      "En salle informatique\u00a0: un code à écrire au tableau, et cinq manches pour tous.",
    ],
    referee: ["Vérifier mon programme", "Quand vos élèves écrivent eux-mêmes le jeu, en Python ou en Java."],
    robot: ["Programmer un robot", "Quand ils écrivent un programme qui joue à leur place, par l’API."],
  },
  {
    share: ["Embed / Share", "To put a game in a course page, or to hand out a link or a QR code."],
    class: ["Class code", "In a computer room: a code to write on the board, and five rounds for everyone."],
    referee: ["Check my program", "When your pupils write the game themselves, in Python or Java."],
    robot: ["Write a bot", "When they write a program that plays for them, through the API."],
  },
);

const lessonWords = declareWords(
  {
    lessons: "Deux séances de 55 minutes",
    tools: "Les outils",
    dichotomie: "Vos élèves trouvent la méthode en jouant contre le Démon, puis la programment.",
    code: "Vos élèves jouent, écrivent le jeu en Python, et le vérifient eux-mêmes.",
  },
  {
    lessons: "Two lessons of 55 minutes",
    tools: "The tools",
    dichotomie: "Your pupils find the method by playing the Demon, and then program it.",
    code: "Your pupils play, write the game in Python, and check it themselves.",
  },
);

function Entry({ to, name, when }: { to: ScreenTarget; name: string; when: string }): VNode {
  return (
    <Link class={`panel teacher-tool ${to.screen === "plan" ? "lesson-plan" : ""}`} to={to}>
      <b>{name}</b> <span class="quiet">{when}</span>
      <Icon name="forward" />
    </Link>
  );
}

export function Teachers(): VNode {
  return (
    <Screen title={uiWords().teachers} class="teachers">
      <h2>{lessonWords().lessons}</h2>
      {LESSONS.map((exercise) => (
        <Entry
          key={exercise}
          to={{ kind: "screen", screen: "plan", exercise }}
          name={uiWords().lessons[exercise]}
          when={lessonWords()[exercise]}
        />
      ))}
      <h2>{lessonWords().tools}</h2>
      {TOOLS.map((screen) => (
        <Entry
          key={screen}
          to={{ kind: "screen", screen }}
          name={words()[screen][0]}
          when={words()[screen][1]}
        />
      ))}
    </Screen>
  );
}
