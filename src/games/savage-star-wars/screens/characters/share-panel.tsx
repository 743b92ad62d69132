import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { listed } from "../../../../i18n/format";
import { LINK_CAPACITY } from "../../../../storage/transfer/link";
import { Problem } from "../../../../storage/ui/attempt";
import { LinkButtons, LinkField } from "../../../../storage/ui/link-buttons";
import { LinkCodes } from "../../../../storage/ui/link-codes";
import { QR_CAPACITY } from "../../../../storage/ui/qr-code";
import { useStored } from "../../../../storage/ui/use-stored";
import { Switch } from "../../../../ui/choices";
import { Panel } from "../../../../ui/panel";
import { toggled } from "../../../../ui/toggled";
import type { Part } from "../../rules/format/character";
import { characterName } from "../../words/names";
import { partsOf, SENT_UNASKED, shareLink, type Shared, type ShareLink } from "./share-link";
import { partHints, partNames, partSwitches, t } from "./words";

const OFFERED = ["notes", "diary", "descriptions"] as const;

const named = (first: string, parts: Part[]): string => listed([first, ...parts.map((part) => partNames[part])]);

export function SharePanel({ panel, id, character, updatedAt }: Shared & { panel: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [parts, setParts] = useState([...SENT_UNASKED]);
  const { value, error } = useStored(async () => {
    const within = (capacity: number): Promise<ShareLink> =>
      shareLink(location.origin + location.pathname, { id, character, updatedAt, parts }, capacity);
    return { link: await within(LINK_CAPACITY), code: await within(QR_CAPACITY), present: partsOf(character) };
  }, [character, parts]);
  const title = characterName(character);
  if (!value) {
    return (
      <Panel id={panel} title={title}>
        {error !== undefined && <Problem error={error} />}
      </Panel>
    );
  }

  const { link, code, present } = value;
  const offered = OFFERED.filter((part) => present.includes(part));
  const isTooLong = (part: Part): boolean => parts.includes(part) && link.leftOut.includes(part);
  return (
    <Panel id={panel} title={title} footer={<LinkButtons url={link.url} field={field} title={title} />}>
      <LinkCodes
        link={link.url}
        single={code.url.length <= QR_CAPACITY ? code.url : undefined}
        note={code.url === link.url ? undefined : t.codeLeavesOut(named(partNames.journal, code.leftOut))}
      />
      {offered.length > 0 && (
        <div class="list">
          {offered.map((part) => (
            <Switch
              key={part}
              label={partSwitches[part]}
              hint={isTooLong(part) ? t.tooLongForLink : partHints[part]}
              checked={parts.includes(part)}
              onChange={(on) => setParts(toggled(parts, part, on))}
            />
          ))}
        </div>
      )}
      <small>
        {t.linkHolds(named(character.allies?.length ? partNames.sheetAndAllies : partNames.sheet, link.holds))}{" "}
        {t.linkLeavesOut(named(partNames.journal, link.leftOut))} {t.noServer}
      </small>
      <LinkField url={link.url} field={field} />
    </Panel>
  );
}
