import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/button.tsx";
import { onDemand } from "../parts/on-demand.tsx";
import { SharePanel } from "../sharing/share-panel.tsx";
import { sharingWords } from "../text/sharing.ts";
import { useText } from "../text/use-text.ts";
import type { GameTableProps } from "./game-table.tsx";

const Review = onDemand(async () => (await import("../coach/review.tsx")).Review);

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
