- id: rule/trait-rolls
  name: { fr: Jet de Trait, en: Trait rolls }
  chapter: dice
  origin: swade
  aliases: [lancer les dés, réussir un jet, difficulté, succès, type de dé, target number, TN, success, die type, check]
  figures: { target: 4 }
  tool: /dice
  cues:
    fr: atteindre battre score
    en: beat reach score
  text:
    fr: |-
      Lancez le dé de l’attribut ou de la compétence et ajoutez les modificateurs : c’est un succès à partir de {target}.

      Un héros y joint son [dé Joker](rule/wild-die). Les dés peuvent faire un [As](rule/aces), et un total élevé donne des [Prouesses](rule/raises). Certains jets ont une autre difficulté, comme la [Parade](rule/parry) de la cible.

      Les crans d’un Trait sont d4, d6, d8, d10, d12, puis d12+1 et d12+2.
    en: |-
      Roll the die of the attribute or skill and add the modifiers: {target} or more is a success.

      A hero rolls a [Wild Die](rule/wild-die) alongside. Dice can [ace](rule/aces), and a high total earns [raises](rule/raises). Some rolls have another target number, such as the foe’s [Parry](rule/parry).

      A trait’s steps are d4, d6, d8, d10, d12, then d12+1 and d12+2.

- id: rule/how-to-play
  name: { fr: Comment jouer, en: How to play }
  chapter: dice
  origin: app
  aliases:
    [
      débutant,
      tutoriel,
      première partie,
      comment on joue,
      par où commencer,
      règles de base,
      basic rules,
      beginner,
      tutorial,
      getting started,
    ]
  tool: /how-to-play
  cues:
    fr: apprendre commencer découvrir nouveau principe résumé jeu
    en: learn begin new newbie overview summary game
  text:
    fr: >-
      Cinq notions suffisent pour une première partie : le [dé Joker](rule/wild-die), les [As](rule/aces), les [Prouesses](rule/raises), les [jetons](rule/tokens) et la [Dissonance](rule/dissonance). Un écran les résume, avec un jet à essayer.
    en: >-
      Five ideas are enough for a first game: the [Wild Die](rule/wild-die), [aces](rule/aces), [raises](rule/raises), [tokens](rule/tokens) and [Dissonance](rule/dissonance). One screen sums them up, with a roll to try.

- id: rule/wild-die
  name: { fr: Dé Joker, en: Wild Die }
  chapter: dice
  origin: swade
  aliases: [dé sauvage, deuxième dé, garder le meilleur dé, second die, keep the highest]
  figures: { sides: 6 }
  cues:
    fr: supplémentaire additionner
    en: extra additional alongside
  text:
    fr: |-
      Un [Joker](rule/wild-cards) lance un d{sides} en plus de son dé de Trait et garde le meilleur des deux, sans les additionner.

      Ce dé fait des [As](rule/aces) et reçoit les mêmes modificateurs que l’autre. On ne le lance pas pour les [dégâts](rule/damage).
    en: |-
      A [Wild Card](rule/wild-cards) rolls a d{sides} with the Trait die and keeps the higher of the two, never their sum.

      It can [ace](rule/aces) and takes the same modifiers as the other die. It is not rolled for [damage](rule/damage).

- id: rule/aces
  name: { fr: As, en: Aces }
  chapter: dice
  origin: swade
  aliases: [dé explosif, exploser, jet ouvert, maximum du dé, exploding dice, explode, acing]
  cues:
    fr: max relancer additionner continuer face 6
    en: max highest again keep top 6
  text:
    fr: |-
      Un dé qui tombe sur sa face la plus haute se relance et s’additionne, autant de fois que cela se reproduit.

      Cela vaut pour les dés de Trait, le [dé Joker](rule/wild-die) et les [dégâts](rule/damage), mais pas pour le dé de [course](rule/running).
    en: |-
      A die that lands on its highest face is rolled again and added, for as long as that keeps happening.

      This goes for Trait dice, the [Wild Die](rule/wild-die) and [damage](rule/damage), but not for the [running](rule/running) die.

- id: rule/raises
  name: { fr: Prouesse, en: Raises }
  chapter: dice
  origin: swade
  aliases: [degré de réussite, marge, réussite critique, margin of success, critical success]
  figures: { step: 4 }
  cues:
    fr: dépasser largement dessus excédent
    en: exceed beat above over
  text:
    fr: >-
      Chaque tranche complète de {step} points au-dessus de la difficulté est une Prouesse. La règle qui demande le [jet](rule/trait-rolls) dit ce qu’elle rapporte.
    en: >-
      Every full {step} points above the target number is a raise. The rule that calls for the [roll](rule/trait-rolls) says what it earns.

