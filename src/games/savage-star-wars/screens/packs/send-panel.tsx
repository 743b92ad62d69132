import { Download, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { EASY_CODE_LENGTH } from "../../../../storage/transfer/frames";
import { LINK_CAPACITY } from "../../../../storage/transfer/link";
import { canAlsoShare, jsonFile, saveFiles, type SavingWay } from "../../../../storage/transfer/save-file";
import { Problem, useAttempt } from "../../../../storage/ui/attempt";
import { LinkButtons, LinkField } from "../../../../storage/ui/link-buttons";
import { LinkCodes } from "../../../../storage/ui/link-codes";
import { useStored } from "../../../../storage/ui/use-stored";
import { Notice } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import type { Pack } from "../../rules/packs/pack";
import { packLink, writePack } from "../../state/pack-file";
import { t } from "./words";

export function SendPanel({ panel, pack, title }: { panel: string; pack: Pack; title: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const { run, problem } = useAttempt();
  const { value: url, error } = useStored(() => packLink(location.origin + location.pathname, pack), [pack]);
  const save = (way: SavingWay): void => run(() => saveFiles([jsonFile(title, writePack(pack))], way));
  return (
    <Panel id={panel} title={title} footer={url && <LinkButtons url={url} field={field} title={title} />}>
      {pack.withheld && <Notice>{t.leftHome(pack.withheld.length)}</Notice>}
      {error !== undefined && <Problem error={error} />}
      {url && <LinkCodes link={url} single={url.length <= EASY_CODE_LENGTH ? url : undefined} />}
      {problem}
      <button class="button" onClick={() => save("download")}>
        <Download /> {t.export}
      </button>
      {canAlsoShare() && (
        <button class="button" onClick={() => save("share")}>
          <Share2 /> {t.sendFile}
        </button>
      )}
      {url && <LinkField url={url} field={field} />}
      {url && url.length > LINK_CAPACITY && <small class="warning">{t.longLink}</small>}
    </Panel>
  );
}
