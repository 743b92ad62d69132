- id: species/bothan
  name: { fr: Bothan, en: Bothan }
  chapter: species
  aliases: [Bothans, Bothawui]
  language: bothese
  abilities:
    - ability/bothan-connections
    - ability/bothan-strong-willed
    - ability/bothan-alertness
    - ability/bothan-low-light-vision
    - ability/bothan-size
    - ability/bothan-cautious
    - ability/bothan-vow
  text:
    fr: >-
      Un peuple d’espions, petits et circonspects, à qui rien n’échappe et qui se serrent les coudes. [Langue](rule/languages) natale : le bothese.
    en: >-
      A people of spies, small and wary, who miss nothing and stand by their own. Native [language](rule/languages): Bothese.

- id: ability/bothan-connections
  name: { fr: Contacts (Réseaux Bothan), en: Connections (Bothan Spynet) }
  chapter: species
  cost: 2
  effects:
    - { type: grant, id: edge/connections, detail: { fr: Réseaux Bothan, en: Bothan Spynet } }
  text:
    fr: >-
      Une fois par séance, où que vous soyez dans la galaxie, les espions de votre peuple peuvent vous fournir un renseignement ou un coup de main. C’est l’Atout [Contacts](edge/connections), que vous pouvez reprendre pour une autre faction.
    en: >-
      Once per session, anywhere in the galaxy, your people’s spies can get you information or a favour. This is the [Connections](edge/connections) Edge, which you may take again for another faction.