- id: rule/critical-failure
  name: { fr: Échec critique, en: Critical failure }
  chapter: dice
  aliases:
    [double 1, double un, échecs critiques catastrophiques, relancer un échec critique, fumble, snake eyes, crit fail]
  figures: { confirmSides: 6 }
  cues:
    fr: catastrophe fiasco 1
    en: disaster ones 1
  text:
    fr: |-
      Un double 1, sur le dé de Trait et le [dé Joker](rule/wild-die), échoue quels que soient les modificateurs. Seul un jeton [bleu](rule/blue-token), [noir](rule/black-token) ou [jaune](rule/legend-token) permet de le relancer.

      - Les jetons blancs et rouges et les [relances](rule/rerolls) gratuites n’y peuvent rien.
      - Avec [plusieurs dés de Trait](rule/multiple-dice), il faut un 1 sur plus de la moitié des dés, dont le dé Joker.
      - Un [Extra](rule/wild-cards) qui fait 1 lance un d{confirmSides} : un second 1 confirme l’échec critique.
    en: |-
      A double 1, on the Trait die and the [Wild Die](rule/wild-die), fails whatever the modifiers. Only a [blue](rule/blue-token), [black](rule/black-token) or [yellow](rule/legend-token) token can reroll it.

      - White and red tokens and free [rerolls](rule/rerolls) are of no help.
      - With [several Trait dice](rule/multiple-dice), more than half of all the dice must show 1, the Wild Die among them.
      - An [Extra](rule/wild-cards) who rolls a 1 rolls a d{confirmSides}: a second 1 confirms the critical failure.

- id: rule/unskilled
  name: { fr: Sans compétence, en: Unskilled }
  chapter: dice
  origin: swade
  aliases:
    [
      non entraîné,
      non qualifié,
      jet par défaut,
      compétence non possédée,
      d4-2,
      untrained,
      without the skill,
      default roll,
    ]
  figures: { sides: 4, modifier: -2 }
  cues:
    fr: appris apprendre jamais tenter connaître formation fiche
    en: learn never attempt training sheet
  text:
    fr: |-
      Sans la compétence demandée, lancez un d{sides} et votre [dé Joker](rule/wild-die), avec {+modifier} au total.

      Le malus de [spécialisation](rule/specialisations) manquante ne s’y ajoute pas.
    en: |-
      Without the skill called for, roll a d{sides} and your [Wild Die](rule/wild-die), with {+modifier} to the total.

      The penalty for a missing [specialisation](rule/specialisations) does not come on top.

- id: rule/rerolls
  name: { fr: Relance, en: Rerolls }
  chapter: dice
  origin: swade
  aliases: [relancer un jet, refaire un jet, rejouer, relance gratuite, roll again, free reroll, benny]
  circumstances:
    - { id: token-reroll, name: { fr: Relance par jeton, en: Token reroll }, scope: automatic }
  cues:
    fr: recommencer retenter réessayer nul pourri mauvais
    en: retry redo bad terrible awful
  text:
    fr: |-
      Un [jeton](rule/tokens), ou la relance gratuite d’un Atout, fait relancer tous les dés du jet. Vous gardez le meilleur total.

      Exception : un [échec critique](rule/critical-failure) obtenu en relançant s’impose. Pour relancer des dégâts, il faut un jeton [rouge](rule/red-token) ou [noir](rule/black-token).
    en: |-
      A [token](rule/tokens), or a free reroll from an Edge, rolls all the dice again. You keep the best total.

      The exception is a [critical failure](rule/critical-failure) on the reroll, which stands. Rerolling damage takes a [red](rule/red-token) or [black](rule/black-token) token.

