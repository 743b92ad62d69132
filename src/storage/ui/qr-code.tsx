import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import "./storage.css";

/** A code holds up to 2,953 characters, but past this its dots are too fine to scan from a phone's screen. */
export const QR_CAPACITY = 1850;

export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    // Trying all eight masks would hold a slow phone up, and compressed data suits any of them.
    const code = encode(text, { ecc: "L", border: 4, maskPattern: 2 });
    const dots = code.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size: code.size, path: dots.join("") };
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <path d={path} />
    </svg>
  );
}
