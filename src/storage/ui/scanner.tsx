import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { translations } from "../../i18n/translations";
import { Notice } from "../../ui/layout";
import { addFrame, wholeText, type Gathered } from "../transfer/frames";
import { findInvitation, findLink } from "../transfer/link";
import { watchCamera } from "./camera";

const t = translations({
  camera: { en: "What the camera sees", fr: "Ce que voit la caméra" },
  aim: {
    en: "Point the camera at the code on the other phone.",
    fr: "Visez le code affiché sur l’autre téléphone.",
  },
  progress: {
    en: (seen: number, of: number) => `${seen} of ${of} codes read. Hold still.`,
    fr: (seen, of) => `Codes lus : ${seen} sur ${of}. Ne bougez pas.`,
  },
  read: { en: "Codes read", fr: "Codes lus" },
  foreign: { en: "This code is not from Savage Datapad.", fr: "Ce code ne vient pas de Savage Datapad." },
  refused: {
    en: "The camera was refused. Allow it in the browser’s settings, or use a file or a link.",
    fr: "L’accès à la caméra est refusé. Autorisez-le dans les réglages du navigateur, ou passez par un fichier ou un lien.",
  },
  unavailable: {
    en: "No camera can be used here. Use a file or a link.",
    fr: "Aucune caméra n’est utilisable ici. Passez par un fichier ou un lien.",
  },
});

export interface ScannerProps {
  /** Called once, with a whole link. */
  onText: (text: string) => void;
  /** The other ways in, shown when the camera cannot be used. */
  children: ComponentChildren;
}

export function Scanner({ onText, children }: ScannerProps): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const [seen, setSeen] = useState<Gathered | "foreign">();
  const [failure, setFailure] = useState<"refused" | "unavailable">();
  useEffect(() => {
    const watching = new AbortController();
    let gathered: Gathered | undefined;
    const read = (code: string): void => {
      const next = addFrame(gathered, code);
      gathered = next ?? gathered;
      const text = next ? wholeText(next) : (findLink(code) ?? findInvitation(code)) && code;
      if (!text) return setSeen(gathered ?? "foreign");
      watching.abort();
      onText(text);
    };
    const fail = ({ name }: Error): void => setFailure(name === "NotAllowedError" ? "refused" : "unavailable");
    if (video.current) watchCamera(video.current, watching.signal, read).catch(fail);
    return () => watching.abort();
  }, []);

  if (failure) {
    return (
      <>
        <Notice tone="error">{t[failure]}</Notice>
        {children}
      </>
    );
  }
  const parts = typeof seen === "object" ? seen.parts : [];
  const count = parts.filter((part) => part !== undefined).length;
  return (
    <>
      <video ref={video} class="camera" aria-label={t.camera} muted playsInline />
      <progress class="camera-progress" aria-label={t.read} value={count} max={parts.length || 1} />
      <p role="status">{seen === "foreign" ? t.foreign : seen ? t.progress(count, parts.length) : t.aim}</p>
    </>
  );
}