- id: rule/opposed-rolls
  name: { fr: Jet opposé, en: Opposed rolls }
  chapter: dice
  origin: swade
  aliases: [opposition, égalité, jet en opposition, contest, tie, versus]
  cues:
    fr: fer départager rivaliser gagner
    en: wrestling compete versus win
  text:
    fr: |-
      Celui qui agit lance d’abord et doit atteindre {rule/trait-rolls#target}. Son adversaire résiste s’il égale ou dépasse ce total.

      Les [Prouesses](rule/raises) du gagnant se comptent à partir du total du perdant.
    en: |-
      Whoever acts rolls first and must reach {rule/trait-rolls#target}. The opponent resists by matching or beating that total.

      The winner’s [raises](rule/raises) are counted from the loser’s total.

- id: rule/multiple-dice
  name: { fr: Plusieurs dés de Trait, en: Several trait dice }
  chapter: dice
  origin: swade
  aliases: [dés multiples, plusieurs attaques, multiple dice, extra attack dice]
  dice: 2s8
  text:
    fr: |-
      Quand une action lance plusieurs dés de Trait, comme avec une [cadence de tir](rule/rate-of-fire) élevée, chacun donne son résultat. Un seul [dé Joker](rule/wild-die) les accompagne : il peut en remplacer un, jamais ajouter un résultat.

      L’[échec critique](rule/critical-failure) demande un 1 sur plus de la moitié des dés, dont le dé Joker.
    en: |-
      When one action rolls several Trait dice, as with a high [rate of fire](rule/rate-of-fire), each is a result of its own. A single [Wild Die](rule/wild-die) goes with them: it may replace one, but never adds a result.

      A [critical failure](rule/critical-failure) takes a 1 on more than half of all the dice, the Wild Die among them.

- id: rule/wild-cards
  name: { fr: Jokers et Extras, en: Wild Cards and Extras }
  chapter: dice
  origin: swade
  aliases: [PJ, PNJ, figurant, sbire, personnage principal, PC, NPC, mook, minion]
  cues:
    fr: boss important différence
    en: boss important difference
  text:
    fr: |-
      Les héros et les PNJ importants sont des Jokers : ils lancent un [dé Joker](rule/wild-die) et supportent plusieurs [Blessures](rule/wounds). Les autres sont des Extras, sans dé Joker et mis en Incapacité dès la première Blessure.

      Un personnage joueur remplit toujours le prérequis « Joker » d’un Atout. À ne pas confondre avec la [carte Joker](rule/joker-card).
    en: |-
      Heroes and major NPCs are Wild Cards: they roll a [Wild Die](rule/wild-die) and can bear several [Wounds](rule/wounds). Everyone else is an Extra, with no Wild Die and Incapacitated by the first Wound.

      A player character always meets an Edge’s “Wild Card” requirement. Not to be confused with the [Joker card](rule/joker-card).

- id: rule/support
  name: { fr: Soutien, en: Support }
  chapter: dice
  origin: swade
  aliases: [aider un allié, soutenir, coopération, assister, help an ally, assist, aid]
  figures: { success: 1, raise: 2, criticalFailure: -2, maximum: 4 }
  circumstances:
    - { id: support, name: { fr: Soutien, en: Support }, scope: purpose }
  cues:
    fr: épauler aider coup entraide ensemble encourager conseiller
    en: lend hand helping together teamwork cooperate encourage
  text:
    fr: |-
      Pour aider un allié, lancez une compétence qui s’y prête : un succès donne {+success} à l’un de ses jets, une [Prouesse](rule/raises) {+raise}, un [échec critique](rule/critical-failure) {+criticalFailure}.

      Les Soutiens cumulés s’arrêtent à {+maximum}, sauf sur un jet de l’attribut [Force](attribute/strength).
    en: |-
      To help an ally, roll a skill that fits: a success gives {+success} to one of their rolls, a [raise](rule/raises) {+raise}, a [critical failure](rule/critical-failure) {+criticalFailure}.

      Support from all helpers stops at {+maximum}, except on a [Strength](attribute/strength) roll.

- id: rule/tests
  name: { fr: Épreuve, en: Tests }
  chapter: dice
  origin: swade
  aliases: [épreuve de volonté, ruse, feinte, distraire un adversaire, test of wills, trick, distract a foe]
  circumstances:
    - { id: test, name: { fr: Lancer une Épreuve, en: Starting a Test }, scope: purpose }
    - { id: resist-test, name: { fr: Contre une Épreuve, en: Resisting a Test }, scope: purpose }
    - { id: resist-intimidation, name: { fr: Contre l’Intimidation, en: Against Intimidation }, scope: purpose }
    - { id: resist-taunt, name: { fr: Contre la Provocation, en: Against Taunt }, scope: purpose }
  rolls:
    - { trait: skill/intimidation, circumstances: [test] }
    - { trait: skill/taunt, circumstances: [test] }
    - trait: attribute/spirit
      circumstances: [resist-test, resist-intimidation]
      name: { fr: Résister à l’Intimidation, en: Resist Intimidation }
    - trait: attribute/smarts
      circumstances: [resist-test, resist-taunt]
      name: { fr: Résister à la Provocation, en: Resist Taunt }
  cues:
    fr: sable yeux gêner déstabiliser narguer déconcentrer diversion
    en: sand dirt face eyes feint unsettle rattle diversion
  text:
    fr: |-
      Pour déstabiliser un adversaire, [opposez](rule/opposed-rolls) une de vos compétences à l’attribut dont elle dépend. Si vous gagnez, il est [Distrait](condition/distracted) ou [Vulnérable](condition/vulnerable) ; avec une [Prouesse](rule/raises), il est aussi [Secoué](condition/shaken).

      On résiste donc à l’[Intimidation](skill/intimidation) avec l’Âme et à la [Provocation](skill/taunt) avec l’Intellect. Une « Épreuve de Volonté » est une Épreuve comme les autres.
    en: |-
      To rattle a foe, make an [opposed roll](rule/opposed-rolls) of one of your skills against the attribute it is linked to. If you win, the foe is [Distracted](condition/distracted) or [Vulnerable](condition/vulnerable); with a [raise](rule/raises), [Shaken](condition/shaken) as well.

      So Spirit resists [Intimidation](skill/intimidation) and Smarts resists [Taunt](skill/taunt). A “Test of Wills” is a Test like any other.

- id: rule/fear
  name: { fr: Terreur, en: Fear }
  chapter: dice
  origin: swade
  aliases: [peur, jet de terreur, table de terreur, effroi, nausée, fear check, fear table, fright, terror, nausea]
  figures: { tableSides: 20, criticalBonus: 2 }
  circumstances:
    - { id: fear, name: { fr: Contre la Terreur, en: Against fear }, scope: purpose }
  rolls:
    - { trait: attribute/spirit, plays: fear, name: { fr: Jet de Terreur, en: Fear check } }
  dice: d20
  tables:
    results:
      columns:
        from: { fr: Jet, en: Roll, upTo: to }
        name: { fr: Effet, en: Effect }
      rows:
        - { from: 1, to: 3, name: { fr: Agit comme avec une carte Joker, en: Acts as if dealt a Joker } }
        - { from: 4, to: 6, condition: condition/distracted, name: { fr: Distrait, en: Distracted } }
        - { from: 7, to: 9, condition: condition/vulnerable, name: { fr: Vulnérable, en: Vulnerable } }
        - { from: 10, to: 12, condition: condition/shaken, name: { fr: Secoué, en: Shaken } }
        - {
            from: 13,
            to: 13,
            condition: condition/stunned,
            name: { fr: Sonné et marqué par la peur, en: Stunned and marked by fear },
          }
        - { from: 14, to: 15, name: { fr: Hésitant pour la rencontre, en: Hesitant for the encounter } }
        - { from: 16, to: 17, condition: condition/shaken, name: { fr: "S’enfuit, Secoué", en: "Flees, Shaken" } }
        - { from: 18, to: 19, name: { fr: Phobie mineure, en: Minor Phobia } }
        - { from: 20, to: 21, name: { fr: Phobie majeure, en: Major Phobia } }
        - { from: 22, name: { fr: Crise cardiaque, en: Heart attack } }
  cues:
    fr: horreur horrible cadavre cauchemar épouvante courage atroce
    en: horror horrible corpse gruesome nightmare courage freak
  text:
    fr: |-
      Face à l’horreur, faites un jet d’[Âme](attribute/spirit), qui ne coûte pas d’action. Le prix d’un échec dépend de ce qui vous fait face.

      - **Nausée** : vous êtes [Secoué](condition/shaken) et prenez un niveau de [Fatigue](rule/fatigue). Un [échec critique](rule/critical-failure) envoie aussi sur la table.
      - **Terreur** : lancez un d{tableSides} sur la table. Ajoutez-y le malus de Terreur, compté en positif, et {+criticalBonus} après un échec critique.
    en: |-
      Faced with something horrific, make a [Spirit](attribute/spirit) roll, which costs no action. The price of failure depends on what you face.

      - **Nausea**: you are [Shaken](condition/shaken) and take a level of [Fatigue](rule/fatigue). A [critical failure](rule/critical-failure) also sends you to the table.
      - **Terror**: roll a d{tableSides} on the table. Add the fear penalty as a positive number, and {+criticalBonus} after a critical failure.

- id: rule/situation
  name: { fr: Situation, en: Situation }
  chapter: dice
  origin: app
  aliases: [modificateur libre, bonus du MJ, malus du MJ, free modifier, GM modifier, situational modifier]
  text:
    fr: >-
      Le bonus ou le malus que le MJ annonce pour ce [jet](rule/trait-rolls), en plus de ceux que l’application connaît. Vous pouvez le changer après coup sans relancer les dés.
    en: >-
      The bonus or penalty that the GM calls for on this [roll](rule/trait-rolls), on top of those the app knows. You can change it afterwards without rolling again.
