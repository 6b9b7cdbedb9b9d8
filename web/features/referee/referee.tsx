import type { VNode } from "preact";
import type { ScreenTarget } from "../../../worker/core/address.ts";
import { EXERCISES, USUAL_VARIANT } from "../../../worker/core/exercise.ts";
import { offersMenu } from "../../browser/navigation.ts";
import { Link } from "../../ui/link.tsx";
import { Screen } from "../../ui/screen.tsx";
import { statements } from "./statements.ts";
import { ForTeachers } from "./teachers.tsx";
import { words } from "./words.ts";
import { Worksheet } from "./worksheet.tsx";
import "./referee.css";

const LIST: ScreenTarget = { kind: "screen", screen: "referee" };

function ExerciseList(): VNode {
  return (
    <Screen title={words().title} class="referee">
      <p>{words().intro}</p>
      <nav class="exercises" aria-label={words().allExercises}>
        {EXERCISES.map((exercise) => (
          <Link key={exercise} class="panel" to={{ ...LIST, exercise }}>
            <b>{statements()[exercise].name}</b> <span class="quiet">{statements()[exercise].detail}</span>
          </Link>
        ))}
      </nav>
    </Screen>
  );
}

/** For pupils who write one of the games themselves. */
export function Referee({ exercise, variant = USUAL_VARIANT }: ScreenTarget): VNode {
  if (!exercise) return <ExerciseList />;
  return (
    <Screen
      title={statements()[exercise].name}
      class="referee"
      back={{ to: LIST, label: words().allExercises }}
    >
      <Worksheet exercise={exercise} variant={variant} />
      <ForTeachers exercise={exercise} variant={variant} />
      {/* An embed has no way back in its top bar. */}
      {!offersMenu && (
        <Link class="plain" to={LIST}>
          {words().allExercises}
        </Link>
      )}
    </Screen>
  );
}
