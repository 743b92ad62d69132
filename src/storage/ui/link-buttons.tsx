import { Copy, Share2 } from "lucide-preact";
import type { JSX, RefObject } from "preact";
import { translations } from "../../i18n/translations";
import { toast } from "../../ui/toasts";

const t = translations({
  link: { en: "Link", fr: "Lien" },
  copy: { en: "Copy the link", fr: "Copier le lien" },
  copied: { en: "Link copied", fr: "Lien copié" },
  copyByHand: { en: "The link is selected: copy it from there.", fr: "Le lien est sélectionné : copiez-le d’ici." },
  installed: {
    en: "Did this open outside your installed app? Copy the link and paste it there, under Characters.",
    fr: "Ce lien s’est ouvert hors de votre application installée ? Copiez-le et collez-le dans son écran Personnages.",
  },
  send: { en: "Send the link", fr: "Envoyer le lien" },
});

interface LinkProps {
  url: string;
  /** Where the link is shown, to be copied by hand if need be. */
  field: RefObject<HTMLInputElement | null>;
}

export function LinkField({ url, field }: LinkProps): JSX.Element {
  return (
    <label class="field">
      <span>{t.link}</span>
      <input ref={field} readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
    </label>
  );
}

/** A link opens in the browser, whose storage an installed iOS app does not share. */
export function OutsideTheApp({ link }: { link: string }): JSX.Element | null {
  if (matchMedia("(display-mode: standalone)").matches) return null;
  const copy = (): Promise<void> => navigator.clipboard.writeText(link).then(() => toast(t.copied), console.error);
  return (
    <div class="cluster">
      <small class="grow">{t.installed}</small>
      {navigator.clipboard && (
        <button class="button small" onClick={copy}>
          {t.copy}
        </button>
      )}
    </div>
  );
}

export function LinkButtons({ url, field, title }: LinkProps & { title: string }): JSX.Element {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      toast(t.copied);
    } catch {
      // Plain http has no clipboard.
      field.current?.select();
      toast(t.copyByHand);
    }
  };
  const send = (): Promise<void> =>
    navigator.share({ title, url }).catch((reason: Error) => (reason.name === "AbortError" ? undefined : copy()));
  return (
    <div class="cells">
      <button class="button primary" onClick={copy}>
        <Copy /> {t.copy}
      </button>
      {"share" in navigator && (
        <button class="button" onClick={send}>
          <Share2 /> {t.send}
        </button>
      )}
    </div>
  );
}
