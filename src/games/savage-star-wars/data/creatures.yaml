- id: creature/resilient
  name: { fr: Résilient, en: Resilient }
  chapter: creatures
  origin: swade
  aliases: [Résistant, Extra d’élite, elite Extra]
  effects: [{ type: stat, stat: max-wounds, add: 1 }]
  text:
    fr: Cet [Extra](rule/wild-cards) reste debout avec {effects.0.add} [Blessure](rule/wounds) ; la suivante l’abat. Un Joker n’a jamais cette capacité.
    en: This [Extra](rule/wild-cards) stays up with {effects.0.add} [Wound](rule/wounds); the next one drops it. A Wild Card never has this ability.

- id: creature/very-resilient
  name: { fr: Très résilient, en: Very Resilient }
  chapter: creatures
  origin: swade
  aliases: [Très résistant]
  replaces: creature/resilient
  effects: [{ type: stat, stat: max-wounds, add: 2 }]
  text:
    fr: Cet [Extra](rule/wild-cards) reste debout avec {effects.0.add} [Blessures](rule/wounds) ; la suivante l’abat. Un Joker n’a jamais cette capacité.
    en: This [Extra](rule/wild-cards) stays up with {effects.0.add} [Wounds](rule/wounds); the next one drops it. A Wild Card never has this ability.

