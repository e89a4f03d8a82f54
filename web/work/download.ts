/** Long enough for a "Save as" dialog to have taken the file. */
const KEEP_MILLISECONDS = 60_000;

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}

/** As an image, an SVG can run no script and load nothing. */
export const svgAddress = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** Draws an SVG on a canvas of this width, and gives the canvas's pen. */
export async function rasterised(svg: string, width: number): Promise<OffscreenCanvasRenderingContext2D> {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(width, Math.round((width * image.height) / image.width));
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return pen;
}
