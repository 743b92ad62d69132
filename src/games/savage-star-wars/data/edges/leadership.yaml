- id: edge/command
  name: { fr: Commandement, en: Command }
  chapter: edges
  category: leadership
  aliases: [chef, officier, commander, officer]
  requires: [{ rank: novice }, { trait: attribute/smarts, die: d6 }]
  confers:
    - { type: roll, on: [attribute/spirit], when: [unshake], add: 1 }
    - { type: roll, on: [attribute/vigor], when: [unstun], add: 1 }
  text:
    fr: >-
      Dans votre [aura de commandement](rule/command-aura), les [Extras](rule/wild-cards) alliés ont {+confers.0.add} pour cesser d’être [Secoués](condition/shaken) (Âme) ou [Sonnés](condition/stunned) (Vigueur).
    en: >-
      Within your [command range](rule/command-aura), allied [Extras](rule/wild-cards) get {+confers.0.add} to recover from being [Shaken](condition/shaken) (Spirit) or [Stunned](condition/stunned) (Vigor).

- id: edge/command-presence
  name: { fr: Grande aura de commandement, en: Command Presence }
  chapter: edges
  category: leadership
  requires: [{ rank: seasoned }, { has: edge/command }]
  text:
    fr: >-
      Le rayon de votre [aura de commandement](rule/command-aura) double : 10 cases, soit 20 m.
    en: >-
      Your [command range](rule/command-aura) doubles: 10 squares, or 20 m.

- id: edge/fervor
  name: { fr: Ferveur, en: Fervor }
  chapter: edges
  category: leadership
  aliases: [fervour, cri de guerre, battle cry]
  requires: [{ rank: veteran }, { trait: attribute/spirit, die: d8 }, { has: edge/command }]
  confers: [{ type: damage, on: [skill/fighting], add: 1 }]
  text:
    fr: >-
      {+confers.0.add} aux [dégâts](rule/damage) de [Combat](skill/fighting) des [Extras](rule/wild-cards) alliés que vous haranguez dans votre [aura de commandement](rule/command-aura).
    en: >-
      {+confers.0.add} to the [Fighting](skill/fighting) [damage](rule/damage) of the allied [Extras](rule/wild-cards) whom you urge on within your [command range](rule/command-aura).

- id: edge/inspire
  name: { fr: Inspiration, en: Inspire }
  chapter: edges
  category: leadership
  requires: [{ rank: seasoned }, { has: edge/command }]
  effects: [{ type: uses, per: round, count: 1 }]
  rolls: [{ trait: skill/battle, circumstances: [support] }]
  text:
    fr: |-
      À chaque tour, {effects.0.count} [Soutien](rule/support) jeté en [Stratégie](skill/battle) peut aider d’un coup tous les alliés de votre [aura de commandement](rule/command-aura).

      Annoncez le type de jet de Trait soutenu : il est le même pour tous. Vous devez pouvoir communiquer avec eux.
    en: |-
      Each turn, {effects.0.count} [Support](rule/support) roll made with [Battle](skill/battle) may help every ally in your [command range](rule/command-aura) at once.

      Name the kind of Trait roll that you support: it is the same for all of them. You must be able to communicate with them.

- id: edge/natural-leader
  name: { fr: Leader naturel, en: Natural Leader }
  chapter: edges
  category: leadership
  aliases: [meneur]
  requires: [{ rank: seasoned }, { trait: attribute/spirit, die: d8 }, { has: edge/command }]
  effects: [{ type: capability, capability: leads-wild-cards }]
  text:
    fr: >-
      Vos alliés [Jokers](rule/wild-cards) profitent de vos [Atouts de commandement](rule/command-aura) au même titre que les Extras.
    en: >-
      Allied [Wild Cards](rule/wild-cards) benefit from your [Leadership Edges](rule/command-aura) just as Extras do.

- id: edge/hold-the-line
  name: { fr: "Serrez les rangs !", en: "Hold the Line!" }
  chapter: edges
  category: leadership
  requires: [{ rank: seasoned }, { trait: attribute/smarts, die: d8 }, { has: edge/command }]
  confers: [{ type: stat, stat: toughness, add: 1 }]
  text:
    fr: >-
      {+confers.0.add} en [Résistance](rule/toughness) pour les [Extras](rule/wild-cards) que vous dirigez, dans votre [aura de commandement](rule/command-aura).
    en: >-
      {+confers.0.add} [Toughness](rule/toughness) for the [Extras](rule/wild-cards) whom you lead, within your [command range](rule/command-aura).

- id: edge/tactician
  name: { fr: Tacticien, en: Tactician }
  chapter: edges
  category: leadership
  aliases: [tactique, tactics]
  requires:
    - { rank: seasoned }
    - { trait: attribute/smarts, die: d8 }
    - { has: edge/command }
    - { trait: skill/battle, die: d6 }
  effects: [{ type: initiative, spare: 1 }]
  text:
    fr: |-
      À chaque [initiative](rule/initiative), en combat comme en poursuite, vous tirez {effects.0.spare} carte de réserve à offrir à un [Extra](rule/wild-cards) allié de votre [aura de commandement](rule/command-aura).

      Elle ne se mêle pas aux vôtres, et le don, facultatif, se fait en début de round. Qui joue le bénéficiaire garde l’une des deux cartes, l’ancienne ou la nouvelle. Avec [Leader naturel](edge/natural-leader), un allié Joker peut la recevoir.
    en: |-
      At each [initiative](rule/initiative), in a fight or a chase, you draw {effects.0.spare} spare card to offer to an allied [Extra](rule/wild-cards) in your [command range](rule/command-aura).

      It stays apart from your own, and the gift, which is optional, is made as the round starts. Whoever plays the recipient keeps one of the two cards, old or new. With [Natural Leader](edge/natural-leader), an allied Wild Card may receive it.

- id: edge/master-tactician
  name: { fr: Maître tacticien, en: Master Tactician }
  chapter: edges
  category: leadership
  requires: [{ rank: veteran }, { has: edge/tactician }]
  replaces: edge/tactician
  effects: [{ type: initiative, spare: 2 }]
  text:
    fr: >-
      {effects.0.spare} cartes de réserve en tout à chaque [initiative](rule/initiative), à offrir à vos alliés selon la règle de [Tacticien](edge/tactician).
    en: >-
      {effects.0.spare} spare cards in all at each [initiative](rule/initiative), to offer to your allies under the [Tactician](edge/tactician) rule.
