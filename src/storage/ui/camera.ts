const PAUSE_MS = 40;
const LONGEST_SIDE = 1280;

type Decode = (picture: ImageData) => string;

function codeIn(video: HTMLVideoElement, context: CanvasRenderingContext2D, decodeQR: Decode): string | undefined {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const size = { width: Math.round(video.videoWidth * scale), height: Math.round(video.videoHeight * scale) };
  Object.assign(context.canvas, size);
  context.drawImage(video, 0, 0, size.width, size.height);
  try {
    return decodeQR(context.getImageData(0, 0, size.width, size.height));
  } catch {
    // The library throws for a picture with no code in it.
    return undefined;
  }
}

/** Shows the rear camera in `video` and reports each code that it sees, until `signal` aborts or the camera fails. */
export async function watchCamera(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onCode: (code: string) => void,
): Promise<void> {
  const { default: decodeQR } = await import("qr/decode.js");
  if (signal.aborted) return;
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment", width: { ideal: LONGEST_SIDE } },
  });
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  try {
    if (signal.aborted) return;
    video.srcObject = stream;
    // Low Power Mode ignores `autoplay`. The promise is not awaited: it may never settle once the panel has closed.
    let isRefused = false;
    video.play().catch(() => (isRefused = true));
    while (!signal.aborted) {
      if (isRefused || !stream.active || !context) throw new Error("The camera stopped");
      const code = video.videoWidth > 0 && codeIn(video, context, decodeQR);
      if (code) onCode(code);
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
