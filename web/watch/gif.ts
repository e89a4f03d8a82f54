// Loaded on first use.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { rasterised } from "../work/download.ts";

const WIDTH = 700;
const COLOURS = 128;
/** A pause before the animation repeats. */
const END_MILLISECONDS = 2000;

/** An animated GIF of `count` SVG pictures of one size. */
export async function animate(
  count: number,
  draw: (frame: number) => string,
  milliseconds: number,
  signal: AbortSignal,
) {
  const gif = GIFEncoder();
  for (let frame = 0; frame < count; frame++) {
    signal.throwIfAborted();
    const pen = await rasterised(draw(frame), WIDTH);
    const { data, width, height } = pen.getImageData(0, 0, WIDTH, pen.canvas.height);
    const palette = quantize(data, COLOURS);
    const delay = milliseconds + (frame === count - 1 ? END_MILLISECONDS : 0);
    gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay });
    await new Promise((resolve) => setTimeout(resolve));
  }
  gif.finish();
  return gif.bytes();
}
