import { download, rasterised } from "../work/download.ts";
import { Button } from "./button.tsx";

const PNG_WIDTH = 1600;

/** `draw` gives an SVG document, and `name` has no extension. */
export function PictureButtons({ name, draw }: { name: string; draw(): string }) {
  async function savePng(): Promise<void> {
    const { canvas } = await rasterised(draw(), PNG_WIDTH);
    download(`${name}.png`, await canvas.convertToBlob({ type: "image/png" }));
  }
  return (
    <>
      <Button label="SVG picture" icon="download" onClick={() => download(`${name}.svg`, draw())} />
      <Button label="PNG picture" icon="download" onClick={savePng} />
    </>
  );
}
