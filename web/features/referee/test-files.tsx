import type { VNode } from "preact";
import type { TestFile } from "../../games/referees.ts";
import { useKeptForm } from "../../saves/forms.ts";
import { Options } from "../../ui/fields.tsx";
import { Listing, Prose, SourceFile } from "../../ui/program.tsx";
import type { GameProps } from "./outcome.tsx";
import { words } from "./words.ts";

function commandsFor({ writtenIn, name, pupilFile }: TestFile): string {
  if (writtenIn === "Python") return `python3 ${name}`;
  return `javac ${pupilFile} ${name}\njava ${name.replace(".java", "")}`;
}

function Instructions({ file, contract }: { file: TestFile; contract: string }): VNode {
  const { writtenIn, name, source, signature, pupilFile } = file;
  return (
    <>
      <ol>
        <li>
          <Prose text={words().write(pupilFile)} />
          <Listing text={signature} />
          <Prose text={contract} />
        </li>
        <li>
          <Prose text={words().save(name)} />
        </li>
        <li>
          <p>{words().run}</p>
          <Listing text={commandsFor(file)} />
        </li>
      </ol>
      <Prose text={words().needs[writtenIn]} />
      <SourceFile name={name} action={words().copy(name)} source={source} />
    </>
  );
}

export function TestFiles({ kit }: Pick<GameProps, "kit">): VNode | null {
  const [kept, keep] = useKeptForm("referee:tests");
  const { testFiles, contract } = kit;
  const file = testFiles.find(({ writtenIn }) => writtenIn === kept.writtenIn) ?? testFiles[0];
  if (!file) return null;
  return (
    <section class="panel test-files">
      <h2>{words().testsTitle}</h2>
      <p>{words().testsIntro}</p>
      {testFiles.length > 1 && (
        <Options
          label={words().writtenIn}
          value={file.writtenIn}
          options={testFiles.map(({ writtenIn }): [string, string] => [writtenIn, writtenIn])}
          onChange={(writtenIn) => keep({ writtenIn })}
        />
      )}
      <Instructions key={file.name} file={file} contract={contract()} />
    </section>
  );
}
