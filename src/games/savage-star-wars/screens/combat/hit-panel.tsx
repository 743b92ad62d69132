import type { JSX } from "preact";
import { inBothLanguages } from "../../../../i18n/language";
import { NumberField } from "../../../../ui/fields";
import { FormPanel, useWhenReady } from "../../../../ui/form";
import { Notice, RuleLink } from "../../../../ui/layout";
import { LineList } from "../../../../ui/line-list";
import { isPanelOpen, openPanel, panelArgument } from "../../../../ui/panels";
import { useTyping } from "../../../../ui/use-typing";
import { armourPiercing as piercing } from "../../data/rules/combat.yaml";
import { soak } from "../../data/rules/harm.yaml";
import { toughness } from "../../data/rules/stats.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { HIT_PANEL, hitArgument, type AboutHit } from "../../dispatch/panel-ids";
import { activeSeat, SeatContext, useSeat } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { toughnessText } from "../../parts/stats/derived-stats";
import { MovedDefence } from "../../parts/stats/moved-figure";
import { TokenButtons } from "../../parts/tokens/token-buttons";
import { lacksDefence } from "../../rules/character/on-paper";
import { profileOf, type Profile } from "../../rules/character/profile";
import { woundLimit } from "../../rules/character/stats";
import { MOST_DAMAGE, type Hit, type Token } from "../../rules/format/play";
import { blowTo, effectOf, hasHitWaiting, hitsWaiting, maySoak, woundsLeft } from "../../rules/harm/hit";
import { usableTokens } from "../../rules/tokens/spending";
import { houseOptions } from "../../state/house-options";
import { hitText } from "../../words/combat/describe-hit";
import { harmText as t } from "../../words/combat/harm";
import { nameOf } from "../../words/names";
import { othersText } from "../../words/others";
import { words } from "../../words/terms";
import { AftermathPanel } from "./aftermath";
import { BlowForm } from "./blow-form";
import { EffectReason } from "./damage-effect";
import { TakeHitButton } from "./soak";
import { ToughnessForm } from "./toughness-form";

/** A hit that is waiting stays as it is, and the new one goes behind it. One whose damage was cleared is dropped. */
export function openHit(seat = activeSeat()): void {
  const actor = actorSeatOf(seat).state.value;
  if (actor?.hit && actor.hit.damage === undefined) dispatch(seat, "drop-hit", {});
  openPanel(HIT_PANEL, hitArgument(seat, actor && hasHitWaiting(actor) ? "another" : undefined));
}

/** A Soak is for the hit that waits or, with none, begins with its damage. */
export function openSoak(): void {
  const actor = actorSeatOf(activeSeat()).state.value;
  if (actor && hasHitWaiting(actor)) openPanel(HIT_PANEL, hitArgument(activeSeat()));
  else openHit();
}

function Explanation({ profile, hit }: { profile: Profile; hit: Hit }): JSX.Element {
  const blow = blowTo(profile, hit);
  const effect = effectOf(profile, hit);
  const left = woundsLeft(profile, hit);
  const lines = [
    { value: blow.toughness, source: toughness.id },
    ...(blow.armour ? [{ value: blow.armour, source: toughness.id, label: inBothLanguages(() => t.armour) }] : []),
    ...(effect.pierced ? [{ value: -effect.pierced, source: piercing.id }] : []),
  ];
  return (
    <>
      <Notice tone={left > 0 || (effect.shaken && !hit.soaked) ? "warning" : "good"}>
        <strong class="figure" role="status" data-testid="hit-effect">
          {hitText(profile, hit)}
        </strong>
        <EffectReason effect={effect} />
        {hit.soaked !== undefined && <RuleLink id={soak.id}>{t.soaked(effect.wounds - left, effect.wounds)}</RuleLink>}
        {left > 0 && profile.character.wounds + left > woundLimit(profile) && <b class="bad">{t.wouldFall}</b>}
      </Notice>
      <LineList base lines={lines} nameOf={nameOf} total={lines.length > 1 ? blow.damage - effect.margin : undefined} />
    </>
  );
}

