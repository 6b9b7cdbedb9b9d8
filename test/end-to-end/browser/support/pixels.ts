/** The red, green and blue that the screen really shows at one point. */
export async function colourAt(page, x, y) {
  const picture = await page.screenshot({
    clip: { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 },
  });
  return page.evaluate(
    async (bytes) => {
      const canvas = new OffscreenCanvas(1, 1).getContext("2d");
      canvas.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
      return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    },
    [...picture],
  );
}

export async function colourOf(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return colourAt(page, x + width / 2, y + height / 2);
}
