/** Passages on which tables disagree. Off is the app's own reading. */
export const DEFAULT_OPTIONS = {
  /** Blue and yellow tokens reroll damage too. */
  blueRerollsDamage: false,
  /** A black token's own bonus helps the Spirit test that it calls for. */
  blackHelpsItsTest: false,
  /** A Novice power has no penalty to the roll, and each higher Rank one less. */
  novicePowersFree: false,
  /** Every active power gives the maintenance penalty, extended or not. */
  allActivePowersCount: false,
  /** Absorption gives Dissonance on a card equal to the threshold too. */
  absorptionFailsTies: false,
  /** Points left over from an advance are kept for the next. */
  bankAdvancePoints: false,
  /** Action cards come from the game master's deck, so a player's phone asks for them. */
  gmDealsCards: false,
};

export type HouseOptions = typeof DEFAULT_OPTIONS;
