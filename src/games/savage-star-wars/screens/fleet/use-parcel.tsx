import { Download, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { LINK_CAPACITY } from "../../../../storage/transfer/link";
import { canAlsoShare, jsonFile, saveFiles, type SavingWay } from "../../../../storage/transfer/save-file";
import { Problem, useAttempt } from "../../../../storage/ui/attempt";
import { LinkButtons, LinkField } from "../../../../storage/ui/link-buttons";
import { LinkCodes } from "../../../../storage/ui/link-codes";
import { QR_CAPACITY } from "../../../../storage/ui/qr-code";
import { useStored } from "../../../../storage/ui/use-stored";
import { parcelLink, writeParcel, type Parcel } from "../../state/vehicle-file";
import { vehicleName } from "../../words/vehicles/design";
import { t as characters } from "../characters/words";
import { t } from "./words";

interface WaysOut {
  codes: JSX.Element;
  linkButtons?: JSX.Element;
  /** The file, and the link to copy by hand. */
  others: JSX.Element;
}

/** The ways in which a parcel leaves. It must keep its identity from one render to the next. */
export function useParcel(parcel: Parcel): WaysOut {
  const field = useRef<HTMLInputElement>(null);
  const { run, problem } = useAttempt();
  const { value: url, error } = useStored(() => parcelLink(location.origin + location.pathname, parcel), [parcel]);
  const title = vehicleName(parcel.state);
  const save = (way: SavingWay): void => run(() => saveFiles([jsonFile(title, writeParcel(parcel))], way));
  return {
    codes: (
      <>
        {error !== undefined && <Problem error={error} />}
        {url && <LinkCodes link={url} single={url.length <= QR_CAPACITY ? url : undefined} />}
      </>
    ),
    linkButtons: url ? <LinkButtons url={url} field={field} title={title} /> : undefined,
    others: (
      <>
        {problem}
        <button class="button" onClick={() => save("download")}>
          <Download /> {characters.export}
        </button>
        {canAlsoShare() && (
          <button class="button" onClick={() => save("share")}>
            <Share2 /> {characters.sendFile}
          </button>
        )}
        {url && <LinkField url={url} field={field} />}
        {url && url.length > LINK_CAPACITY && <small class="warning">{t.longLink}</small>}
      </>
    ),
  };
}