- id: ability/bothan-strong-willed
  name: { fr: Déterminé, en: Strong Willed }
  chapter: species
  cost: 2
  effects:
    - { type: grant, id: edge/strong-willed }
  text:
    fr: >-
      Vous avez l’Atout [Déterminé](edge/strong-willed) : {+edge/strong-willed#effects.0.add} quand votre Âme ou votre Intellect s’oppose à une [Épreuve](rule/tests).
    en: >-
      You have the [Strong Willed](edge/strong-willed) Edge: {+edge/strong-willed#effects.0.add} when you resist a [Test](rule/tests) with Spirit or Smarts.

- id: ability/bothan-alertness
  name: { fr: Vigilant, en: Alertness }
  chapter: species
  cost: 2
  effects:
    - { type: grant, id: edge/alertness }
  text:
    fr: >-
      Vous avez l’Atout [Vigilant](edge/alertness) : {+edge/alertness#effects.0.add} en [Perception](skill/notice) (Vigilance).
    en: >-
      You have the [Alertness](edge/alertness) Edge: {+edge/alertness#effects.0.add} to [Notice](skill/notice) (Alertness).

- id: ability/bothan-low-light-vision
  name: { fr: Vision nocturne, en: Low Light Vision }
  chapter: species
  aliases: [nyctalope, voir dans le noir, night vision, darkvision]
  cost: 1
  effects:
    - { type: ignore, on: [any], sources: [rule/illumination], unless: [pitch-dark] }
  text:
    fr: >-
      Ni la Pénombre ni l’Obscurité ne vous donnent de malus d’[éclairage](rule/illumination). Celui des Ténèbres s’applique en entier.
    en: >-
      Dim and Dark [illumination](rule/illumination) give you no penalty. The one for Pitch Darkness applies in full.

- id: ability/bothan-size
  name: { fr: Taille, en: Size }
  chapter: species
  cost: -1
  effects:
    - { type: stat, stat: size, add: -1 }
  text:
    fr: >-
      {+effects.0.add} en [Taille](rule/size), et donc en [Résistance](rule/toughness) : les Bothans sont menus.
    en: >-
      {+effects.0.add} [Size](rule/size), and so [Toughness](rule/toughness): Bothans are slight.

- id: ability/bothan-cautious
  name: { fr: Prudent, en: Cautious }
  chapter: species
  cost: -1
  effects:
    - { type: grant, id: hindrance/cautious, variant: minor }
  text:
    fr: >-
      Vous avez le Handicap [Prudent](hindrance/cautious), sans en tirer de points : un Bothan ne bouge pas sans dossier complet ni plan minutieux.
    en: >-
      You have the [Cautious](hindrance/cautious) Hindrance, for no points: a Bothan makes no move without a full file and a careful plan.

- id: ability/bothan-vow
  name: { fr: Serment, en: Vow }
  chapter: species
  cost: -1
  effects:
    - { type: grant, id: hindrance/vow, variant: minor, detail: { fr: Fidélité aux Bothans, en: Loyalty to Bothans } }
  text:
    fr: >-
      Un [Serment](hindrance/vow) Mineur, qui ne rapporte pas de points, vous lie aux autres Bothans : vous ne refusez jamais leur appel et ne trahissez pas leurs secrets.
    en: >-
      A Minor [Vow](hindrance/vow), worth no points, binds you to other Bothans: you never refuse their call or give away their secrets.

- id: species/human
  name: { fr: Humain, en: Human }
  chapter: species
  aliases: [humaine, humains, humans]
  language: basic
  abilities:
    - ability/human-adaptable
    - ability/human-versatile
  text:
    fr: >-
      L’espèce à tout faire : un Atout offert, des compétences en plus et aucun point faible. [Langue](rule/languages) natale : le basic.
    en: >-
      The all-rounders: a free Edge, extra skills and no weak spot. Native [language](rule/languages): Basic.

- id: ability/human-adaptable
  name: { fr: Adaptable, en: Adaptable }
  chapter: species
  aliases: [atout gratuit, free edge]
  cost: 2
  effects:
    - { type: budget, budget: edges, add: 1 }
  text:
    fr: >-
      À la création, choisissez {effects.0.add} [Atout](rule/edges) Novice sans le payer. Ses prérequis restent exigés.
    en: >-
      At creation, pick {effects.0.add} Novice [Edge](rule/edges) without paying for it. Its requirements still apply.

- id: ability/human-versatile
  name: { fr: Polyvalent, en: Versatile }
  chapter: species
  cost: 2
  effects:
    - { type: budget, budget: skills, add: 2 }
  text:
    fr: >-
      {+effects.0.add} [points de compétence](rule/skill-costs) à la création, à placer librement en dés ou en [spécialisations](rule/specialisations).
    en: >-
      {+effects.0.add} [skill points](rule/skill-costs) at creation, to spend freely on dice or [specialisations](rule/specialisations).

- id: species/iktotchi
  name: { fr: Iktotchi, en: Iktotchi }
  chapter: species
  aliases: [Iktotchis]
  language: iktotchi
  abilities:
    - ability/iktotchi-spirited
    - ability/iktotchi-danger-sense
    - ability/iktotchi-quick
    - ability/iktotchi-code-of-honor
  text:
    fr: >-
      Des êtres de parole, à l’âme forte, qui sentent venir le danger et réagissent les premiers. [Langue](rule/languages) natale : l’iktotchi.
    en: >-
      Strong-spirited people of their word, who feel danger coming and react first. Native [language](rule/languages): Iktotchi.

- id: ability/iktotchi-spirited
  name: { fr: Âme améliorée, en: Improved Spirit }
  chapter: species
  cost: 2
  effects:
    - { type: start, trait: attribute/spirit, die: d6, maximum: d12+1 }
  text:
    fr: >-
      Votre [Âme](attribute/spirit) part de {effects.0.die} sans rien coûter et plafonne à {effects.0.maximum}.
    en: >-
      Your [Spirit](attribute/spirit) starts at {effects.0.die} for free and tops out at {effects.0.maximum}.

- id: ability/iktotchi-danger-sense
  name: { fr: Sixième sens, en: Danger Sense }
  chapter: species
  cost: 2
  effects:
    - { type: grant, id: edge/danger-sense }
  text:
    fr: |-
      Vous avez l’Atout [Sixième sens](edge/danger-sense) : {+edge/danger-sense#effects.0.add} en [Perception](skill/notice) (Vigilance) contre la surprise, et une [Prouesse](rule/raises) vous fait ouvrir la scène [En attente](rule/hold).

      Pour les autres menaces (piège, poison, tireur embusqué), le bonus s’applique si un jet est prévu ; sinon, vous en obtenez un à {+edge/danger-sense#effects.1.add}. Le réussir vous laisse réagir et prive un agresseur de son [Attaque surprise](rule/the-drop).
    en: |-
      You have the [Danger Sense](edge/danger-sense) Edge: {+edge/danger-sense#effects.0.add} to [Notice](skill/notice) (Alertness) against surprise, and with a [raise](rule/raises) you open the scene on [Hold](rule/hold).

      For other threats (a trap, poison, a hidden marksman), the bonus applies if a roll is due; otherwise you get one at {+edge/danger-sense#effects.1.add}. Passing it lets you react and denies an attacker [the Drop](rule/the-drop).

- id: ability/iktotchi-quick
  name: { fr: Vif, en: Quick }
  chapter: species
  cost: 2
  effects:
    - { type: grant, id: edge/quick }
  text:
    fr: >-
      Vous avez l’Atout [Vif](edge/quick) : tant que votre [carte d’action](rule/initiative) ne dépasse pas {edge/quick#effects.0.redrawUpTo}, vous pouvez l’échanger contre une nouvelle.
    en: >-
      You have the [Quick](edge/quick) Edge: as long as your [action card](rule/initiative) is {edge/quick#effects.0.redrawUpTo} or lower, you may trade it for a new one.

- id: ability/iktotchi-code-of-honor
  name: { fr: Code d’honneur, en: Code of Honor }
  chapter: species
  cost: -2
  effects:
    - { type: grant, id: hindrance/code-of-honor, variant: major }
  text:
    fr: >-
      Vous avez le Handicap [Code d’honneur](hindrance/code-of-honor), sans en tirer de points : vous honorez promesses et dettes, et ménagez vos captifs.
    en: >-
      You have the [Code of Honor](hindrance/code-of-honor) Hindrance, for no points: you honour promises and debts, and treat captives well.

- id: species/jeenian
  name: { fr: Jeenien, en: Jeenian }
  chapter: species
  aliases: [Jeenienne, Jeeniens, homme-chat, félin, catfolk]
  language: jeenian
  abilities:
    - ability/jeenian-agile
    - ability/jeenian-acrobat
    - ability/jeenian-keen-smell
    - ability/jeenian-low-light-vision
    - ability/jeenian-primitive
    - ability/jeenian-illiterate
    - ability/jeenian-insular
  text:
    fr: >-
      Des félins d’une grande souplesse, aux sens aiguisés, venus d’un monde isolé où la technologie retarde. [Langue](rule/languages) natale : le jeenien.
    en: >-
      Lithe, keen-sensed felines from an isolated world where technology lags behind. Native [language](rule/languages): Jeenian.

- id: ability/jeenian-agile
  name: { fr: Agilité améliorée, en: Improved Agility }
  chapter: species
  cost: 4
  effects:
    - { type: start, trait: attribute/agility, die: d8, maximum: d12+2 }
  text:
    fr: >-
      Votre [Agilité](attribute/agility) part de {effects.0.die} sans rien coûter et plafonne à {effects.0.maximum}.
    en: >-
      Your [Agility](attribute/agility) starts at {effects.0.die} for free and tops out at {effects.0.maximum}.

- id: ability/jeenian-acrobat
  name: { fr: Acrobate, en: Acrobat }
  chapter: species
  cost: 2
  effects:
    - { type: grant, id: edge/acrobat }
  text:
    fr: >-
      Vous avez l’Atout [Acrobate](edge/acrobat) : acrobaties, équilibre et empoignades donnent droit à une [relance](rule/rerolls) gratuite d’[Athlétisme](skill/athletics). Rien pour l’escalade, la nage, le lancer ou une interruption.
    en: >-
      You have the [Acrobat](edge/acrobat) Edge: tumbling, balancing and grappling earn a free [Athletics](skill/athletics) [reroll](rule/rerolls). Climbing, swimming, throwing and interrupting do not.

- id: ability/jeenian-keen-smell
  name: { fr: Odorat développé, en: Keen Smell }
  chapter: species
  aliases: [flair, sentir, scent]
  cost: 1
  circumstances: [{ id: by-smell, name: { fr: À l’odorat, en: By smell } }]
  effects:
    - { type: roll, on: [skill/notice], when: [by-smell], add: 2 }
  text:
    fr: >-
      {+effects.0.add} en [Perception](skill/notice) quand vous vous fiez à votre flair.
    en: >-
      {+effects.0.add} to [Notice](skill/notice) when you follow your nose.

- id: ability/jeenian-low-light-vision
  name: { fr: Vision nocturne, en: Low Light Vision }
  chapter: species
  aliases: [nyctalope, voir dans le noir, night vision, darkvision]
  cost: 1
  effects:
    - { type: ignore, on: [any], sources: [rule/illumination], unless: [pitch-dark] }
  text:
    fr: >-
      Ni la Pénombre ni l’Obscurité ne vous donnent de malus d’[éclairage](rule/illumination). Celui des Ténèbres s’applique en entier.
    en: >-
      Dim and Dark [illumination](rule/illumination) give you no penalty. The one for Pitch Darkness applies in full.

- id: ability/jeenian-primitive
  name: { fr: Primitif, en: Primitive }
  chapter: species
  aliases: [low tech]
  cost: -2
  circumstances: [{ id: unfamiliar-technology, name: { fr: Technologie inconnue, en: Unfamiliar technology } }]
  effects:
    - { type: roll, on: [skill/computers], add: -4 }
    - type: roll
      on:
        [
          attribute/smarts,
          linked/agility,
          skill/engineering,
          skill/gambling,
          skill/healing,
          skill/natural-sciences,
          skill/navigation,
          skill/notice,
          skill/performance,
          skill/repair,
          skill/survival,
          skill/gunnery,
        ]
      when: [unfamiliar-technology]
      add: -4
  text:
    fr: >-
      {+effects.0.add} dès que vous vous servez d’un ordinateur ou d’un appareil qui vous est étranger, même banal ailleurs : votre monde a des générations de retard.
    en: >-
      {+effects.0.add} whenever you use a computer or a device that is new to you, however ordinary elsewhere: your world is generations behind.

- id: ability/jeenian-illiterate
  name: { fr: Illettré, en: Illiterate }
  chapter: species
  cost: -1
  effects:
    - { type: grant, id: hindrance/illiterate, variant: minor }
  text:
    fr: >-
      Vous avez le Handicap [Illettré](hindrance/illiterate), sans en tirer de points : l’écrit vous est fermé dans toutes vos langues, et le calcul s’arrête aux additions faciles.
    en: >-
      You have the [Illiterate](hindrance/illiterate) Hindrance, for no points: writing is closed to you in all your languages, and arithmetic stops at easy sums.

- id: ability/jeenian-insular
  name: { fr: Culture générale réduite, en: Reduced Common Knowledge }
  chapter: species
  cost: -1
  effects:
    - { type: start, trait: skill/common-knowledge, die: unskilled }
  text:
    fr: >-
      Le d4 de [Culture générale](skill/common-knowledge) ne vous est pas offert : vous la lancez [sans la compétence](rule/unskilled), à d{rule/unskilled#sides}{+rule/unskilled#modifier}, jusqu’à l’acheter au prix normal.
    en: >-
      You do not get the free d4 in [Common Knowledge](skill/common-knowledge): you roll it [unskilled](rule/unskilled), at d{rule/unskilled#sides}{+rule/unskilled#modifier}, until you buy it at the usual price.

- id: species/mandalorian
  name: { fr: Mandalorien, en: Mandalorian }
  chapter: species
  aliases: [Mando, Mandalorienne, Mandaloriens, Mandalore]
  language: mandoa
  abilities:
    - ability/mandalorian-spirited
    - ability/mandalorian-fighting
    - ability/mandalorian-adaptable
    - ability/mandalorian-code-of-honor
  text:
    fr: >-
      Des guerriers formés dès l’enfance, au mental d’acier, dont toute la culture tient à un code. [Langue](rule/languages) natale : le mando’a.
    en: >-
      Warriors trained from childhood, steady of mind, whose whole culture rests on a code. Native [language](rule/languages): Mando’a.

- id: ability/mandalorian-spirited
  name: { fr: Âme améliorée, en: Improved Spirit }
  chapter: species
  cost: 2
  effects:
    - { type: start, trait: attribute/spirit, die: d6, maximum: d12+1 }
  text:
    fr: >-
      Votre [Âme](attribute/spirit) part de {effects.0.die} sans rien coûter et plafonne à {effects.0.maximum}.
    en: >-
      Your [Spirit](attribute/spirit) starts at {effects.0.die} for free and tops out at {effects.0.maximum}.

- id: ability/mandalorian-fighting
  name: { fr: Compétence d’espèce (Combat), en: Species Skill (Fighting) }
  chapter: species
  cost: 2
  effects:
    - { type: start, trait: skill/fighting, die: d6, maximum: d12+1 }
  text:
    fr: >-
      [Combat](skill/fighting) vous est offert à {effects.0.die}, avec la [spécialisation](rule/specialisations) de votre choix. Il plafonne à {effects.0.maximum}, alors que votre Agilité s’arrête à d{rule/attributes#maxSides}.
    en: >-
      You get [Fighting](skill/fighting) at {effects.0.die} for free, with any one [specialisation](rule/specialisations). It tops out at {effects.0.maximum}, although your Agility stops at d{rule/attributes#maxSides}.

- id: ability/mandalorian-adaptable
  name: { fr: Adaptable, en: Adaptable }
  chapter: species
  aliases: [atout gratuit, free edge]
  cost: 2
  effects:
    - { type: budget, budget: edges, add: 1 }
  text:
    fr: >-
      À la création, choisissez {effects.0.add} [Atout](rule/edges) Novice sans le payer. Ses prérequis restent exigés.
    en: >-
      At creation, pick {effects.0.add} Novice [Edge](rule/edges) without paying for it. Its requirements still apply.

- id: ability/mandalorian-code-of-honor
  name: { fr: Code d’honneur, en: Code of Honor }
  chapter: species
  cost: -2
  effects:
    - {
        type: grant,
        id: hindrance/code-of-honor,
        variant: major,
        detail: { fr: Code mandalorien, en: Mandalorian code },
      }
  text:
    fr: >-
      Vous avez le Handicap [Code d’honneur](hindrance/code-of-honor), sans en tirer de points : vous vivez selon le code propre à votre peuple.
    en: >-
      You have the [Code of Honor](hindrance/code-of-honor) Hindrance, for no points: you live by your people’s own code.

- id: species/wookiee
  name: { fr: Wookiee, en: Wookiee }
  chapter: species
  aliases: [Wookie, Wookies, Wookiees, Shyrowook, Kashyyyk]
  language: shyriiwook
  abilities:
    - ability/wookiee-strong
    - ability/wookiee-vigorous
    - ability/wookiee-size
    - ability/wookiee-berserk
    - ability/wookiee-wanted
    - ability/wookiee-code-of-honor
    - ability/wookiee-big
    - ability/wookiee-reduced-pace
    - ability/wookiee-unintelligible
  text:
    fr: >-
      Des géants pétris d’honneur, d’une force et d’une endurance hors norme, sujets à la rage et traqués par l’Empire. [Langue](rule/languages) natale : le shyriiwook.
    en: >-
      Honourable giants of outsize strength and stamina, prone to rage and hunted by the Empire. Native [language](rule/languages): Shyriiwook.

- id: ability/wookiee-strong
  name: { fr: Force améliorée, en: Improved Strength }
  chapter: species
  cost: 4
  effects:
    - { type: start, trait: attribute/strength, die: d8, maximum: d12+2 }
  text:
    fr: >-
      Votre [Force](attribute/strength) part de {effects.0.die} sans rien coûter et plafonne à {effects.0.maximum}.
    en: >-
      Your [Strength](attribute/strength) starts at {effects.0.die} for free and tops out at {effects.0.maximum}.

- id: ability/wookiee-vigorous
  name: { fr: Vigueur améliorée, en: Improved Vigor }
  chapter: species
  cost: 4
  effects:
    - { type: start, trait: attribute/vigor, die: d8, maximum: d12+2 }
  text:
    fr: >-
      Votre [Vigueur](attribute/vigor) part de {effects.0.die} sans rien coûter et plafonne à {effects.0.maximum}.
    en: >-
      Your [Vigor](attribute/vigor) starts at {effects.0.die} for free and tops out at {effects.0.maximum}.

- id: ability/wookiee-size
  name: { fr: Taille, en: Size }
  chapter: species
  cost: 2
  effects:
    - { type: stat, stat: size, add: 2 }
  text:
    fr: >-
      {+effects.0.add} en [Taille](rule/size), et donc en [Résistance](rule/toughness) : vous dépassez les trois mètres.
    en: >-
      {+effects.0.add} [Size](rule/size), and so [Toughness](rule/toughness): you stand over three metres tall.

- id: ability/wookiee-berserk
  name: { fr: Enragé, en: Berserk }
  chapter: species
  cost: 2
  effects:
    - { type: grant, id: edge/berserk }
  text:
    fr: >-
      Vous avez l’Atout [Enragé](edge/berserk) : une Blessure, ou un coup physique qui vous laisse Secoué, déclenche la rage si vous ratez un jet d’Intellect, ce que vous pouvez choisir. Vous frappez alors plus fort et résistez mieux, mais sans retenue et jusqu’à l’épuisement ; l’Atout en donne tous les effets.
    en: >-
      You have the [Berserk](edge/berserk) Edge: a Wound, or a physical blow that leaves you Shaken, sets off your rage if you fail a Smarts roll, which you may choose to do. You then hit harder and are tougher, but without restraint and until you tire; the Edge gives every effect.

- id: ability/wookiee-wanted
  name: { fr: Recherché par l’Empire, en: Wanted by the Empire }
  chapter: species
  cost: -2
  effects:
    - { type: grant, id: hindrance/wanted, variant: major, detail: { fr: L’Empire, en: The Empire } }
  text:
    fr: >-
      Vous êtes [Recherché](hindrance/wanted) (Majeur), sans en tirer de points. Pour l’Empire, un Wookiee est esclave ou mort : ses agents vous arrêtent à vue, et nul n’ignore que vous livrer rapporte gros.
    en: >-
      You are [Wanted](hindrance/wanted) (Major), for no points. To the Empire a Wookiee is a slave or dead: its agents seize you on sight, and everyone knows that handing you over pays well.

- id: ability/wookiee-code-of-honor
  name: { fr: Code d’honneur, en: Code of Honor }
  chapter: species
  cost: -2
  effects:
    - { type: grant, id: hindrance/code-of-honor, variant: major }
  text:
    fr: >-
      Vous avez le Handicap [Code d’honneur](hindrance/code-of-honor), sans en tirer de points : vous tenez vos promesses, ménagez vos captifs et respectez les usages de votre monde.
    en: >-
      You have the [Code of Honor](hindrance/code-of-honor) Hindrance, for no points: you keep your promises, treat captives well and respect the ways of your world.

- id: ability/wookiee-big
  name: { fr: Grand, en: Big }
  chapter: species
  cost: -2
  circumstances: [{ id: undersized-gear, name: { fr: Matériel trop petit, en: Undersized gear } }]
  effects:
    - { type: roll, on: [any], when: [undersized-gear], unless: [no-action], add: -2 }
    - { type: budget, budget: gear-prices, multiply: 2 }
  text:
    fr: >-
      {+effects.0.add} aux jets de Trait avec du matériel prévu pour plus petit que vous ; armures et habits de ce gabarit ne vous vont pas du tout. Repas, tenues, armures et [équipement](rule/gear) vous coûtent {effects.1.multiply} fois le prix.
    en: >-
      {+effects.0.add} to Trait rolls with gear made for smaller folk, whose armour and clothes you cannot wear at all. You pay {effects.1.multiply} times the price for meals, clothing, armour and [gear](rule/gear).
  reading:
    fr: Un jet pour résister ou récupérer, comme l’Encaissement, n’emploie pas de matériel et échappe au malus.
    en: A roll to resist or recover, such as a Soak, uses no gear and escapes the penalty.

- id: ability/wookiee-reduced-pace
  name: { fr: Allure réduite, en: Reduced Pace }
  chapter: species
  cost: -1
  effects:
    - { type: stat, stat: pace, add: -1 }
    - { type: stat, stat: running-step, add: -1 }
  text:
    fr: >-
      {+effects.0.add} en [Allure](rule/pace), et votre dé de [course](rule/running) perd {|effects.1.add} cran : vous partez de 5 cases et d’un d4.
    en: >-
      {+effects.0.add} [Pace](rule/pace), and your [running](rule/running) die drops {|effects.1.add} step: you start from 5 squares and a d4.

- id: ability/wookiee-unintelligible
  name: { fr: Inintelligible, en: Cannot Speak }
  chapter: species
  cost: -1
  text:
    fr: >-
      Vous comprenez les [langues](rule/languages) que vous apprenez, mais ne prononcez que la vôtre. Les autres espèces peuvent apprendre à la comprendre, jamais à la parler ; à défaut, un appareil de traduction ou un moyen équivalent fait le lien.
    en: >-
      You understand the [languages](rule/languages) that you learn, but can only voice your own. Other species can learn to understand it, never to speak it; failing that, a translating device or the like bridges the gap.

# The app's own species. They share the abilities above where they can, and price the others as those are priced:
# 2 for an Edge, an attribute's step or a skill at d6, 1 for a point of Toughness, and a Hindrance at its points.

- id: species/droid
  name: { fr: Droïde, en: Droid }
  chapter: species
  origin: app
  aliases: [Droïdes, Droids, jouer un droïde, play a droid]
  language: binary
  excludes: [edge/force-sensitive, hindrance/forsaken-by-the-force]
  abilities:
    - ability/droid-construct
    - ability/human-versatile
    - ability/droid-outsider
    - ability/droid-forceless
  text:
    fr: >-
      Des machines pensantes, dures à la panne, que la loi traite en biens et que la Force ignore. [Langue](rule/languages) natale : le binaire.
    en: >-
      Thinking machines, hard to break, which the law treats as goods and the Force passes by. Native [language](rule/languages): Binary.

- id: ability/droid-construct
  name: { fr: Corps mécanique, en: Mechanical Body }
  chapter: species
  origin: app
  cost: 6
  effects:
    - { type: grant, id: creature/construct }
  text:
    fr: >-
      Vous êtes une [Créature artificielle](creature/construct) : {+creature/construct#effects.0.add} pour ne plus être Secoué, {creature/construct#effects.1.points} point de malus de Blessures ignoré, et rien à craindre du vide, du poison ou de la maladie. Vous ne faites pas d’Hémorragie, et vos Blessures se réparent.
    en: >-
      You are a [Construct](creature/construct): {+creature/construct#effects.0.add} to recover from Shaken, {creature/construct#effects.1.points} point of Wound penalty ignored, and nothing to fear from vacuum, poison or disease. You do not Bleed Out, and your Wounds are repaired.

- id: ability/droid-outsider
  name: { fr: Étranger ou Paria, en: Outsider }
  chapter: species
  origin: app
  cost: -2
  effects:
    - { type: grant, id: hindrance/outsider, variant: major }
  text:
    fr: >-
      Vous avez le Handicap [Étranger ou Paria](hindrance/outsider) (Majeur), sans en tirer de points : on vous demande partout à qui vous appartenez.
    en: >-
      You have the [Outsider](hindrance/outsider) Hindrance (Major), for no points: wherever you go, people ask who owns you.

- id: ability/droid-forceless
  name: { fr: Sans étincelle, en: No Spark }
  chapter: species
  origin: app
  cost: -2
  text:
    fr: >-
      Rien ne vit en vous : vous ne serez jamais [Sensible à la Force](edge/force-sensitive), ni [Abandonné](hindrance/forsaken-by-the-force) par elle.
    en: >-
      Nothing in you is alive: you can never be [Force Sensitive](edge/force-sensitive), nor [Forsaken](hindrance/forsaken-by-the-force) by it.

- id: species/mon-calamari
  name: { fr: Mon Calamari, en: Mon Calamari }
  chapter: species
  origin: app
  aliases: [Mon Cal, Mon Cala, Calamarien, Calamarian]
  language: mon-calamarian
  abilities:
    - ability/mon-calamari-smart
    - ability/mon-calamari-amphibious
    - ability/bothan-low-light-vision
    - ability/wookiee-reduced-pace
  text:
    fr: >-
      Des bâtisseurs de vaisseaux nés sous la mer, à l’esprit méthodique et au pas lent sur la terre ferme. [Langue](rule/languages) natale : le mon calamarien.
    en: >-
      Shipwrights born under the sea, methodical of mind and slow of step on dry land. Native [language](rule/languages): Mon Calamarian.

- id: ability/mon-calamari-smart
  name: { fr: Intellect amélioré, en: Improved Smarts }
  chapter: species
  origin: app
  cost: 2
  effects:
    - { type: start, trait: attribute/smarts, die: d6, maximum: d12+1 }
  text:
    fr: >-
      Votre [Intellect](attribute/smarts) part de {effects.0.die} sans rien coûter et plafonne à {effects.0.maximum}.
    en: >-
      Your [Smarts](attribute/smarts) starts at {effects.0.die} for free and tops out at {effects.0.maximum}.

- id: ability/mon-calamari-amphibious
  name: { fr: Amphibie, en: Amphibious }
  chapter: species
  origin: app
  cost: 2
  effects:
    - { type: roll, on: ["skill/athletics:swimming"], add: 2 }
  text:
    fr: >-
      Vos branchies vous dispensent de remonter à la surface, et vos mains palmées donnent {+effects.0.add} en [Athlétisme](skill/athletics) (Natation).
    en: >-
      Your gills spare you from ever surfacing, and your webbed hands give {+effects.0.add} to [Athletics](skill/athletics) (Swimming).

- id: species/rodian
  name: { fr: Rodien, en: Rodian }
  chapter: species
  origin: app
  aliases: [Rodienne, Rodiens, Rodians, Rodia]
  language: rodese
  abilities:
    - ability/rodian-shooting
    - ability/bothan-alertness
    - ability/jeenian-keen-smell
    - ability/rodian-greedy
  text:
    fr: >-
      Des pisteurs aux grands yeux, élevés une arme à la main, qui mesurent une vie à ses trophées. [Langue](rule/languages) natale : le rodien.
    en: >-
      Wide-eyed trackers, raised with a gun in hand, who measure a life by its trophies. Native [language](rule/languages): Rodese.

- id: ability/rodian-shooting
  name: { fr: Compétence d’espèce (Tir), en: Species Skill (Shooting) }
  chapter: species
  origin: app
  cost: 2
  effects:
    - { type: start, trait: skill/shooting, die: d6, maximum: d12+1 }
  text:
    fr: >-
      [Tir](skill/shooting) vous est offert à {effects.0.die}, avec la [spécialisation](rule/specialisations) de votre choix, et plafonne à {effects.0.maximum}.
    en: >-
      You get [Shooting](skill/shooting) at {effects.0.die} for free, with any one [specialisation](rule/specialisations). It tops out at {effects.0.maximum}.

- id: ability/rodian-greedy
  name: { fr: Cupide, en: Greedy }
  chapter: species
  origin: app
  cost: -1
  effects:
    - { type: grant, id: hindrance/greedy, variant: minor }
  text:
    fr: >-
      Vous avez le Handicap [Cupide](hindrance/greedy) (Mineur), sans en tirer de points : votre part du butin dit votre rang.
    en: >-
      You have the [Greedy](hindrance/greedy) Hindrance (Minor), for no points: your share of the take tells your standing.

- id: species/togruta
  name: { fr: Togruta, en: Togruta }
  chapter: species
  origin: app
  aliases: [Togrutas, Shili, montrals]
  language: togruti
  abilities:
    - ability/iktotchi-spirited
    - ability/iktotchi-danger-sense
    - ability/bothan-low-light-vision
    - ability/togruta-loyal
  text:
    fr: >-
      Un peuple de clans soudés, dont les cornes creuses perçoivent le moindre mouvement alentour. [Langue](rule/languages) natale : le togruti.
    en: >-
      A people of close-knit clans, whose hollow horns pick up the least movement around them. Native [language](rule/languages): Togruti.

- id: ability/togruta-loyal
  name: { fr: Loyal, en: Loyal }
  chapter: species
  origin: app
  cost: -1
  effects:
    - { type: grant, id: hindrance/loyal, variant: minor }
  text:
    fr: >-
      Vous avez le Handicap [Loyal](hindrance/loyal) (Mineur), sans en tirer de points : vos compagnons sont votre clan.
    en: >-
      You have the [Loyal](hindrance/loyal) Hindrance (Minor), for no points: your companions are your clan.

- id: species/twilek
  name: { fr: Twi’lek, en: Twi’lek }
  chapter: species
  origin: app
  aliases: [Twilek, Twileks, Twi’leks, Ryloth, lekku]
  language: ryl
  abilities:
    - ability/twilek-charismatic
    - ability/jeenian-acrobat
    - ability/bothan-low-light-vision
    - ability/twilek-slender
  text:
    fr: >-
      Des enfants des cités troglodytes de Ryloth, souples et beaux parleurs, reconnaissables à leurs deux lekku. [Langue](rule/languages) natale : le ryl.
    en: >-
      Children of Ryloth’s cave cities, supple and well-spoken, known by their two lekku. Native [language](rule/languages): Ryl.

- id: ability/twilek-charismatic
  name: { fr: Charismatique, en: Charismatic }
  chapter: species
  origin: app
  cost: 2
  effects:
    - { type: grant, id: edge/charismatic }
  text:
    fr: >-
      Vous avez l’Atout [Charismatique](edge/charismatic), et sa [relance](rule/rerolls) gratuite en [Persuasion](skill/persuasion).
    en: >-
      You have the [Charismatic](edge/charismatic) Edge, with its free [Persuasion](skill/persuasion) [reroll](rule/rerolls).

- id: ability/twilek-slender
  name: { fr: Gracile, en: Slender }
  chapter: species
  origin: app
  cost: -1
  effects:
    - { type: stat, stat: toughness, add: -1 }
  text:
    fr: >-
      {+effects.0.add} en [Résistance](rule/toughness) : vos os sont fins et vos lekku sensibles.
    en: >-
      {+effects.0.add} [Toughness](rule/toughness): your bones are fine and your lekku tender.

- id: species/zabrak
  name: { fr: Zabrak, en: Zabrak }
  chapter: species
  origin: app
  aliases: [Zabraks, Iridonia, Iridonien, Iridonian, Dathomir]
  language: zabraki
  abilities:
    - ability/zabrak-vigorous
    - ability/bothan-strong-willed
    - ability/zabrak-two-hearts
    - ability/zabrak-stubborn
  text:
    fr: >-
      Des colons cornus venus de mondes rudes, qui ne plient ni sous les coups ni devant un bon argument. [Langue](rule/languages) natale : le zabraki.
    en: >-
      Horned settlers from harsh worlds, who bend neither to blows nor to a good argument. Native [language](rule/languages): Zabraki.

- id: ability/zabrak-vigorous
  name: { fr: Vigueur améliorée, en: Improved Vigor }
  chapter: species
  origin: app
  cost: 2
  effects:
    - { type: start, trait: attribute/vigor, die: d6, maximum: d12+1 }
  text:
    fr: >-
      Votre [Vigueur](attribute/vigor) part de {effects.0.die} sans rien coûter et plafonne à {effects.0.maximum}.
    en: >-
      Your [Vigor](attribute/vigor) starts at {effects.0.die} for free and tops out at {effects.0.maximum}.

- id: ability/zabrak-two-hearts
  name: { fr: Second cœur, en: Second Heart }
  chapter: species
  origin: app
  cost: 1
  effects:
    - { type: stat, stat: toughness, add: 1 }
  text:
    fr: >-
      {+effects.0.add} en [Résistance](rule/toughness) : quand un cœur flanche, l’autre prend le relais.
    en: >-
      {+effects.0.add} [Toughness](rule/toughness): when one heart falters, the other takes over.

- id: ability/zabrak-stubborn
  name: { fr: Têtu, en: Stubborn }
  chapter: species
  origin: app
  cost: -1
  effects:
    - { type: grant, id: hindrance/stubborn, variant: minor }
  text:
    fr: >-
      Vous avez le Handicap [Têtu](hindrance/stubborn) (Mineur), sans en tirer de points : changer d’avis, c’est déjà perdre.
    en: >-
      You have the [Stubborn](hindrance/stubborn) Hindrance (Minor), for no points: to change your mind is to lose.
