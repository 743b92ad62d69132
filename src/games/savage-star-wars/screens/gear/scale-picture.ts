const SIDE = 320;
const QUALITY = 0.82;

/** The middle square of a picture, small enough to travel with the character. Rejects a file that is no picture. */
export async function scalePicture(file: Blob): Promise<string> {
  const picture = await createImageBitmap(file);
  const { width, height } = picture;
  const square = Math.min(width, height);
  const side = Math.min(square, SIDE);
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  // JPEG has no transparency, and would turn it black.
  context.fillStyle = "white";
  context.fillRect(0, 0, side, side);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, (width - square) / 2, (height - square) / 2, square, square, 0, 0, side, side);
  picture.close();
  return canvas.toDataURL("image/jpeg", QUALITY);
}