- id: creature/hardy
  name: { fr: Robuste, en: Hardy }
  chapter: creatures
  origin: swade
  effects: [{ type: capability, capability: hardy }]
  text:
    fr: Déjà [Secouée](condition/shaken), cette créature ne prend pas de Blessure pour l’être de nouveau. Il faut dépasser sa Résistance de {rule/damage-effects#perWound} pour la [blesser](rule/damage-effects).
    en: Once [Shaken](condition/shaken), this creature takes no Wound for being Shaken again. It takes {rule/damage-effects#perWound} over its Toughness to [wound](rule/damage-effects) it.

- id: creature/construct
  name: { fr: Créature artificielle, en: Construct }
  chapter: creatures
  origin: swade
  aliases: [droïde, robot, machine, soigner un droïde, droid, heal a droid]
  effects:
    - { type: roll, on: [attribute/spirit], when: [unshake], add: 2 }
    - { type: ignore, on: [any], sources: [rule/wounds], points: 1 }
    - { type: capability, capability: construct }
  text:
    fr: |-
      Un droïde ou une autre machine a {+effects.0.add} pour ne plus être [Secoué](condition/shaken) et ignore {effects.1.points} point de malus de [Blessures](rule/wounds). Il ne respire pas, et ne craint ni [poison](rule/poison) ni maladie.

      Ses Blessures relèvent de la [Réparation](skill/repair), pas des Soins, et sans limite d’une heure. Il ne fait pas d’[Hémorragie](condition/bleeding-out).
    en: |-
      A droid or other machine has {+effects.0.add} to recover from [Shaken](condition/shaken) and ignores {effects.1.points} point of [Wound](rule/wounds) penalty. It does not breathe, and fears neither [poison](rule/poison) nor disease.

      Its Wounds call for [Repair](skill/repair), not Healing, with no one-hour limit. It does not [Bleed Out](condition/bleeding-out).

- id: creature/fearless
  name: { fr: Sans peur, en: Fearless }
  chapter: creatures
  origin: swade
  aliases: [immunisé à la peur, immune to fear]
  effects: [{ type: capability, capability: fearless }]
  text:
    fr: Ni la [Terreur](rule/fear) ni l’[Intimidation](skill/intimidation) n’ont prise sur cette créature. La [Provocation](skill/taunt), si.
    en: Neither [Fear](rule/fear) nor [Intimidation](skill/intimidation) has any hold on this creature. [Taunt](skill/taunt) still does.

- id: creature/fear
  name: { fr: Terrifiant, en: Fearsome }
  chapter: creatures
  origin: swade
  aliases: [monstre effrayant, Terreur (−2), frightening monster, Fear (−2)]
  rolls: [{ trait: attribute/spirit, circumstances: [fear], plays: fear, name: { fr: Jet de Terreur, en: Fear check } }]
  effects: [{ type: capability, capability: fearsome }]
  text:
    fr: >-
      Qui voit cette créature pour la première fois fait un jet de [Terreur](rule/fear). Dans un profil, le chiffre qui suit « Terreur » modifie ce jet.
    en: >-
      Whoever sees this creature for the first time makes a [Fear](rule/fear) check. In a profile, the figure after “Fear” modifies that roll.

- id: creature/size
  name: { fr: Grandes créatures, en: Large creatures }
  chapter: creatures
  origin: swade
  aliases: [monstre géant, énorme, gigantesque, allonge, rancor, giant monster, huge, gargantuan, reach]
  tables:
    bands:
      columns:
        fromSize: { fr: Dès la Taille, en: From Size }
        wounds: { fr: Blessures, en: Wounds, signed: true }
        reach: { fr: Allonge (cases), en: Reach (squares), signed: true }
      rows:
        - { id: large, fromSize: 4, wounds: 1, reach: 1 }
        - { id: huge, fromSize: 8, wounds: 2, reach: 2 }
        - { id: gargantuan, fromSize: 12, wounds: 3, reach: 3 }
  text:
    fr: |-
      À partir d’une [Taille](rule/size) de {tables.bands.rows.0.fromSize}, une créature supporte plus de [Blessures](rule/wounds), qu’elle soit Extra ou Joker, et frappe de plus loin.

      Ces Blessures s’ajoutent à celles de [Résilient](creature/resilient). Son [échelle](rule/scale) la rend plus facile à toucher.
    en: |-
      From [Size](rule/size) {tables.bands.rows.0.fromSize}, a creature can bear more [Wounds](rule/wounds), whether Extra or Wild Card, and strikes from further off.

      These Wounds add to those for [Resilient](creature/resilient). Its [Scale](rule/scale) makes it easier to hit.
  unconfirmed:
    fr: L’allonge.
    en: The reach.

- id: creature/armour
  name: { fr: Armure naturelle, en: Natural armour }
  chapter: creatures
  origin: swade
  aliases: [carapace, peau épaisse, chiffre entre parenthèses, natural armor, thick hide, number in brackets]
  text:
    fr: >-
      Dans un profil, l’armure figure entre parenthèses après la [Résistance](rule/toughness), qui la comprend déjà. « 11 (2) » veut dire 11, dont 2 que la [PA](rule/armour-piercing) peut retirer.
    en: >-
      In a profile, armour stands in brackets after [Toughness](rule/toughness), which already counts it. “11 (2)” means 11, of which [AP](rule/armour-piercing) can remove 2.

- id: creature/infravision
  name: { fr: Infravision, en: Infravision }
  chapter: creatures
  origin: swade
  aliases: [vision thermique, infrarouge, thermal vision, infrared, heat vision]
  effects:
    - type: ignore
      on: &attacks [skill/fighting, skill/shooting, skill/gunnery, "skill/athletics:throwing"]
      when: [dim]
      sources: [rule/illumination]
      points: 1
    - { type: ignore, on: *attacks, when: [dark], sources: [rule/illumination], points: 2 }
    - { type: ignore, on: *attacks, when: [pitch-dark], sources: [rule/illumination], points: 3 }
  text:
    fr: Cette créature voit la chaleur. Quand elle attaque une cible chaude, ses malus d’[éclairage](rule/illumination) sont divisés par deux.
    en: This creature sees heat. When it attacks a warm target, its [illumination](rule/illumination) penalties are halved.
  reading:
    fr: >-
      Les effets ci-dessous supposent une cible chaude, comme tout être vivant.
    en: >-
      The effects below assume a warm target, as any living being is.

- id: creature/low-light-vision
  name: { fr: Vision nocturne (créature), en: Low Light Vision (creature) }
  chapter: creatures
  origin: swade
  effects: [{ type: ignore, on: [any], sources: [rule/illumination], unless: [pitch-dark] }]
  text:
    fr: Cette créature ignore les malus d’[éclairage](rule/illumination) de la Pénombre et de l’Obscurité, mais pas celui des Ténèbres.
    en: This creature ignores the [illumination](rule/illumination) penalties for dim light and the dark, but not for pitch darkness.

- id: creature/flight
  name: { fr: Vol, en: Flight }
  chapter: creatures
  origin: swade
  aliases: [créature volante, ailes, flying creature, wings]
  text:
    fr: Cette créature vole à l’[Allure](rule/pace) que donne son profil. Elle manœuvre avec son [Athlétisme](skill/athletics), en [poursuite](rule/chases) notamment.
    en: This creature flies at the [Pace](rule/pace) in its profile. It manoeuvres with [Athletics](skill/athletics), as in a [chase](rule/chases).
