- id: edge/trademark-weapon
  name: { fr: Arme fétiche, en: Trademark Weapon }
  chapter: edges
  category: combat
  aliases: [arme favorite, signature weapon]
  requires: [{ rank: novice }, { chosen: d8 }]
  choice: { of: specialisation, among: [skill/fighting, skill/shooting, skill/gunnery, "skill/athletics:throwing"] }
  repeat: per-choice
  circumstances:
    - { id: trademark-weapon-held, name: { fr: Arme fétiche en main, en: Trademark weapon in hand }, scope: stance }
  effects:
    - { type: roll, on: [choice], when: [trademark-weapon-held], add: 1 }
    - { type: stat, stat: parry, add: 1, when: [trademark-weapon-held] }
  text:
    fr: |-
      Désignez une arme : elle vous donne {+effects.0.add} pour attaquer et, tant que vous la tenez, {+effects.1.add} en [Parade](rule/parry), même si c’est une arme à distance.

      Elle relève d’une spécialisation de [Combat](skill/fighting) ou de [Tir](skill/shooting), d’une spécialité d’[Artillerie](skill/gunnery) ou du lancer en [Athlétisme](skill/athletics). Chaque nouvelle prise désigne une autre arme.
    en: |-
      Name a weapon: it gives you {+effects.0.add} to attack and, while you hold it, {+effects.1.add} [Parry](rule/parry), even if it is a ranged weapon.

      It falls under a [Fighting](skill/fighting) or [Shooting](skill/shooting) specialisation, a [Gunnery](skill/gunnery) speciality or throwing with [Athletics](skill/athletics). Each further pick names another weapon.
  reading:
    fr: >-
      Les bonus valent pour l’arme désignée, quand vous l’avez en main, et non pour toute sa spécialisation. Entre plusieurs armes fétiches, l’application regarde celle qui est en main dans le sac (à spécialisation égale, celle dont la précision reprend le nom) ; dans le doute, elle prend le plus petit bonus.
    en: >-
      The bonuses go with the named weapon, when you have it in hand, not with its whole specialisation. Among several trademark weapons, the app goes by the one in hand in the Bag (within one specialisation, the one that the detail names); in doubt, it takes the smallest bonus.

- id: edge/improved-trademark-weapon
  name: { fr: Arme fétiche adorée, en: Improved Trademark Weapon }
  chapter: edges
  category: combat
  replaces: edge/trademark-weapon
  requires: [{ rank: seasoned }, { has: edge/trademark-weapon, sameChoice: true }]
  choice: { of: specialisation, among: [skill/fighting, skill/shooting, skill/gunnery, "skill/athletics:throwing"] }
  repeat: per-choice
  effects:
    - { type: roll, on: [choice], when: [trademark-weapon-held], add: 2 }
    - { type: stat, stat: parry, add: 2, when: [trademark-weapon-held] }
  text:
    fr: >-
      Une de vos [armes fétiches](edge/trademark-weapon) donne en tout {+effects.0.add} pour attaquer et {+effects.1.add} en [Parade](rule/parry).
    en: >-
      One of your [trademark weapons](edge/trademark-weapon) gives {+effects.0.add} to attack and {+effects.1.add} [Parry](rule/parry) in all.

- id: edge/martial-artist
  name: { fr: Arts martiaux, en: Martial Artist }
  chapter: edges
  category: combat
  aliases: [Art martial, martial arts]
  requires: [{ rank: novice }, { trait: skill/fighting, die: d6 }]
  effects:
    - { type: roll, on: ["skill/fighting:natural-weapons"], add: 1 }
    - { type: stat, stat: unarmed-step, add: 1 }
    - { type: capability, capability: natural-weapons }
  text:
    fr: |-
      À mains nues, vous touchez à {+effects.0.add} en [Combat](skill/fighting) (Armes naturelles) et infligez For+d4. Poings et pieds comptant comme des armes naturelles, vous n’êtes jamais un [défenseur désarmé](rule/unarmed-defender).

      Si des griffes ou [Bagarreur](edge/brawler) vous donnaient déjà un dé de [dégâts](rule/damage), il gagne un cran à la place. Morsure, cornes et autres armes naturelles gardent leurs dégâts.
    en: |-
      Unarmed, you hit at {+effects.0.add} to [Fighting](skill/fighting) (Natural Weapons) and deal Str+d4. As your fists and feet count as natural weapons, you are never an [unarmed defender](rule/unarmed-defender).

      If claws or [Brawler](edge/brawler) already gave you a [damage](rule/damage) die, it goes up a step instead. A bite, horns and other natural weapons keep their damage.

- id: edge/martial-warrior
  name: { fr: Maîtrise des arts martiaux, en: Martial Warrior }
  chapter: edges
  category: combat
  replaces: edge/martial-artist
  requires: [{ rank: seasoned }, { has: edge/martial-artist }]
  effects:
    - { type: roll, on: ["skill/fighting:natural-weapons"], add: 2 }
    - { type: stat, stat: unarmed-step, add: 2 }
    - { type: capability, capability: natural-weapons }
  text:
    fr: >-
      Vos [Arts martiaux](edge/martial-artist) donnent {+effects.0.add} en [Combat](skill/fighting) (Armes naturelles), et vos [dégâts](rule/damage) sans arme gagnent un cran de dé de plus.
    en: >-
      Your [martial arts](edge/martial-artist) give {+effects.0.add} to [Fighting](skill/fighting) (Natural Weapons), and your unarmed [damage](rule/damage) die goes up one more step.
  reading:
    fr: >-
      Le bonus au jet remplace celui d’Arts martiaux au lieu de s’y ajouter.
    en: >-
      The bonus to the roll replaces that of Martial Artist rather than adding to it.

