import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useText } from "../text/language.ts";
import { Button } from "../ui/button.tsx";
import { onDemand } from "../ui/on-demand.tsx";
import { SharePanel } from "./sharing/share-panel.tsx";
import { sharingWords } from "./sharing/words.ts";
import type { GameTableProps } from "./table-screen.tsx";

const Review = onDemand(async () => (await import("./coach/review.tsx")).Review);

export function AfterGame({ target, game }: Omit<GameTableProps, "control">): VNode {
  const words = sharingWords[useText().lang];
  const [isReviewed, setReviewed] = useState(false);
  return (
    <>
      <SharePanel target={target} game={game}>
        {game.view.history.length > 0 && (
          <Button aria-expanded={isReviewed} onPress={() => setReviewed(!isReviewed)}>
            {words.review}
          </Button>
        )}
      </SharePanel>
      {isReviewed && <Review position={game.view} />}
    </>
  );
}
