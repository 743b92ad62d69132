import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { peekRecord, type Listed } from "../../../../storage/catalogue";
import { Likeness } from "../../parts/emblem";
import { emblemOf, knownEmblem } from "../../rules/character/emblem";
import type { Character } from "../../rules/format/character";
import { characterKind, type CharacterSummary } from "../../state/character-kind";

/** A summary is kept too small for a portrait, and an old one has no emblem: those are read from the record. */
export function ListedLikeness({ id, summary, updatedAt }: Listed<CharacterSummary>): JSX.Element {
  const [read, setRead] = useState<Character>();
  const isEnough = summary.hasPortrait === false;
  useEffect(() => {
    if (isEnough) return;
    peekRecord(characterKind, id).then(
      (reading) => setRead(reading.status === "ready" ? reading.state : undefined),
      () => setRead(undefined),
    );
  }, [id, updatedAt, isEnough]);
  return read && !isEnough ? (
    <Likeness portrait={read.portrait} emblem={emblemOf(read)} />
  ) : (
    <Likeness emblem={knownEmblem(summary.emblem)} />
  );
}
