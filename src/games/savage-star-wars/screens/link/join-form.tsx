import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { byName } from "../../../../i18n/format";
import type { Code } from "../../../../link/code";
import { listRecords } from "../../../../storage/catalogue";
import { useAttempt } from "../../../../storage/ui/attempt";
import { useStored } from "../../../../storage/ui/use-stored";
import { TextField } from "../../../../ui/fields";
import { Section } from "../../../../ui/layout";
import { navigate } from "../../../../ui/navigation";
import { common } from "../../../../ui/words";
import { joinTable } from "../../dispatch/link/joining";
import { newTrackers } from "../../rules/build/trackers";
import { LONGEST_NAME } from "../../rules/format/fields";
import { activeCharacter, activeId, createCharacter } from "../../state/active-character";
import { characterKind, type CharacterSummary } from "../../state/character-kind";
import { HOMES, role } from "../../state/role";
import { characterName } from "../../words/names";
import { ListedLikeness } from "../characters/listed-likeness";
import { note } from "../trackers/note";
import { lacksName } from "../trackers/stand-in-name";
import { ReadyMadeList } from "../welcome/ready-made-list";
import "./link.css";
import { linkErrorText, relayHost } from "./problems";
import { t } from "./words";

/** Nothing is contacted before "Join". The character who joins is the active one. */
export function JoinForm({ code }: { code: Code }): JSX.Element | null {
  const { value: stored } = useStored(() => listRecords<CharacterSummary>(characterKind));
  const { run, isBusy, problem } = useAttempt((error) => linkErrorText(error, code));
  const [paperName, setPaperName] = useState("");
  const [givenName, setGivenName] = useState("");
  const [isChoosing, setChoosing] = useState(false);
  if (!stored) return null;
  const characters = stored.filter(({ deletedAt }) => !deletedAt).sort(byName(({ summary }) => summary.name));
  const isOnPaper = paperName.trim() !== "";
  const asksName = !isOnPaper && !!activeCharacter.value && lacksName(activeCharacter.value);
  const choose = (): void => {
    setPaperName("");
    setChoosing(false);
  };
  async function join(): Promise<void> {
    if (isOnPaper) createCharacter(() => t.trackersMade, newTrackers(paperName.trim()));
    if (asksName)
      note(
        () => common.name,
        (one) => ({ ...one, name: givenName.trim() }),
      );
    choose();
    const character = activeCharacter.peek();
    if (!character) return;
    await joinTable(code, activeId.peek(), character.name);
    role.value = character.onPaper ? "trackers" : "player";
    // In place of the code, so that Back does not offer it again.
    navigate(HOMES[role.value], { replace: true });
  }
  return (
    <>
      <div class="stack link-screen">
        <Section title={t.whoPlays}>
          {characters.length > 0 && (
            <div class="list link-characters" role="group" aria-label={t.whoPlays}>
              {characters.map((one) => (
                <button
                  key={one.id}
                  class="row"
                  aria-pressed={!isOnPaper && one.id === activeId.value}
                  onClick={() => ((activeId.value = one.id), choose())}
                >
                  <ListedLikeness {...one} />
                  <strong class="grow" dir="auto">
                    {characterName(one.summary)}
                  </strong>
                  <Check />
                </button>
              ))}
            </div>
          )}
          {asksName && (
            <TextField label={t.askName} value={givenName} maxLength={LONGEST_NAME} onChange={setGivenName} />
          )}
          {characters.length === 0 || isChoosing ? (
            <>
              <ReadyMadeList onPicked={choose} />
              <TextField label={t.paperName} value={paperName} onChange={setPaperName} />
            </>
          ) : (
            <button class="button quiet" onClick={() => setChoosing(true)}>
              {t.someoneElse}
            </button>
          )}
        </Section>
        <small>{t.whatIsShared(relayHost(code))}</small>
        {characters.length === 0 && code.relay && !matchMedia("(display-mode: standalone)").matches && (
          <small>{t.outsideApp}</small>
        )}
      </div>
      <div class="dock stack">
        {problem}
        <button
          class="button primary"
          disabled={asksName ? givenName.trim() === "" : !isOnPaper && !activeCharacter.value}
          aria-busy={isBusy}
          onClick={() => run(join)}
        >
          {isBusy ? t.joining : t.join}
        </button>
      </div>
    </>
  );
}