function SoakButtons({ tokens }: { tokens: Token[] }): JSX.Element {
  const seat = useSeat();
  const whenReady = useWhenReady();
  const spend = (token: Token): void => whenReady(() => dispatch(seat, "soak", { token }, { replaces: true }));
  return (
    <div class="cells">
      <TokenButtons tokens={tokens} action={t.soak} bonus="traitBonus" onSpend={spend} />
    </div>
  );
}

function HitForm({ profile, title }: { profile: Profile; title: string }): JSX.Element {
  const seat = useSeat();
  const { character } = profile;
  const { hit } = character;
  const entered = hit?.damage !== undefined;
  useTyping(HIT_PANEL, !entered);

  const behind = character.laterHits?.map(({ damage = 0 }) => othersText.damageOf(damage)) ?? [];
  const soakable = entered && maySoak(profile, hit);
  const tokens = soakable ? usableTokens(character, "soak", houseOptions.value) : [];
  return (
    <FormPanel
      id={HIT_PANEL}
      title={title}
      tools={
        hit && (
          <button class="button small" onClick={() => dispatch(seat, "drop-hit", {}, { closes: HIT_PANEL })}>
            {t.forget}
          </button>
        )
      }
      footer={
        entered && (
          <>
            {soakable && tokens.length === 0 && <small>{t.noSoakToken}</small>}
            <SoakButtons tokens={tokens} />
            <TakeHitButton character={character} panel={HIT_PANEL} />
          </>
        )
      }
    >
      {behind.length > 0 && <Notice>{`${t.cameFirst} ${t.then(behind.join(", "))}`}</Notice>}
      <div class="cells">
        <NumberField
          label={words.damage}
          value={hit?.damage}
          min={0}
          max={MOST_DAMAGE}
          onChange={(damage) => dispatch(seat, "note-hit", { damage })}
          onClear={() => dispatch(seat, "note-hit", { damage: null })}
        />
        <NumberField
          label={t.ap}
          value={hit?.armourPiercing ?? 0}
          min={0}
          max={MOST_DAMAGE}
          onChange={(armourPiercing) => dispatch(seat, "note-hit", { armourPiercing })}
          onClear={() => dispatch(seat, "note-hit", { armourPiercing: 0 })}
        />
      </div>
      {entered ? (
        <Explanation profile={profile} hit={hit} />
      ) : (
        <p class="muted">{(character.npc ? t.enterNpcDamage : t.enterDamage)(toughnessText(profile))}</p>
      )}
      <MovedDefence named character={character} stat="toughness" />
      <MovedDefence named character={character} stat="armour" />
    </FormPanel>
  );
}

export function HitPanel(): JSX.Element | null {
  if (!isPanelOpen(HIT_PANEL)) return null;
  const opened = JSON.parse(panelArgument(HIT_PANEL) ?? "{}") as AboutHit;
  const seat = actorSeatOf(opened.seat ?? activeSeat());
  const profile = seat.state.value && profileOf(seat.state.value);
  if (!profile) return null;
  const key = opened.seat ?? activeSeat();
  const title = seat.about("") ? `${seat.who()} · ${t.isHit}` : t.iAmHit;
  if (opened.stage !== "aftermath" && lacksDefence(profile.character, "toughness"))
    return <ToughnessForm seat={key} actor={profile.character} title={title} />;
  if (opened.stage === "another") {
    const waiting = hitsWaiting(profile.character).length;
    return <BlowForm id={HIT_PANEL} title={title} waiting={waiting} onAdd={(blow) => dispatch(key, "add-hit", blow)} />;
  }
  return (
    <SeatContext.Provider value={opened.seat}>
      {opened.stage === "aftermath" ? (
        <AftermathPanel profile={profile} />
      ) : (
        <HitForm profile={profile} title={title} />
      )}
    </SeatContext.Provider>
  );
}
