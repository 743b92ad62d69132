import type { JSX } from "preact";
import { listed } from "../../../../i18n/format";
import { useAttempt } from "../../../../storage/ui/attempt";
import { OutsideTheApp } from "../../../../storage/ui/link-buttons";
import { Notice, Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel } from "../../../../ui/panels";
import { differences } from "../../rules/packs/differences";
import { packLine, packName } from "./describe";
import { MemberText, OptionRows } from "./member-text";
import { accept, PREVIEW_PANEL, type Candidate } from "./receiving";
import { t } from "./words";

export function PreviewPanel({ candidate, openedLink }: { candidate: Candidate; openedLink?: string }): JSX.Element {
  const { run, problem } = useAttempt();
  const { revision, reach } = candidate;
  const { before, after } = revision;
  const isNew = before.version === 0;
  const isOlder = after.version < before.version;
  const all = differences(before, after);
  const options = Object.entries(reach.options);
  const take = (): void =>
    run(async () => {
      await accept(candidate);
      closePanel(PREVIEW_PANEL);
    });
  const footer = (
    <>
      {problem}
      <button class={isOlder ? "button" : "button primary"} onClick={take}>
        {isNew ? t.add : t.update}
      </button>
    </>
  );
  return (
    <Panel id={PREVIEW_PANEL} title={packName(after)} footer={footer}>
      <p>
        {isNew ? packLine(after) : t.from(before.version, after.version)}{" "}
        {!isNew && before.name !== after.name && t.renamed(packName(before))}
      </p>
      {isOlder && <Notice tone="warning">{t.older}</Notice>}
      {reach.characters.length > 0 ? (
        <Section title={t.characters}>
          <p class="card">{listed(reach.characters)}</p>
        </Section>
      ) : (
        <small>{t.noCharacter}</small>
      )}
      {options.length > 0 && (
        <Section title={t.options}>
          <OptionRows options={options} />
        </Section>
      )}
      {(["changed", "added", "removed"] as const).map((status) => {
        const rows = all.filter((difference) => difference.status === status);
        return (
          rows.length > 0 && (
            <Section key={status} title={t[status]}>
              <ul class="list">
                {rows.map(({ list, member, former }) => (
                  <li key={list + member.id} class="row">
                    <MemberText list={list} member={member} former={former} />
                  </li>
                ))}
              </ul>
              {status === "removed" && <small>{t.removeHint}</small>}
            </Section>
          )
        );
      })}
      <small>{t.preview}</small>
      {openedLink && <OutsideTheApp link={openedLink} />}
    </Panel>
  );
}
