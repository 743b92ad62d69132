import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { translations } from "../../i18n/translations";
import { Switch } from "../../ui/choices";
import { Notice } from "../../ui/layout";
import { EASY_CODE_LENGTH, FRAME_LENGTH, framesOf, MOST_FRAMES } from "../transfer/frames";
import { QrCode } from "./qr-code";

const FRAME_MS = 250;

const t = translations({
  code: { en: "QR code of the link", fr: "Code QR du lien" },
  frame: { en: (at: number, of: number) => `QR code ${at} of ${of}`, fr: (at, of) => `Code QR ${at} sur ${of}` },
  loop: {
    en: (count: number) => `${count} codes in a loop. On the other phone, tap “Scan a code” in the app.`,
    fr: (count) => `${count} codes en boucle. Sur l’autre téléphone, touchez « Scanner un code » dans l’application.`,
  },
  sparse: { en: "Simpler codes, in a loop", fr: "Des codes plus simples, en boucle" },
  sparseHint: {
    en: "Turn off for a phone without the app: one dense code, for its camera",
    fr: "À désactiver pour un téléphone sans l’application : un seul code, dense, pour son appareil photo",
  },
  tooLarge: {
    en: "This is too large for QR codes. Send the file.",
    fr: "C’est trop volumineux pour des codes QR. Envoyez le fichier.",
  },
});

function Loop({ link }: { link: string }): JSX.Element {
  const frames = useMemo(() => framesOf(link), [link]);
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((last) => last + 1), FRAME_MS);
    return () => clearInterval(timer);
  }, []);
  const index = turn % frames.length;
  return (
    <>
      <QrCode text={frames[index] ?? ""} label={t.frame(index + 1, frames.length)} />
      <small>{t.loop(frames.length)}</small>
    </>
  );
}

interface LinkCodesProps {
  /** What the loop carries, for the app's own scanner. */
  link: string;
  /** A link that fits one code, which any camera opens. */
  single?: string;
  /** What that link lacks. */
  note?: string;
}

export function LinkCodes({ link, single, note }: LinkCodesProps): JSX.Element {
  const [wantsLoop, setWantsLoop] = useState(true);
  const fitsLoop = link.length <= FRAME_LENGTH * MOST_FRAMES;
  if (!single) return fitsLoop ? <Loop link={link} /> : <Notice tone="warning">{t.tooLarge}</Notice>;
  const isLong = link.length > EASY_CODE_LENGTH;
  const loops = isLong && wantsLoop;
  return (
    <>
      {loops ? <Loop link={link} /> : <QrCode text={single} label={t.code} />}
      {!loops && note && <small>{note}</small>}
      {isLong && (
        <div class="list">
          <Switch label={t.sparse} hint={t.sparseHint} checked={wantsLoop} onChange={setWantsLoop} />
        </div>
      )}
    </>
  );
}
