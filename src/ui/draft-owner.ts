let ownerNow = (): string => "";

/** `owner` names whose forms are on screen, such as a character. No other sees their drafts. */
export function scopeDrafts(owner: () => string): void {
  ownerNow = owner;
}

export const draftOwner = (): string => ownerNow();
