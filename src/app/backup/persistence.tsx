import { ShieldCheck } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { translations } from "../../i18n/translations";
import { askToPersist, inMemory } from "../../storage/saving";
import { useStored } from "../../storage/ui/use-stored";
import { Notice } from "../../ui/layout";

const t = translations({
  persistent: {
    en: "Storage is persistent: the browser will not clear it by itself.",
    fr: "Le stockage est persistant : le navigateur ne l’effacera pas de lui-même.",
  },
  fragile: {
    en: "Storage is not persistent: the browser may clear it when short of space, and Safari after 7 days without a visit. Install the app and keep a backup.",
    fr: "Le stockage n’est pas persistant : le navigateur peut l’effacer s’il manque de place, et Safari après 7 jours sans visite. Installez l’application et gardez une sauvegarde.",
  },
  ask: { en: "Ask for persistent storage", fr: "Demander un stockage persistant" },
  declined: {
    en: "The browser said no. It usually agrees once the app is installed.",
    fr: "Le navigateur a refusé. Il accepte en général une fois l’application installée.",
  },
});

export function Persistence(): JSX.Element | null {
  const [requests, setRequests] = useState(0);
  const { value: isPersistent } = useStored(async () => (await navigator.storage?.persisted?.()) ?? false, [requests]);
  if (inMemory.value || isPersistent === undefined) return null;
  if (isPersistent) {
    return (
      <p class="card row">
        <ShieldCheck class="good" />
        <span class="grow">{t.persistent}</span>
      </p>
    );
  }
  return (
    <Notice tone="warning">
      <p>{t.fragile}</p>
      {typeof navigator.storage?.persist === "function" && (
        <button class="button small" onClick={() => askToPersist().then(() => setRequests(requests + 1))}>
          {t.ask}
        </button>
      )}
      {requests > 0 && <p role="status">{t.declined}</p>}
    </Notice>
  );
}
