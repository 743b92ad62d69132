import type { Page } from "@playwright/test";
import { writeFile } from "node:fs/promises";
import sharp from "sharp";

const [WIDTH, HEIGHT] = [640, 480];

/** Chromium then plays `film`, in a loop, as its camera. It reads the file each time that the camera is opened. */
export const cameraArguments = (film: string) => [
  "--use-fake-device-for-media-stream",
  "--use-fake-ui-for-media-stream",
  `--use-file-for-fake-video-capture=${film}`,
];

/** A picture of each code of the loop on screen. The page's clock must have been installed. */
export async function photographCodes(page: Page) {
  const code = page.getByRole("img", { name: /^QR code \d+ of/ });
  const count = Number((await code.getAttribute("aria-label")).split(" ").at(-1));
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  // A step of the clock does not always turn the loop by one code, so each picture goes by its label.
  const pictures = new Map<string, Buffer>();
  while (pictures.size < count) {
    const label = await code.getAttribute("aria-label");
    const picture = await code.screenshot({ animations: "disabled" });
    if (label === (await code.getAttribute("aria-label"))) pictures.set(label, picture);
    await page.clock.runFor(250);
  }
  await page.clock.resume();
  return [...pictures.values()];
}

/** As a hand would hold them: askew and a little out of focus, at the pace of the loop. */
export async function writeFilm(film: string, pictures: Buffer[]) {
  const noColour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  const parts = [Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F4:1 Ip A1:1 C420jpeg\n`)];
  for (const picture of pictures) {
    const askew = await sharp(picture).rotate(7, { background: "#333" }).toBuffer();
    const framed = sharp(askew).resize(WIDTH, HEIGHT, { fit: "contain", background: "#333" }).blur(0.8);
    parts.push(Buffer.from("FRAME\n"), await framed.extractChannel(0).raw().toBuffer(), noColour);
  }
  await writeFile(film, Buffer.concat(parts));
}