- id: edge/brawler
  name: { fr: Bagarreur, en: Brawler }
  chapter: edges
  category: combat
  requires: [{ rank: novice }, { trait: attribute/strength, die: d8 }, { trait: attribute/vigor, die: d8 }]
  effects:
    - { type: stat, stat: toughness, add: 1 }
    - { type: stat, stat: unarmed-step, add: 1 }
  text:
    fr: |-
      {+effects.0.add} en [Résistance](rule/toughness), et vos coups de poing, de pied ou de griffes infligent For+d4.

      Un dé de [dégâts](rule/damage) déjà acquis (griffes, [Arts martiaux](edge/martial-artist)…) gagne un cran à la place. Vos poings ne deviennent pas pour autant des armes naturelles : vous restez un [défenseur désarmé](rule/unarmed-defender) si rien d’autre ne vous arme.
    en: |-
      {+effects.0.add} [Toughness](rule/toughness), and your punches, kicks or claws deal Str+d4.

      A [damage](rule/damage) die you already had (claws, [Martial Artist](edge/martial-artist)…) goes up a step instead. This does not make your fists natural weapons: you remain an [unarmed defender](rule/unarmed-defender) if nothing else arms you.

- id: edge/bruiser
  name: { fr: Cogneur, en: Bruiser }
  chapter: edges
  category: combat
  requires: [{ rank: seasoned }, { has: edge/brawler }]
  effects:
    - { type: stat, stat: toughness, add: 1 }
    - { type: stat, stat: unarmed-step, add: 1 }
  text:
    fr: >-
      En plus de [Bagarreur](edge/brawler) : {+effects.0.add} en [Résistance](rule/toughness), et un cran de dé pour les [dégâts](rule/damage) de vos poings, pieds ou griffes.
    en: >-
      On top of [Brawler](edge/brawler): {+effects.0.add} [Toughness](rule/toughness), and one die step to the [damage](rule/damage) of your fists, feet or claws.

- id: edge/sweep
  name: { fr: Balayage, en: Sweep }
  chapter: edges
  category: combat
  requires: [{ rank: novice }, { trait: attribute/strength, die: d8 }, { trait: skill/fighting, die: d8 }]
  circumstances: [{ id: sweep, name: { fr: Balayage, en: Sweep }, group: melee-technique }]
  effects:
    - { type: roll, on: [skill/fighting], when: [sweep], add: -2 }
    - { type: uses, per: round, count: 1 }
  rolls: [{ trait: skill/fighting, circumstances: [sweep], name: { fr: Balayer, en: Sweep } }]
  text:
    fr: >-
      Frappez d’un coup tout le monde dans l’Allonge de votre arme, amis compris : un seul jet de [Combat](skill/fighting) à {+effects.0.add}, puis des [dégâts](rule/damage) lancés victime par victime. Vous balayez au plus {effects.1.count} fois par tour, et jamais avec [Frénésie](edge/frenzy).
    en: >-
      Strike everyone within your weapon’s Reach at once, friends included: a single [Fighting](skill/fighting) roll at {+effects.0.add}, then [damage](rule/damage) rolled victim by victim. Limited to {effects.1.count} use per turn, and never with [Frenzy](edge/frenzy).

