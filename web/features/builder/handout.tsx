import type { VNode } from "preact";
import { type Frame, frameLine } from "../../../worker/core/frame-line.ts";
import { useText } from "../../text/language.ts";
import { Copyable } from "../../ui/copyable.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { builderWords } from "./words.ts";

const IS_LOOPBACK = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** The three ways to hand a game to a class. */
export function Handout({ link, frame }: { link: string; frame: Frame }): VNode {
  const words = builderWords[useText().lang];
  return (
    <>
      <h3>{frame.title}</h3>
      {IS_LOOPBACK && <p class="error">{words.onlyHere}</p>}
      <Copyable label={words.link} action={words.copyLink} content={link} rows={2} />
      <Copyable label={words.frameLine} action={words.copyFrameLine} content={frameLine(frame)} rows={4} />
      <QrCode link={link} title={frame.title} />
    </>
  );
}
