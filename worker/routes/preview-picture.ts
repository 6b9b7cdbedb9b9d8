import { escapeHtml } from "../core/frame-line.ts";
import type { Language } from "../core/messages/wording.ts";

const ALT_TEXTS = {
  fr: "Mystère : des pions de couleur, et un nombre caché entre deux bornes.",
  en: "Mystère: coloured pegs, and a number hidden between two bounds.",
};

/** One picture for every link, so that none can give a secret away. Its size lets a preview show it at once. */
export function pictureTags(origin: string, lang: Language): string[] {
  const properties = {
    image: `${origin}/preview.png`,
    "image:type": "image/png",
    "image:width": "1200",
    "image:height": "630",
    "image:alt": ALT_TEXTS[lang],
  };
  return [
    ...Object.entries(properties).map(
      ([name, value]) => `<meta property="og:${name}" content="${escapeHtml(value)}">`,
    ),
    // Without this, some sites shrink the picture to a square thumbnail.
    '<meta name="twitter:card" content="summary_large_image">',
  ];
}