- id: edge/improved-sweep
  name: { fr: Grand balayage, en: Improved Sweep }
  chapter: edges
  category: combat
  requires: [{ rank: veteran }, { has: edge/sweep }]
  effects: [{ type: ignore, on: [skill/fighting], when: [sweep], sources: [edge/sweep] }]
  text:
    fr: >-
      Votre [Balayage](edge/sweep) ne subit plus son {+edge/sweep#effects.0.add} ; ses autres limites demeurent.
    en: >-
      Your [Sweep](edge/sweep) no longer takes its {+edge/sweep#effects.0.add}; its other limits remain.

- id: edge/block
  name: { fr: Blocage, en: Block }
  chapter: edges
  category: combat
  requires: [{ rank: seasoned }, { trait: skill/fighting, die: d8 }]
  effects: [{ type: stat, stat: parry, add: 1 }, { type: stat, stat: gang-up-guard, add: 1 }]
  text:
    fr: >-
      {+effects.0.add} en [Parade](rule/parry). Les ennemis qui vous [attaquent à plusieurs](rule/gang-up) perdent {effects.1.add} point de leur bonus.
    en: >-
      {+effects.0.add} [Parry](rule/parry). Foes who [gang up](rule/gang-up) on you lose {effects.1.add} point of their bonus.

- id: edge/improved-block
  name: { fr: Grand blocage, en: Improved Block }
  chapter: edges
  category: combat
  replaces: edge/block
  requires: [{ rank: veteran }, { has: edge/block }]
  effects: [{ type: stat, stat: parry, add: 2 }, { type: stat, stat: gang-up-guard, add: 2 }]
  text:
    fr: >-
      {+effects.0.add} en [Parade](rule/parry) en tout. Les ennemis qui vous [attaquent à plusieurs](rule/gang-up) perdent {effects.1.add} points de leur bonus.
    en: >-
      {+effects.0.add} [Parry](rule/parry) in all. Foes who [gang up](rule/gang-up) on you lose {effects.1.add} points of their bonus.

- id: edge/calculating
  name: { fr: Calculateur, en: Calculating }
  chapter: edges
  category: combat
  requires: [{ rank: novice }, { trait: attribute/smarts, die: d8 }]
  circumstances:
    - { id: low-action-card, name: { fr: Carte d’action basse, en: Low action card }, scope: automatic, cardAtMost: 5 }
    - { id: calculated-action, name: { fr: Action calculée, en: Calculated action } }
  effects: [{ type: ignore, on: [any], when: [low-action-card, calculated-action], points: 2 }]
  text:
    fr: >-
      Agir tard vous réussit : avec une [carte d’action](rule/initiative) de {circumstances.0.cardAtMost} ou moins, une de vos actions du tour est allégée de {effects.0.points} points de malus au plus, qu’ils viennent des [Blessures](rule/wounds), de la [portée](rule/range), du [couvert](rule/cover) ou des [actions multiples](rule/multi-action).
    en: >-
      Acting late suits you: with an [action card](rule/initiative) of {circumstances.0.cardAtMost} or lower, one of your actions that turn is relieved of up to {effects.0.points} points of penalties, be they from [Wounds](rule/wounds), [range](rule/range), [cover](rule/cover) or [multi-actions](rule/multi-action).
  reading:
    fr: >-
      Tout malus est concerné, spécialisation manquante comprise, sans jamais donner de bonus net.
    en: >-
      Any penalty qualifies, a missing specialisation included, but it never turns into a net bonus.

- id: edge/two-fisted
  name: { fr: Combat à deux armes, en: Two-Fisted }
  chapter: edges
  category: combat
  aliases: [deux sabres, dual wield, two weapons]
  requires: [{ rank: novice }, { trait: attribute/agility, die: d8 }]
  circumstances: [{ id: strike-with-each-hand, name: { fr: Un coup de chaque main, en: A blow with each hand } }]
  effects:
    [{ type: ignore, on: [skill/fighting], when: [strike-with-each-hand], sources: [rule/multi-action], points: 2 }]
  text:
    fr: |-
      Un coup de chaque main, en [Combat](skill/fighting), ne compte que pour un dans le calcul des [actions multiples](rule/multi-action).

      Seul [Ambidextre](edge/ambidextrous) lève le malus de [main non directrice](rule/off-hand). Avec [Double flingue](edge/two-gun-kid), le second coup peut se porter à distance.
    en: |-
      One [Fighting](skill/fighting) blow with each hand counts as a single action when working out [multi-actions](rule/multi-action).

      Only [Ambidextrous](edge/ambidextrous) lifts the [off-hand](rule/off-hand) penalty. With [Two-Gun Kid](edge/two-gun-kid), the second attack may be a ranged one.

- id: edge/combat-reflexes
  name: { fr: Combatif, en: Combat Reflexes }
  chapter: edges
  category: combat
  requires: [{ rank: seasoned }]
  effects:
    - { type: roll, on: [attribute/spirit], when: [unshake], add: 2 }
    - { type: roll, on: [attribute/vigor], when: [unstun], add: 2 }
  text:
    fr: >-
      {+effects.0.add} en [Âme](attribute/spirit) pour ne plus être [Secoué](condition/shaken), et {+effects.1.add} en [Vigueur](attribute/vigor) pour ne plus être [Sonné](condition/stunned).
    en: >-
      {+effects.0.add} to [Spirit](attribute/spirit) to stop being [Shaken](condition/shaken), and {+effects.1.add} to [Vigor](attribute/vigor) to stop being [Stunned](condition/stunned).

- id: edge/counterattack
  name: { fr: Contre-attaque, en: Counterattack }
  chapter: edges
  category: combat
  aliases: [riposte]
  requires: [{ rank: seasoned }, { trait: skill/fighting, die: d8 }]
  effects: [{ type: uses, per: round, count: 1 }]
  text:
    fr: |-
      Qui vous rate en mêlée s’expose à votre [attaque gratuite](rule/free-attacks), {effects.0.count} fois par round. Être [Secoué](condition/shaken) ou [Sonné](condition/stunned) vous en prive.

      La riposte se joue tout de suite, avant les autres attaques de la même carte d’action.
    en: |-
      Whoever misses you in melee is open to your [free attack](rule/free-attacks), limited to {effects.0.count} per round. Being [Shaken](condition/shaken) or [Stunned](condition/stunned) rules it out.

      The riposte is played straight away, before any other attack on the same action card.

- id: edge/improved-counterattack
  name: { fr: Grande contre-attaque, en: Improved Counterattack }
  chapter: edges
  category: combat
  replaces: edge/counterattack
  requires: [{ rank: veteran }, { has: edge/counterattack }]
  effects: [{ type: uses, per: round, count: 3 }]
  text:
    fr: >-
      Vous [ripostez](edge/counterattack) aux coups qui vous ratent en mêlée jusqu’à {effects.0.count} fois par round, sauf [Secoué](condition/shaken) ou [Sonné](condition/stunned).
    en: >-
      You [strike back](edge/counterattack) at melee blows that miss you up to {effects.0.count} times per round, unless [Shaken](condition/shaken) or [Stunned](condition/stunned).

- id: edge/mighty-blow
  name: { fr: Coup puissant, en: Mighty Blow }
  chapter: edges
  category: combat
  requires: [{ rank: novice }, { status: wild-card }, { trait: skill/fighting, die: d8 }]
  circumstances: [{ id: first-melee-hit, name: { fr: Premier coup au but, en: First blow to land } }]
  effects: [{ type: damage, on: [skill/fighting], when: [joker, first-melee-hit], multiply: 2 }]
  text:
    fr: >-
      [Dégâts](rule/damage) ×{effects.0.multiply} pour le premier coup que vous placez en [Combat](skill/fighting), dans un round où vous agissez sur un [Joker](rule/joker-card).
    en: >-
      [Damage](rule/damage) ×{effects.0.multiply} for the first [Fighting](skill/fighting) blow you land in a round when you act on a [Joker](rule/joker-card).

- id: edge/free-runner
  name: { fr: Coureur, en: Free Runner }
  chapter: edges
  category: combat
  aliases: [parkour]
  requires: [{ rank: novice }, { trait: attribute/agility, die: d8 }, { trait: skill/athletics, die: d6 }]
  circumstances: [{ id: foot-chase, name: { fr: Poursuite à pied, en: Foot chase } }]
  effects:
    - { type: roll, on: ["skill/athletics:climbing"], add: 2, group: free-runner }
    - { type: roll, on: [skill/athletics], when: [foot-chase], add: 2, group: free-runner }
  text:
    fr: >-
      {+effects.0.add} en [Athlétisme](skill/athletics) pour grimper, et {+effects.1.add} dans les poursuites à pied. Le [terrain difficile](rule/movement) ne freine pas votre foulée, pourvu que le décor offre des appuis.
    en: >-
      {+effects.0.add} to [Athletics](skill/athletics) to climb, and {+effects.1.add} in foot chases. [Difficult ground](rule/movement) does not slow you on foot, provided the surroundings offer something to push off.

- id: edge/dead-shot
  name: { fr: "Dans le mille !", en: Dead Shot }
  chapter: edges
  category: combat
  requires:
    - { rank: seasoned }
    - { status: wild-card }
    - anyOf:
        [{ trait: skill/athletics, die: d8 }, { trait: skill/gunnery, die: d8 }, { trait: skill/shooting, die: d8 }]
  circumstances: [{ id: first-ranged-hit, name: { fr: Premier tir au but, en: First shot to land } }]
  effects:
    - type: damage
      on: [skill/shooting, skill/gunnery, "skill/athletics:throwing"]
      when: [joker, first-ranged-hit]
      multiply: 2
  text:
    fr: >-
      [Dégâts](rule/damage) ×{effects.0.multiply} pour le premier projectile qui touche ([Tir](skill/shooting), [Artillerie](skill/gunnery) ou lancer en [Athlétisme](skill/athletics)), dans un round où vous agissez sur un [Joker](rule/joker-card).
    en: >-
      [Damage](rule/damage) ×{effects.0.multiply} for the first shot that hits ([Shooting](skill/shooting), [Gunnery](skill/gunnery) or a throw with [Athletics](skill/athletics)) in a round when you act on a [Joker](rule/joker-card).

- id: edge/quick-draw
  name: { fr: Dégaine comme l’éclair, en: Quick Draw }
  chapter: edges
  category: combat
  requires: [{ rank: novice }, { trait: attribute/agility, die: d8 }]
  circumstances: [{ id: quick-draw, name: { fr: En dégainant, en: Drawing a weapon } }]
  effects:
    - type: ignore
      on: [skill/fighting, skill/shooting, "skill/athletics:throwing"]
      when: [quick-draw]
      sources: [rule/multi-action]
      points: 2
    - { type: roll, on: [attribute/agility], when: [quick-draw], add: 2 }
  text:
    fr: >-
      [Sortir votre arme](rule/drawing-a-weapon) pour attaquer dans la foulée ne vous coûte pas les {effects.0.points} points de malus des [actions multiples](rule/multi-action). Quand le geste demande un jet, vous avez {+effects.1.add} en [Agilité](attribute/agility).
    en: >-
      [Drawing your weapon](rule/drawing-a-weapon) to attack in the same round does not cost you the {effects.0.points}-point [multi-action](rule/multi-action) penalty. When the draw calls for a roll, you have {+effects.1.add} to [Agility](attribute/agility).

- id: edge/double-tap
  name: { fr: Double détente, en: Double Tap }
  chapter: edges
  category: combat
  aliases: [rafale courte, three-round burst]
  requires: [{ rank: seasoned }, { trait: skill/shooting, die: d6 }]
  circumstances:
    - { id: double-tap, name: { fr: Double détente, en: Double Tap }, group: firing-technique }
    - { id: double-tap-burst, name: { fr: Double rafale courte, en: Double short burst }, group: firing-technique }
  effects:
    - { type: roll, on: [skill/shooting], when: [double-tap], add: 1 }
    - { type: damage, on: [skill/shooting], when: [double-tap], add: 1 }
    - { type: roll, on: [skill/shooting], when: [double-tap-burst], add: 2 }
    - { type: damage, on: [skill/shooting], when: [double-tap-burst], add: 2 }
  text:
    fr: |-
      Dépensez une munition de plus pour {+effects.0.add} en [Tir](skill/shooting) et {+effects.1.add} aux [dégâts](rule/damage). En rafale courte, dépensez-en {rule/rate-of-fire#tables.bursts.rows.7.shots} en tout pour {+effects.2.add} et {+effects.3.add} à la place.

      Il faut une arme de [cadence](rule/rate-of-fire) 1 qui enchaîne deux coups sans être rechargée à la main. Chaque action de tir du round peut en profiter une fois, mais pas avec [Tir rapide](edge/rapid-fire).
    en: |-
      Spend one more round of ammunition for {+effects.0.add} to [Shooting](skill/shooting) and {+effects.1.add} [damage](rule/damage). With a short burst, spend {rule/rate-of-fire#tables.bursts.rows.7.shots} in all for {+effects.2.add} and {+effects.3.add} instead.

      It takes a weapon of [rate of fire](rule/rate-of-fire) 1 that can fire twice without being reloaded by hand. Each shooting action of the round may use it once, but not with [Rapid Fire](edge/rapid-fire).

- id: edge/two-gun-kid
  name: { fr: Double flingue, en: Two-Gun Kid }
  chapter: edges
  category: combat
  aliases: [deux pistolets, deux blasters, dual pistols, akimbo]
  requires: [{ rank: novice }, { trait: attribute/agility, die: d8 }]
  circumstances: [{ id: shot-with-each-hand, name: { fr: Un tir de chaque main, en: A shot with each hand } }]
  effects:
    - type: ignore
      on: [skill/shooting, "skill/athletics:throwing"]
      when: [shot-with-each-hand]
      sources: [rule/multi-action]
      points: 2
  text:
    fr: |-
      Un tir ou un lancer de chaque main ne compte que pour un dans le calcul des [actions multiples](rule/multi-action).

      Seul [Ambidextre](edge/ambidextrous) lève le malus de [main non directrice](rule/off-hand). Avec [Combat à deux armes](edge/two-fisted), le second coup peut se porter en mêlée.
    en: |-
      One shot or throw with each hand counts as a single action when working out [multi-actions](rule/multi-action).

      Only [Ambidextrous](edge/ambidextrous) lifts the [off-hand](rule/off-hand) penalty. With [Two-Fisted](edge/two-fisted), the second attack may be a melee one.

- id: edge/dodge
  name: { fr: Esquive, en: Dodge }
  chapter: edges
  category: combat
  requires: [{ rank: seasoned }, { trait: attribute/agility, die: d8 }]
  effects: [{ type: stat, stat: dodge, add: 2, unless: [surprised, in-cover] }]
  text:
    fr: >-
      {+effects.0.add} à votre score d’[Esquive](rule/dodge), que les attaques à distance doivent atteindre. Le bonus tombe si l’on vous [prend par surprise](rule/the-drop), et ne s’ajoute pas à un [couvert](rule/cover).
    en: >-
      {+effects.0.add} to your [Dodge](rule/dodge) score, which ranged attacks must reach. The bonus lapses if you are [caught by surprise](rule/the-drop), and does not add to [cover](rule/cover).

- id: edge/improved-dodge
  name: { fr: Grande esquive, en: Improved Dodge }
  chapter: edges
  category: combat
  requires: [{ rank: veteran }, { has: edge/dodge }]
  effects: [{ type: roll, on: [attribute/agility], when: [evade], add: 2 }]
  text:
    fr: >-
      {+effects.0.add} en [Agilité](attribute/agility) quand vous tentez d’[échapper](rule/evasion) à une attaque de zone. Votre score d’[Esquive](rule/dodge) n’augmente pas davantage.
    en: >-
      {+effects.0.add} to [Agility](attribute/agility) when you try to [evade](rule/evasion) an area attack. Your [Dodge](rule/dodge) score rises no further.

- id: edge/extraction
  name: { fr: Extraction, en: Extraction }
  chapter: edges
  category: combat
  aliases: [retraite, se désengager, withdraw, disengage]
  requires: [{ rank: novice }, { trait: attribute/agility, die: d8 }]
  text:
    fr: >-
      Quand vous rompez le contact, désignez un des ennemis adjacents : il n’a pas droit à son [attaque gratuite](rule/free-attacks).
    en: >-
      When you withdraw from melee, pick one adjacent foe: they do not get their [free attack](rule/free-attacks).

- id: edge/improved-extraction
  name: { fr: Grande extraction, en: Improved Extraction }
  chapter: edges
  category: combat
  replaces: edge/extraction
  requires: [{ rank: seasoned }, { has: edge/extraction }]
  text:
    fr: >-
      Quand vous rompez le contact, désignez trois ennemis au plus : ils n’ont pas droit à leur [attaque gratuite](rule/free-attacks).
    en: >-
      When you withdraw from melee, pick up to three foes: they do not get their [free attack](rule/free-attacks).

- id: edge/feint
  name: { fr: Feinte, en: Feint }
  chapter: edges
  category: combat
  requires: [{ rank: novice }, { trait: skill/fighting, die: d8 }]
  rolls: [{ trait: skill/fighting, circumstances: [test], name: { fr: Feinter, en: Feint } }]
  text:
    fr: >-
      Contre vos [Épreuves](rule/tests) de [Combat](skill/fighting), c’est vous qui choisissez la défense adverse : l’[Agilité](attribute/agility) habituelle, ou l’[Intellect](attribute/smarts).
    en: >-
      Against your [Fighting](skill/fighting) [Tests](rule/tests), you choose what the foe resists with: the usual [Agility](attribute/agility), or [Smarts](attribute/smarts).

- id: edge/first-strike
  name: { fr: Frappe éclair, en: First Strike }
  chapter: edges
  category: combat
  requires: [{ rank: novice }, { trait: attribute/agility, die: d8 }]
  effects: [{ type: uses, per: round, count: 1 }]
  text:
    fr: >-
      Qui arrive dans votre Allonge essuie aussitôt votre [attaque gratuite](rule/free-attacks) de [Combat](skill/fighting), {effects.0.count} fois par round. Être [Secoué](condition/shaken) ou [Sonné](condition/stunned) vous en prive.
    en: >-
      A foe who steps into your Reach at once faces your [free attack](rule/free-attacks) with [Fighting](skill/fighting), limited to {effects.0.count} per round. Being [Shaken](condition/shaken) or [Stunned](condition/stunned) rules it out.

- id: edge/improved-first-strike
  name: { fr: Frappe foudroyante, en: Improved First Strike }
  chapter: edges
  category: combat
  replaces: edge/first-strike
  requires: [{ rank: heroic }, { has: edge/first-strike }]
  effects: [{ type: uses, per: round, count: 3 }]
  text:
    fr: >-
      Votre [Frappe éclair](edge/first-strike) accueille chaque round jusqu’à {effects.0.count} des ennemis qui arrivent dans votre Allonge, sauf si vous êtes [Secoué](condition/shaken) ou [Sonné](condition/stunned).
    en: >-
      Each round, your [First Strike](edge/first-strike) meets up to {effects.0.count} of the foes who step into your Reach, unless you are [Shaken](condition/shaken) or [Stunned](condition/stunned).

- id: edge/frenzy
  name: { fr: Frénésie, en: Frenzy }
  chapter: edges
  category: combat
  requires: [{ rank: seasoned }, { trait: skill/fighting, die: d8 }]
  circumstances: [{ id: frenzy, name: { fr: Frénésie, en: Frenzy }, group: melee-technique }]
  effects:
    - { type: extra-die, on: [skill/fighting], when: [frenzy] }
    - { type: uses, per: round, count: 1 }
  rolls: [{ trait: skill/fighting, circumstances: [frenzy] }]
  text:
    fr: >-
      Sur {effects.1.count} attaque de mêlée par round, lancez [deux dés](rule/multiple-dice) de [Combat](skill/fighting). Ce sont deux coups distincts, pour une seule cible ou pour deux. Jamais avec [Balayage](edge/sweep).
    en: >-
      On {effects.1.count} melee attack per round, roll [Fighting](skill/fighting) with [two dice](rule/multiple-dice). They are two separate blows, for one target or for two. Never with [Sweep](edge/sweep).

- id: edge/improved-frenzy
  name: { fr: Frénésie suprême, en: Improved Frenzy }
  chapter: edges
  category: combat
  replaces: edge/frenzy
  requires: [{ rank: veteran }, { has: edge/frenzy }]
  effects:
    - { type: extra-die, on: [skill/fighting], when: [frenzy] }
    - { type: uses, per: round, count: 2 }
  rolls: [{ trait: skill/fighting, circumstances: [frenzy] }]
  text:
    fr: >-
      Le second dé de [Frénésie](edge/frenzy) vaut pour {effects.1.count} attaques de mêlée par tour.
    en: >-
      The second die of [Frenzy](edge/frenzy) applies to {effects.1.count} melee attacks per turn.

- id: edge/improvisational-fighter
  name: { fr: Improvisation martiale, en: Improvisational Fighter }
  chapter: edges
  category: combat
  requires: [{ rank: seasoned }, { trait: attribute/smarts, die: d6 }]
  effects: [{ type: ignore, on: [skill/fighting, "skill/athletics:throwing"], sources: [rule/improvised-weapon] }]
  text:
    fr: >-
      Tout objet fait l’affaire : vous attaquez sans le malus des [armes improvisées](rule/improvised-weapon).
    en: >-
      Any object will do: you attack without the penalty for [improvised weapons](rule/improvised-weapon).

- id: edge/hard-to-kill
  name: { fr: Increvable, en: Hard to Kill }
  chapter: edges
  category: combat
  requires: [{ rank: novice }, { trait: attribute/spirit, die: d8 }]
  effects:
    - { type: ignore, on: [attribute/vigor], when: [incapacitation], sources: [rule/wounds] }
    - { type: ignore, on: [attribute/vigor], when: [bleeding-out], sources: [rule/wounds] }
  text:
    fr: >-
      Vos [Blessures](rule/wounds) ne pénalisent pas la [Vigueur](attribute/vigor) quand il s’agit d’échapper à l’[Hémorragie](condition/bleeding-out).
    en: >-
      Your [Wounds](rule/wounds) do not penalise [Vigor](attribute/vigor) when it comes to escaping [Bleeding Out](condition/bleeding-out).
  reading:
    fr: >-
      Cela couvre le jet d’Incapacité, dont l’échec déclenche l’Hémorragie, puis chaque jet pour y survivre.
    en: >-
      This covers the Incapacitation roll, whose failure starts the bleeding, then every roll to survive it.

- id: edge/harder-to-kill
  name: { fr: Trompe-la-mort, en: Harder to Kill }
  chapter: edges
  category: combat
  aliases: [cheat death]
  requires: [{ rank: veteran }, { has: edge/hard-to-kill }]
  effects: [{ type: capability, capability: cheat-death }]
  dice: d6
  text:
    fr: |-
      La mort ne vous prend qu’une fois sur deux. Le moment venu, jetez un dé : pair, vous n’êtes qu’en [Incapacité](condition/incapacitated) ; impair, c’est la fin.

      Seule votre vie est garantie, pas votre liberté, vos biens ni l’arrivée des secours.
    en: |-
      Death only takes you one time in two. When it comes, roll a die: even, you are merely [Incapacitated](condition/incapacitated); odd, it is the end.

      Only your life is assured, not your freedom, your belongings or a rescue.

- id: edge/killer-instinct
  name: { fr: Instinct du tueur, en: Killer Instinct }
  chapter: edges
  category: combat
  requires: [{ rank: seasoned }]
  effects: [{ type: reroll, on: [any], when: [test] }]
  text:
    fr: >-
      Quand c’est vous qui engagez une [Épreuve](rule/tests), vous pouvez en [relancer](rule/rerolls) le jet une fois, sans jeton.
    en: >-
      When you are the one who starts a [Test](rule/tests), you may [reroll](rule/rerolls) it once without a token.

- id: edge/iron-jaw
  name: { fr: Mâchoire d’acier, en: Iron Jaw }
  chapter: edges
  category: combat
  requires: [{ rank: novice }, { trait: attribute/vigor, die: d8 }]
  circumstances:
    - { id: knockout-blow, name: { fr: Contre un coup assommant, en: Against a knockout blow }, scope: purpose }
  effects:
    - { type: roll, on: [attribute/vigor], when: [soak], add: 2, group: iron-jaw }
    - { type: roll, on: [attribute/vigor], when: [knockout-blow], add: 2, group: iron-jaw }
  text:
    fr: >-
      {+effects.0.add} en [Vigueur](attribute/vigor) pour [encaisser](rule/soak), et {+effects.1.add} pour rester conscient après un coup assommant.
    en: >-
      {+effects.0.add} to [Vigor](attribute/vigor) to [Soak](rule/soak), and {+effects.1.add} to stay conscious after a knockout blow.

- id: edge/nerves-of-steel
  name: { fr: Nerfs d’acier, en: Nerves of Steel }
  chapter: edges
  category: combat
  aliases: [Nefs d’acier, ignorer les malus de blessure, ignore wound penalties]
  requires: [{ rank: novice }, { trait: attribute/vigor, die: d8 }]
  effects: [{ type: ignore, on: [any], sources: [rule/wounds], points: 1 }]
  text:
    fr: >-
      Le malus que vos [Blessures](rule/wounds) infligent à vos jets est allégé de {effects.0.points} point.
    en: >-
      The penalty that your [Wounds](rule/wounds) put on your rolls is eased by {effects.0.points} point.
  reading:
    fr: >-
      La réduction s’applique après le plafond du malus, et s’ajoute à celle d’Enragé.
    en: >-
      The reduction comes after the cap on the penalty, and adds to that of Berserk.

- id: edge/improved-nerves-of-steel
  name: { fr: Nerfs d’acier trempé, en: Improved Nerves of Steel }
  chapter: edges
  category: combat
  aliases: [Nefs d’acier trempé]
  replaces: edge/nerves-of-steel
  requires: [{ rank: novice }, { has: edge/nerves-of-steel }]
  effects: [{ type: ignore, on: [any], sources: [rule/wounds], points: 2 }]
  text:
    fr: >-
      Le malus que vos [Blessures](rule/wounds) infligent à vos jets est allégé de {effects.0.points} points en tout.
    en: >-
      The penalty that your [Wounds](rule/wounds) put on your rolls is eased by {effects.0.points} points in all.

- id: edge/steady-hands
  name: { fr: Poigne ferme, en: Steady Hands }
  chapter: edges
  category: combat
  requires: [{ rank: novice }, { trait: attribute/agility, die: d8 }]
  effects:
    - { type: ignore, on: [any], sources: [rule/unstable-platform] }
    - { type: ignore, on: [any], sources: [rule/running], points: 1 }
  text:
    fr: >-
      Une [plateforme instable](rule/unstable-platform), monture ou véhicule, ne vous pénalise pas, et agir en [courant](rule/running) vous coûte {effects.1.points} point de malus de moins.
    en: >-
      An [unstable platform](rule/unstable-platform), be it mount or vehicle, does not penalise you, and the penalty for acting while [running](rule/running) is {effects.1.points} point smaller.

- id: edge/rock-and-roll
  name: { fr: "Rock’n’Roll !", en: "Rock and Roll!" }
  chapter: edges
  category: combat
  aliases: [rock n roll, tir automatique, full auto]
  requires: [{ rank: seasoned }, { trait: skill/shooting, die: d8 }]
  circumstances: [{ id: firing-from-standstill, name: { fr: Immobile ce tour, en: Not moving } }]
  effects: [{ type: ignore, on: [skill/shooting], when: [firing-from-standstill], sources: [rule/recoil] }]
  text:
    fr: >-
      Restez sur place tout votre tour, et vos tirs à [cadence](rule/rate-of-fire) {rule/rate-of-fire#recoilFrom} ou plus se font sans [recul](rule/recoil).
    en: >-
      Stay put for your whole turn, and your shots at [rate of fire](rule/rate-of-fire) {rule/rate-of-fire#recoilFrom} or more take no [recoil](rule/recoil).

- id: edge/no-mercy
  name: { fr: Sans pitié, en: No Mercy }
  chapter: edges
  category: combat
  requires: [{ rank: seasoned }]
  effects: [{ type: damage, on: [any], when: [token-reroll], add: 2 }]
  variants:
    - { id: plain, name: { fr: Points inchangés, en: Points unchanged } }
    - id: villain
      name: { fr: Un point de Héros devient Vilain, en: A Hero point turns Villain }
      effects: [{ type: point, gain: villain, from: hero }]
  text:
    fr: |-
      Les [dégâts](rule/damage) que vous relancez avec un [jeton](rule/tokens) gagnent {+effects.0.add}.

      À l’achat de l’Atout, libre à vous d’échanger un [point](rule/points) de Héros contre un point de Vilain.
    en: |-
      [Damage](rule/damage) that you reroll with a [token](rule/tokens) gains {+effects.0.add}.

      On taking the Edge, you are free to trade one Hero [point](rule/points) for a Villain point.

- id: edge/level-headed
  name: { fr: Tête froide, en: Level Headed }
  chapter: edges
  category: combat
  requires: [{ rank: seasoned }, { trait: attribute/smarts, die: d8 }]
  excludes: [hindrance/hesitant]
  effects: [{ type: initiative, extra: 1, keep: best }]
  text:
    fr: >-
      À l’[initiative](rule/initiative), recevez {effects.0.extra} carte de plus et agissez sur celle qui vous arrange.
    en: >-
      At [initiative](rule/initiative), take {effects.0.extra} more card and act on whichever suits you.

- id: edge/improved-level-headed
  name: { fr: Sang-froid, en: Improved Level Headed }
  chapter: edges
  category: combat
  replaces: edge/level-headed
  requires: [{ rank: seasoned }, { has: edge/level-headed }]
  excludes: [hindrance/hesitant]
  effects: [{ type: initiative, extra: 2, keep: best }]
  text:
    fr: >-
      À l’[initiative](rule/initiative), recevez {effects.0.extra} cartes de plus, celle de [Tête froide](edge/level-headed) comprise, et agissez sur celle qui vous arrange.
    en: >-
      At [initiative](rule/initiative), take {effects.0.extra} more cards, counting the one from [Level Headed](edge/level-headed), and act on whichever suits you.

- id: edge/rapid-fire
  name: { fr: Tir rapide, en: Rapid Fire }
  chapter: edges
  category: combat
  requires: [{ rank: seasoned }, { trait: skill/shooting, die: d6 }]
  circumstances: [{ id: rapid-fire, name: { fr: Tir rapide, en: Rapid Fire }, group: firing-technique }]
  effects:
    - { type: extra-die, on: [skill/shooting], when: [rapid-fire] }
    - { type: uses, per: round, count: 1 }
  text:
    fr: >-
      Sur {effects.1.count} attaque par tour, la [cadence](rule/rate-of-fire) de votre arme gagne un point, soit un dé de [Tir](skill/shooting) de plus. Réservé aux armes automatiques ou semi-automatiques, si les munitions suivent, et jamais avec [Double détente](edge/double-tap).
    en: >-
      On {effects.1.count} attack per turn, your weapon’s [rate of fire](rule/rate-of-fire) goes up by one, which means one more [Shooting](skill/shooting) die. Only for automatic or semi-automatic weapons, ammunition permitting, and never with [Double Tap](edge/double-tap).

- id: edge/improved-rapid-fire
  name: { fr: Tir très rapide, en: Improved Rapid Fire }
  chapter: edges
  category: combat
  replaces: edge/rapid-fire
  requires: [{ rank: veteran }, { has: edge/rapid-fire }]
  effects:
    - { type: extra-die, on: [skill/shooting], when: [rapid-fire] }
    - { type: uses, per: round, count: 2 }
  text:
    fr: >-
      Le dé ajouté par [Tir rapide](edge/rapid-fire) vaut pour {effects.1.count} attaques par tour, menées en [actions multiples](rule/multi-action). Une attaque de plus se fait à la [cadence](rule/rate-of-fire) normale.
    en: >-
      The die added by [Rapid Fire](edge/rapid-fire) applies to {effects.1.count} attacks per turn, made as [multi-actions](rule/multi-action). Any further attack is at the normal [rate of fire](rule/rate-of-fire).

- id: edge/marksman
  name: { fr: Tireur d’élite, en: Marksman }
  chapter: edges
  category: combat
  aliases: [sniper]
  requires: [{ rank: seasoned }, { anyOf: [{ trait: skill/athletics, die: d8 }, { trait: skill/shooting, die: d8 }] }]
  # Sharing the group of Aim keeps the two from adding up.
  circumstances:
    - { id: marksman-bonus, name: { fr: Tir posé (bonus), en: Steady shot (bonus) }, group: aim }
    - { id: marksman-at-penalties, name: { fr: Tir posé (moins de malus), en: Steady shot (less penalty) }, group: aim }
  effects:
    - { type: roll, on: [skill/shooting, "skill/athletics:throwing"], when: [marksman-bonus], add: 1 }
    - type: ignore
      on: [skill/shooting, "skill/athletics:throwing"]
      when: [marksman-at-penalties]
      sources: [rule/called-shot, rule/cover, rule/scale, rule/range]
      points: 2
  text:
    fr: |-
      Un [Tir](skill/shooting) ou un lancer en [Athlétisme](skill/athletics) bien posé vous donne au choix {+effects.0.add} au jet, ou jusqu’à {effects.1.points} points de malus en moins parmi [portée](rule/range), [couvert](rule/cover), [attaque ciblée](rule/called-shot), [échelle](rule/scale) et vitesse.

      Ce doit être votre première action, à [cadence](rule/rate-of-fire) 1, dans un round passé sur place. Les attaques suivantes n’en profitent pas, et [Viser](rule/aim) ne s’y ajoute pas.
    en: |-
      A steady [Shooting](skill/shooting) attack or [Athletics](skill/athletics) throw gives you either {+effects.0.add} to the roll, or up to {effects.1.points} points off penalties for [range](rule/range), [cover](rule/cover), [called shots](rule/called-shot), [Scale](rule/scale) and speed.

      It must be your first action, at [rate of fire](rule/rate-of-fire) 1, in a round spent without moving. Later attacks do not benefit, and [Aim](rule/aim) does not add to it.

- id: edge/giant-killer
  name: { fr: Tueur de géant, en: Giant Killer }
  chapter: edges
  category: combat
  requires: [{ rank: veteran }]
  circumstances: [{ id: giant-target, name: { fr: Cible plus grande de 3 Tailles, en: Target 3+ Sizes larger } }]
  effects: [{ type: damage, on: [any], when: [giant-target], die: 6 }]
  text:
    fr: >-
      +1d{effects.0.die} de [dégâts](rule/damage) contre toute créature qui vous dépasse de 3 points de [Taille](rule/size) ou davantage.
    en: >-
      +1d{effects.0.die} [damage](rule/damage) against any creature that outstrips you by 3 or more points of [Size](rule/size).
