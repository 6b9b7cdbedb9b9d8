import { useEffect, useState } from "preact/hooks";
import type { Language } from "../../worker/core/messages/wording.ts";
import { fr, type Text } from "../table/words.ts";

interface LoadedText {
  /** Absent only while a page that opens in English waits for its words. */
  text: Text | undefined;
  hasFailed: boolean;
}

/** French comes with the page, and English is fetched when it is asked for. */
export function useLanguage(lang: Language): LoadedText {
  const [english, setEnglish] = useState<Text | "failed">();
  const [firstLang] = useState(lang);

  useEffect(() => {
    if (lang === "fr") return;
    import("../table/words.en.ts").then(
      ({ en }) => setEnglish(en),
      () => setEnglish("failed"),
    );
  }, [lang]);

  if (lang === "fr") return { text: fr, hasFailed: false };
  if (english === "failed") return { text: fr, hasFailed: true };
  return { text: english ?? (firstLang === "fr" ? fr : undefined), hasFailed: false };
}
