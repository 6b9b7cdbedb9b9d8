/** What became of a text. `byHand` means that the player has to copy it from the screen. */
export type Delivery = "shared" | "cancelled" | "copied" | "byHand";

export async function copy(text: string): Promise<Delivery> {
  try {
    // Over plain http:// there is no clipboard at all, and in most frames it refuses.
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "byHand";
  }
}

export async function share(text: string): Promise<Delivery> {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "cancelled" : copy(text);
  }
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export const printPage = (): void => window.print();
