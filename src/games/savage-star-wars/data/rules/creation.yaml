- id: rule/creation
  name: { fr: Création de personnage, en: Character creation }
  chapter: creation
  aliases: [créer un personnage, nouveau personnage, points de création, make a character, chargen, build, charisme]
  figures: { attributePoints: 6, skillPoints: 15 }
  tool: /builder
  cues:
    fr: commencer débuter fiche
    en: start begin sheet
  text:
    fr: |-
      Un héros se construit avec une espèce, {attributePoints} points d’attribut, {skillPoints} points de compétence et ce que lui rapportent ses Handicaps.

      1. Prenez une [espèce](rule/species), avec ce qu’elle offre et ce qu’elle impose.
      2. Montez vos [attributs](rule/attributes).
      3. Achetez [compétences](rule/skill-costs) et [spécialisations](rule/specialisations).
      4. Choisissez des [Handicaps](rule/hindrances) et dépensez leurs points, par exemple en [Atouts](rule/edges).
      5. Notez vos [langues](rule/languages).
      6. Équipez-vous avec votre [pécule](rule/funds).
      7. Calculez [Taille](rule/size), [Allure](rule/pace), [seuil de Dissonance](rule/threshold), [Encombrement](rule/load), [Esquive](rule/dodge), [Parade](rule/parry) et [Résistance](rule/toughness). Le Charisme n’existe plus.

      Vous débutez [Novice](rule/ranks), avec {rule/points#tables.kinds.rows.0.start} [points](rule/points) de Héros et {rule/points#tables.kinds.rows.2.start} de Force.
    en: |-
      A hero is built from a species, {attributePoints} attribute points, {skillPoints} skill points and whatever their Hindrances bring in.

      1. Pick a [species](rule/species), with its gifts and its drawbacks.
      2. Raise your [attributes](rule/attributes).
      3. Buy [skills](rule/skill-costs) and [specialisations](rule/specialisations).
      4. Choose [Hindrances](rule/hindrances) and spend their points, on [Edges](rule/edges) for instance.
      5. Note your [languages](rule/languages).
      6. Buy gear with your [starting funds](rule/funds).
      7. Work out [Size](rule/size), [Pace](rule/pace), [Dissonance threshold](rule/threshold), [load limit](rule/load), [Dodge](rule/dodge), [Parry](rule/parry) and [Toughness](rule/toughness). There is no Charisma any more.

      You begin as a [Novice](rule/ranks), with {rule/points#tables.kinds.rows.0.start} Hero [points](rule/points) and {rule/points#tables.kinds.rows.2.start} Force point.

- id: rule/attributes
  name: { fr: Attributs, en: Attributes }
  chapter: creation
  aliases: [caractéristiques, augmenter un attribut, maximum d’attribut, stats, raise an attribute, attribute maximum]
  figures: { startSides: 4, maxSides: 12, stepCost: 1 }
  text:
    fr: |-
      [Agilité](attribute/agility), [Intellect](attribute/smarts), [Âme](attribute/spirit), [Force](attribute/strength) et [Vigueur](attribute/vigor) partent de d{startSides}. À la création, chaque cran coûte {stepCost} de vos {rule/creation#attributePoints} points, jusqu’à d{maxSides}.

      Certaines [espèces](rule/species) partent de plus haut et montent à d12+1 ou d12+2, dès la création.
    en: |-
      [Agility](attribute/agility), [Smarts](attribute/smarts), [Spirit](attribute/spirit), [Strength](attribute/strength) and [Vigor](attribute/vigor) start at d{startSides}. At creation each step costs {stepCost} of your {rule/creation#attributePoints} points, up to d{maxSides}.

      Some [species](rule/species) start higher and can reach d12+1 or d12+2, even at creation.
  reading:
    fr: Passer à d12+1, puis à d12+2, compte chaque fois pour un cran.
    en: Going to d12+1, then to d12+2, counts as one step each.

- id: rule/skill-costs
  name: { fr: Coût des compétences, en: Skill costs }
  chapter: creation
  aliases:
    [augmenter une compétence, points de compétence, compétences de base, raise a skill, skill points, core skills]
  figures: { below: 1, atOrAbove: 2 }
  text:
    fr: |-
      Un cran de compétence coûte {below} point tant que son dé est sous celui de l’[attribut](rule/attributes) lié, et {atOrAbove} dès qu’il l’a rejoint. Une nouvelle compétence s’achète à d4 pour {below} point.

      Cinq sont offertes à d4 : [Athlétisme](skill/athletics), [Culture générale](skill/common-knowledge), [Discrétion](skill/stealth), [Perception](skill/notice) et [Persuasion](skill/persuasion). Les {rule/creation#skillPoints} points de la création paient le reste, [spécialisations](rule/specialisations) comprises.
    en: |-
      A step in a skill costs {below} point while its die is below the linked [attribute](rule/attributes), and {atOrAbove} once it has caught up. A new skill is bought at d4 for {below} point.

      Five come free at d4: [Athletics](skill/athletics), [Common Knowledge](skill/common-knowledge), [Stealth](skill/stealth), [Notice](skill/notice) and [Persuasion](skill/persuasion). The {rule/creation#skillPoints} points at creation pay for the rest, [specialisations](rule/specialisations) included.
  reading:
    fr: À la création, le coût suit les attributs définitifs, quel que soit l’ordre des choix. Ensuite, chaque progression se paie au prix du moment.
    en: At creation, costs follow the final attributes, whatever the order of your choices. After that, each advance is priced when it is taken.

- id: rule/specialisations
  name: { fr: Spécialisations, en: Specialisations }
  chapter: creation
  aliases: [compétence spécialisée, compétence ordinaire, spécialité, hors spécialisation, specialization, specialty]
  figures: { penalty: -2, cost: 1 }
  circumstances:
    - { id: specialised, name: { fr: Avec la spécialisation, en: With the specialisation }, scope: automatic }
  text:
    fr: |-
      Une compétence spécialisée, marquée °, se lance à {+penalty} hors des spécialisations que vous possédez. La première vient avec la compétence ; chaque autre coûte {cost} point, à la création ou par [progression](rule/advances).

      - Toutes partagent le dé de la compétence.
      - Un jet [sans compétence](rule/unskilled) ne subit pas ce malus en plus. Le [sabre laser](rule/lightsaber) a ses propres malus.
      - Les *spécialités* d’une compétence ordinaire ne s’achètent pas et n’imposent rien : elles délimitent les effets de certains Atouts et Handicaps.
      - Une expertise plus pointue, génétique ou cybernétique par exemple, relève de l’Atout [Spécialiste](edge/specialist). Sans lui, ces questions se traitent à {+penalty}.
    en: |-
      A specialised skill, marked °, is rolled at {+penalty} outside the specialisations that you own. The first comes with the skill; each further one costs {cost} point, at creation or with an [advance](rule/advances).

      - They all share the skill’s die.
      - An [unskilled](rule/unskilled) roll does not take this penalty as well. The [lightsaber](rule/lightsaber) has penalties of its own.
      - The *specialities* of an ordinary skill are never bought and impose nothing: they mark out where certain Edges and Hindrances apply.
      - Narrower expertise, such as genetics or cybernetics, comes from the [Specialist](edge/specialist) Edge. Without it, such questions are rolled at {+penalty}.

- id: rule/limited-rolls
  name: { fr: Jet limité, en: Limited rolls }
  chapter: skills
  aliases: [limité par, dé le plus bas, chirurgie, construire un sabre laser, limited by, surgery, build a lightsaber]
  text:
    fr: |-
      Quand une compétence en limite une autre, lancez le plus petit des deux dés. Pour l’Ingénierie et la Médecine, le dé de l’expert qui vous dirige peut remplacer le vôtre.

      - Concevoir, améliorer ou réparer de la haute technologie : [Réparation](skill/repair), limitée par la spécialisation d’[Ingénierie](skill/engineering) concernée.
      - Fabriquer ou réparer un sabre laser : Réparation (Équipement personnel), limitée par [Connaissance de la Force](skill/force-lore) (Sabre laser).
      - Opérer, et parfois autopsier : [Soins](skill/healing), limités par [Sciences naturelles](skill/natural-sciences) (Médecine).
    en: |-
      When one skill limits another, roll the lower of the two dice. For Engineering and Medicine, the die of an expert who directs you may stand in for yours.

      - Designing, improving or mending high technology: [Repair](skill/repair), limited by the relevant [Engineering](skill/engineering) specialisation.
      - Building or mending a lightsaber: Repair (Personal Equipment), limited by [Force Lore](skill/force-lore) (Lightsaber).
      - Surgery, and sometimes forensics: [Healing](skill/healing), limited by [Natural Sciences](skill/natural-sciences) (Medicine).
  reading:
    fr: Le malus de spécialisation ne compte qu’une fois, même si les deux manquent. S’il manque l’une des deux compétences, le jet se fait sans compétence.
    en: The specialisation penalty counts once, even if both are missing. If either skill is missing, the roll is unskilled.

- id: rule/languages
  name: { fr: Langues, en: Languages }
  chapter: creation
  aliases: [parler une langue, nombre de langues, langue natale, Shyrowook, speak, how many languages, native tongue]
  figures: { native: 1, smartsDivisor: 2, perLinguisticsStep: 2 }
  tables:
    languages:
      columns:
        name: { fr: Langue, en: Language }
        slots: { fr: Compte pour, en: Counts as }
      rows:
        - { id: basic, name: { fr: Basic, en: Basic }, slots: 1, recommended: true }
        - { id: bothese, name: { fr: Bothese, en: Bothese }, slots: 1 }
        - { id: iktotchi, name: { fr: Iktotchi, en: Iktotchi }, slots: 1 }
        - { id: jeenian, name: { fr: Jeenien, en: Jeenian }, slots: 1 }
        - { id: mandoa, name: { fr: Mando’a, en: Mando’a }, slots: 1 }
        - { id: shyriiwook, name: { fr: Shyriiwook, en: Shyriiwook }, slots: 1 }
        - { id: binary, name: { fr: Binaire, en: Binary }, slots: 2 }
        - { id: mon-calamarian, name: { fr: Mon calamarien, en: Mon Calamarian }, slots: 1 }
        - { id: rodese, name: { fr: Rodien, en: Rodese }, slots: 1 }
        - { id: ryl, name: { fr: Ryl, en: Ryl }, slots: 1 }
        - { id: togruti, name: { fr: Togruti, en: Togruti }, slots: 1 }
        - { id: zabraki, name: { fr: Zabraki, en: Zabraki }, slots: 1 }
  cues:
    fr: comprendre dialecte alien étranger basic
    en: understand dialect alien foreign basic say
  text:
    fr: |-
      Vous connaissez {native} langue natale, plus la moitié de votre dé d’[Intellect](attribute/smarts) (dé ÷ {smartsDivisor}), plus {perLinguisticsStep} par cran de [Linguistique](skill/linguistics), d4 compris.

      Le Basic se parle presque partout, mais n’est pas offert : prenez-le si ce n’est pas votre langue natale. Le Binaire des droïdes compte double.

      Vous comprenez toutes vos langues. Les parler demande les organes voulus ; les lire et les écrire, de ne pas être [Illettré](hindrance/illiterate).
    en: |-
      You know {native} native language, plus half your [Smarts](attribute/smarts) die (die ÷ {smartsDivisor}), plus {perLinguisticsStep} per step of [Linguistics](skill/linguistics), d4 included.

      Basic is spoken almost everywhere but is not free: take it unless it is your native tongue. The droids’ Binary counts double.

      You understand all your languages. Speaking one takes the right anatomy; reading and writing it, not being [Illiterate](hindrance/illiterate).
  reading:
    fr: Le total suit vos dés quand ils montent, sans compter ce qui dépasse d12. La liste n’est pas fermée, et les langues qui suivent le Binaire sont celles des espèces ajoutées par l’application.
    en: The total follows your dice as they rise, ignoring anything above d12. The list is open, and the languages after Binary are those of the species that the app adds.

- id: rule/species
  name: { fr: Espèces, en: Species }
  chapter: species
  aliases: [race, capacités d’espèce, capacités raciales, ancestry, racial abilities]
  figures: { points: 4 }
  text:
    fr: |-
      Votre espèce vous donne une [langue](rule/languages) natale et des capacités, bonnes ou mauvaises, dont le solde vaut {points} points. Certaines ne s’obtiennent pas autrement.

      Elles se cumulent en général avec les [Atouts](rule/edges) et les [Handicaps](rule/hindrances), sauf avec celui du même nom. Un Handicap d’espèce ne rapporte aucun point.

      Les règles décrivent six espèces, sans les droïdes, et ne donnent pas de barème pour en créer d’autres. L’application en ajoute six, au même solde : [Droïde](species/droid), [Mon Calamari](species/mon-calamari), [Rodien](species/rodian), [Togruta](species/togruta), [Twi’lek](species/twilek) et [Zabrak](species/zabrak).
    en: |-
      Your species gives you a native [language](rule/languages) and a set of abilities, good and bad, worth {points} points on balance. Some can be had no other way.

      They generally stack with [Edges](rule/edges) and [Hindrances](rule/hindrances), except the one of the same name. A species’ Hindrance earns no points.

      The rules describe six species, droids not among them, and give no price list for building others. The app adds six, on the same balance: [Droid](species/droid), [Mon Calamari](species/mon-calamari), [Rodian](species/rodian), [Togruta](species/togruta), [Twi’lek](species/twilek) and [Zabrak](species/zabrak).
  reading:
    fr: Une capacité qui porte le nom d’un Atout compte comme lui pour les prérequis et ne se rachète pas, sauf Contacts pour une autre faction.
    en: An ability named after an Edge counts as that Edge for requirements and cannot be bought again, except Connections with another faction.

- id: rule/hindrances
  name: { fr: Handicaps, en: Hindrances }
  chapter: creation
  aliases: [désavantages, défauts, points de Handicap, mineur, majeur, flaws, drawbacks, Hindrance points]
  figures: { maxPoints: 4 }
  tool: /builder
  tables:
    severities:
      columns:
        name: { fr: Gravité, en: Severity }
        points: { fr: Points gagnés, en: Points earned }
      rows:
        - { id: minor, name: { fr: Mineur, en: Minor }, points: 1 }
        - { id: major, name: { fr: Majeur, en: Major }, points: 2 }
    purchases:
      columns:
        name: { fr: Achat, en: Purchase }
        cost: { fr: Points, en: Points }
      rows:
        - { id: attribute, name: { fr: Un cran d’attribut, en: An attribute step }, cost: 2, max: 1 }
        - { id: edge, name: { fr: Un Atout Novice, en: A Novice Edge }, cost: 2 }
        - { id: skill, name: { fr: Un point de compétence, en: A skill point }, cost: 1 }
        - { id: funds, name: { fr: Un pécule plus gros, en: More starting funds }, cost: 1 }
  text:
    fr: |-
      À la création, vos Handicaps rapportent jusqu’à {maxPoints} points à dépenser : {tables.severities.rows.0.points} par Handicap Mineur, {tables.severities.rows.1.points} par Majeur. Vous pouvez en prendre davantage, pour rien.

      Ces points paient au plus {tables.purchases.rows.0.max} cran d’[attribut](rule/attributes), et un [Atout](rule/edges) garde ses prérequis. Les points de compétence paient des [crans](rule/skill-costs) ou des [spécialisations](rule/specialisations).

      Un Handicap imposé par une [espèce](rule/species) ou un Atout ne rapporte rien et n’entre pas dans cette limite. Plus tard, un Handicap peut se [racheter](rule/buying-off).
    en: |-
      At creation, your Hindrances earn up to {maxPoints} points to spend: {tables.severities.rows.0.points} for a Minor one, {tables.severities.rows.1.points} for a Major. You may take more, for nothing.

      These points buy at most {tables.purchases.rows.0.max} [attribute](rule/attributes) step, and an [Edge](rule/edges) keeps its requirements. Skill points pay for [steps](rule/skill-costs) or [specialisations](rule/specialisations).

      A Hindrance imposed by a [species](rule/species) or an Edge earns nothing and falls outside this limit. Later on, a Hindrance can be [bought off](rule/buying-off).
  reading:
    fr: Ce cran d’attribut n’empêche pas d’en gagner un autre par progression au Rang Novice.
    en: That attribute step does not use up the one that an advance may buy at Novice Rank.

- id: rule/edges
  name: { fr: Atouts, en: Edges }
  chapter: creation
  aliases: [avantages, dons, prérequis, cumul des Atouts, acheter un Atout, feats, requirements, stacking Edges]
  tables:
    categories:
      columns:
        name: { fr: Catégorie, en: Category }
        stacks: { fr: Bonus cumulables, en: Bonuses stack }
      rows:
        - { id: background, name: { fr: Background, en: Background }, stacks: true }
        - { id: professional, name: { fr: Professionnel, en: Professional }, stacks: false }
        - { id: combat, name: { fr: Combat, en: Combat }, stacks: true }
        - { id: leadership, name: { fr: Commandement, en: Leadership }, stacks: true }
        - { id: social, name: { fr: Social, en: Social }, stacks: true }
        - { id: legendary, name: { fr: Légendaire, en: Legendary }, stacks: true }
        - { id: weird, name: { fr: Étrange, en: Weird }, stacks: true }
        - { id: force-sensitivity, name: { fr: Sensibilité à la Force, en: Force sensitivity }, stacks: true }
        - { id: force-power, name: { fr: Pouvoir, en: Power }, stacks: true }
        - { id: force-warrior, name: { fr: Combattant de la Force, en: Force warrior }, stacks: true }
  text:
    fr: |-
      Un Atout coûte {rule/hindrances#tables.purchases.rows.1.cost} points, tirés de vos [Handicaps](rule/hindrances) ou d’une [progression](rule/advances). Il faut en remplir les prérequis, [Rang](rule/ranks) compris.

      - **Background** : à prendre à la création, ou plus tard si l’histoire le justifie aux yeux du MJ. [Originaire d’un monde à forte gravité](edge/heavy-g-worlder) et [Suréquipé](edge/geared-up) n’admettent pas cette exception.
      - **Professionnels** : si plusieurs améliorent le même Trait, seul le meilleur bonus compte ; ceux des autres catégories s’y ajoutent. En cours de campagne, ils demandent de l’entraînement et doivent coller au parcours du héros.
      - **Commandement** : ils agissent dans l’[aura de commandement](rule/command-aura).
      - **Étranges** : ils touchent au surnaturel, et le MJ décide s’ils sont permis.
    en: |-
      An Edge costs {rule/hindrances#tables.purchases.rows.1.cost} points, from your [Hindrances](rule/hindrances) or from an [advance](rule/advances). You must meet its requirements, [Rank](rule/ranks) included.

      - **Background**: taken at creation, or later if the GM finds that the story justifies it. [Heavy-G Worlder](edge/heavy-g-worlder) and [Geared Up](edge/geared-up) allow no such exception.
      - **Professional**: where several improve the same Trait, only the best bonus counts; those of other categories add to it. During a campaign they take training and should fit the hero’s path.
      - **Leadership**: they work within [command range](rule/command-aura).
      - **Weird**: they border on the supernatural, and the GM decides whether they are allowed.

- id: rule/funds
  name: { fr: Pécule de départ, en: Starting funds }
  chapter: creation
  aliases: [argent, crédits, fonds de départ, money, credits, cash, wealth]
  figures: { base: 1500, perPoint: 1500 }
  cues:
    fr: poche riche bourse
    en: pocket rich purse
  text:
    fr: |-
      Vous avez {base} crédits pour vous [équiper](rule/gear) à la création. Chaque point de [Handicap](rule/hindrances) que vous y consacrez en ajoute {perPoint}.

      [Riche](edge/rich) et [Très riche](edge/filthy-rich) augmentent la somme de base ; [Suréquipé](edge/geared-up) ouvre un budget à part.
    en: |-
      You have {base} credits for [gear](rule/gear) at creation. Each [Hindrance](rule/hindrances) point that you put toward funds adds {perPoint}.

      [Rich](edge/rich) and [Filthy Rich](edge/filthy-rich) raise the base sum; [Geared Up](edge/geared-up) opens a separate budget.
  reading:
    fr: Les règles doublent le pécule pour un point, sans parler des suivants ; l’application ajoute la même somme à chacun. Poches percées divise le total en dernier.
    en: The rules double the funds for one point and say nothing of further ones; the app adds the same sum for each. Poverty halves the total last.

- id: rule/ranks
  name: { fr: Rangs, en: Ranks }
  chapter: creation
  origin: swade
  aliases: [niveau, Novice, Aguerri, Vétéran, Légendaire, changer de Rang, level, Seasoned, Veteran, Legendary]
  tables:
    ranks:
      columns:
        name: { fr: Rang, en: Rank }
        advances: { fr: Progressions, en: Advances }
      rows:
        - { id: novice, name: { fr: Novice, en: Novice }, advances: 0 }
        - { id: seasoned, name: { fr: Aguerri, en: Seasoned }, advances: 4 }
        - { id: veteran, name: { fr: Vétéran, en: Veteran }, advances: 8 }
        - { id: heroic, name: { fr: Héroïque, en: Heroic }, advances: 12 }
        - { id: legendary, name: { fr: Légendaire, en: Legendary }, advances: 16 }
  text:
    fr: |-
      Votre Rang dépend du nombre de [progressions](rule/advances) reçues. Il ouvre de nouveaux [Atouts](rule/edges) et abaisse votre [seuil de Dissonance](rule/threshold).

      La progression qui fait changer de Rang peut déjà payer un Atout du nouveau Rang.
    en: |-
      Your Rank depends on how many [advances](rule/advances) you have earned. It opens up new [Edges](rule/edges) and lowers your [Dissonance threshold](rule/threshold).

      The advance that takes you to a new Rank may already buy an Edge of that Rank.
  unconfirmed:
    fr: >-
      Que la progression qui change le Rang puisse payer un Atout de ce Rang.
    en: >-
      That the advance which reaches a Rank may buy an Edge of that Rank.

- id: rule/advances
  name: { fr: Progressions, en: Advances }
  chapter: creation
  origin: swade
  aliases: [expérience, XP, monter de niveau, progresser, point de progression, level up, experience, advancement]
  figures: { points: 2, attributeCost: 2, attributesPerRank: 1, legendaryAttributeEvery: 2 }
  tool: /builder
  cues:
    fr: évoluer améliorer apprendre récompense
    en: improve learn reward progress
  text:
    fr: |-
      Une progression vaut {points} points, à dépenser tout de suite : un [Atout](rule/edges), un cran d’[attribut](rule/attributes), des [compétences](rule/skill-costs) et des [spécialisations](rule/specialisations), ou le [rachat d’un Handicap](rule/buying-off).

      Un cran d’attribut coûte {attributeCost} points et se limite à {attributesPerRank} par [Rang](rule/ranks). Au Rang Légendaire, il est permis toutes les {legendaryAttributeEvery} progressions.
    en: |-
      An advance is worth {points} points, spent at once: an [Edge](rule/edges), an [attribute](rule/attributes) step, [skills](rule/skill-costs) and [specialisations](rule/specialisations), or [buying off a Hindrance](rule/buying-off).

      An attribute step costs {attributeCost} points and is limited to {attributesPerRank} per [Rank](rule/ranks). At Legendary Rank, it is allowed once every {legendaryAttributeEvery} advances.
  reading:
    fr: Les règles parlent de « points de progression » sans dire combien en vaut une. L’application en compte {points}, sans report (option de table).
    en: The rules speak of “advance points” without saying how many make an advance. The app counts {points}, with none carried over (a table option).

- id: rule/buying-off
  name: { fr: Racheter un Handicap, en: Buying off a Hindrance }
  chapter: creation
  aliases:
    [enlever un Handicap, chirurgie, cybernétique, implant, prothèse, remove a Hindrance, cybernetics, prosthetic]
  tables:
    prices:
      columns:
        name: { fr: Moyen, en: Means }
        minor: { fr: Points (Mineur), en: Points (Minor) }
        major: { fr: Points (Majeur), en: Points (Major) }
      rows:
        - { id: effort, name: { fr: À force d’efforts, en: Through effort }, minor: 2, major: 4 }
        - { id: surgery, name: { fr: Chirurgie ou implant, en: Surgery or implant }, minor: 1, major: 2 }
        - { id: victory, name: { fr: Ennemi vaincu, en: Enemy defeated }, minor: 2, major: 2, only: hindrance/enemy }
  cues:
    fr: débarrasser greffe
    en: rid overcome
  text:
    fr: |-
      Un [Handicap](rule/hindrances) s’efface contre des points de [progression](rule/advances), à raison de {rule/advances#points} par progression : il en faut d’ordinaire une pour un Mineur et deux pour un Majeur. Ramener un Majeur à Mineur coûte la différence.

      - Un Handicap corrigé par la chirurgie ou un implant coûte moins. Vous pouvez aussi l’échanger contre un nouveau.
      - Un [Ennemi](hindrance/enemy) vaincu doit être racheté ; sinon, un autre prend sa suite.
    en: |-
      A [Hindrance](rule/hindrances) is removed with [advance](rule/advances) points, {rule/advances#points} to an advance: a Minor one ordinarily takes one advance, a Major one two. Reducing a Major to a Minor costs the difference.

      - A Hindrance cured by surgery or an implant costs less. You may also swap it for a new one.
      - A defeated [Enemy](hindrance/enemy) must be bought off; otherwise another takes over.
  reading:
    fr: Les prix de la chirurgie et de l’Ennemi ne valent que pour ces cas ; les autres suivent SWADE.
    en: The prices for surgery and for an Enemy hold for those cases only; the rest follow SWADE.

- id: rule/command-aura
  name: { fr: Aura de commandement, en: Command range }
  chapter: combat
  aliases: [Atouts de commandement, portée du commandement, chef, Leadership Edges, command radius, command aura]
  figures: { squares: 5, metres: 10 }
  text:
    fr: |-
      Les Atouts de commandement, à commencer par [Commandement](edge/command), profitent aux [Extras](rule/wild-cards) alliés situés à {squares} cases ({metres} m) ou moins du chef.

      Sauf mention contraire, les Jokers alliés n’en profitent que si le chef a [Leader naturel](edge/natural-leader). Un allié peut recevoir de plusieurs chefs des Atouts différents, mais jamais deux fois le même.
    en: |-
      Leadership Edges, starting with [Command](edge/command), benefit allied [Extras](rule/wild-cards) within {squares} squares ({metres} m) of the leader.

      Unless an Edge says otherwise, allied Wild Cards benefit only if the leader has [Natural Leader](edge/natural-leader). An ally may gain different Edges from several leaders, but never the same one twice.

- id: rule/licences
  name: { fr: Brevets, en: Licences }
  chapter: skills
  aliases: [brevet de pilote, brevet de conduite, permis, pilot’s licence, driving licence, license, permit]
  tables:
    licences:
      columns:
        name: { fr: Brevet, en: Licence }
        driving: { fr: Conduite, en: Driving }
        piloting: { fr: Pilotage, en: Piloting }
        navigation: { fr: Navigation, en: Navigation }
      rows:
        - id: repulsor
          name: { fr: Répulseur, en: Repulsorcraft }
          driving: d6
          specialisations: ["skill/driving:repulsorcraft"]
        - id: ground-vehicle
          name: { fr: Véhicule terrestre, en: Ground vehicle }
          driving: d6
          specialisations: ["skill/driving:ground-vehicles"]
        - id: airspeeder
          name: { fr: Air-speeder, en: Airspeeder }
          piloting: d6
          navigation: d6
          specialisations: ["skill/piloting:airspeeder", "skill/navigation:planetary"]
        - id: starfighter
          name: { fr: Chasseur, en: Starfighter }
          piloting: d6
          navigation: d6
          specialisations: ["skill/piloting:starfighter", "skill/navigation:space"]
        - id: transport
          name: { fr: Transport, en: Transport }
          piloting: d6
          navigation: d6
          specialisations: ["skill/piloting:transport", "skill/navigation:space"]
        - id: capital-ship
          name: { fr: Vaisseau, en: Capital ship }
          navigation: d8
          specialisations: ["skill/navigation:space", "skill/navigation:capital-ship"]
  text:
    fr: |-
      Un brevet demande un dé minimal en [Conduite](skill/driving), [Pilotage](skill/piloting) ou [Navigation](skill/navigation), et les bonnes [spécialisations](rule/specialisations).

      En Conduite et en Pilotage, c’est celle de l’engin. En Navigation, c’est Planétaire pour un air-speeder, Spatiale pour un chasseur ou un transport, Spatiale et Vaisseau pour un vaisseau. Ce dernier, de taille Grande ou plus, se dirige avec Navigation et non Pilotage.
    en: |-
      A licence calls for a minimum die in [Driving](skill/driving), [Piloting](skill/piloting) or [Navigation](skill/navigation), and the right [specialisations](rule/specialisations).

      In Driving and Piloting, that is the one for the craft. In Navigation, it is Planetary for an airspeeder, Space for a starfighter or a transport, and both Space and Capital Ship for a capital ship. The last, being Large or bigger, is steered with Navigation rather than Piloting.

- id: rule/gambling
  name: { fr: Parties de jeu, en: Games and wagers }
  chapter: skills
  aliases: [sabacc, sabbac, parier, mise, tricher, jeu d’argent, bet, stake, cheat, cheating]
  universal: true
  circumstances:
    - { id: cheating, name: { fr: En trichant, en: Cheating } }
  effects: [{ type: roll, on: [skill/gambling], when: [cheating], add: 2 }]
  rolls:
    - { trait: skill/gambling }
    - { trait: skill/gambling, circumstances: [cheating], name: { fr: Tricher, en: Cheat } }
  cues:
    fr: casino poker cantina
    en: casino poker wager
  text:
    fr: |-
      Une heure à la table se règle par une mise commune et un jet de [Jeu](skill/gambling) chacun. Le dernier doit au premier la mise multipliée par l’écart de leurs totaux.

      L’avant-dernier règle de même le deuxième, et l’on continue par paires. En nombre impair, le joueur du milieu repart comme il est venu.

      Tricher donne {+effects.0.add}, à ajuster par le MJ selon le jeu et la méthode. Un [échec critique](rule/critical-failure) vous démasque.
    en: |-
      An hour at the table is settled with an agreed stake and one [Gambling](skill/gambling) roll each. Last place owes first place the stake times the gap between their totals.

      Second to last settles with second in the same way, and so on in pairs. With an odd number, the middle player breaks even.

      Cheating gives {+effects.0.add}, which the GM may adjust for the game and the method. A [critical failure](rule/critical-failure) exposes you.

- id: rule/performance-pay
  name: { fr: Cachet d’un artiste, en: Performing for pay }
  chapter: skills
  aliases: [gagner de l’argent, représentation, spectacle, concert, earn money, busking, gig]
  figures: { successPercent: 20, raisePercent: 30 }
  rolls: [{ trait: skill/performance }]
  text:
    fr: |-
      Un jet de [Performance](skill/performance) réussi rapporte {successPercent} % du [pécule de départ](rule/funds), ou {raisePercent} % avec une [Prouesse](rule/raises). Le calcul part du pécule de base, soit {rule/funds#base} crédits.

      C’est le tarif indicatif d’une célébrité locale, que le MJ peut multiplier par votre [Rang](rule/ranks) (Novice compte pour un). Un grand spectacle paie bien mieux, au prix d’une préparation plus lourde.
    en: |-
      A successful [Performance](skill/performance) roll earns {successPercent}% of the [starting funds](rule/funds), or {raisePercent}% with a [raise](rule/raises). This uses the base funds of {rule/funds#base} credits.

      That is the going rate for a local name, and the GM may multiply it by your [Rank](rule/ranks) (Novice counts as one). A big show pays far better, but takes much more preparation.

- id: rule/reactions
  name: { fr: Réactions, en: Reactions }
  chapter: skills
  aliases: [réaction initiale, attitude, convaincre un PNJ, table de réaction, convince, reaction table]
  figures: { success: 1, raise: 2, criticalFailure: -2, maxShift: 2 }
  tables:
    attitudes:
      roll: 2d6
      columns:
        from: { fr: 2d6, en: 2d6, upTo: to }
        name: { fr: Attitude, en: Attitude }
      rows:
        - { from: 2, to: 2, name: { fr: "Hostile : cherche à vous nuire", en: "Hostile: out to harm you" } }
        - {
            from: 3,
            to: 3,
            name:
              {
                fr: "Inamical : n’aide que contraint ou très bien payé",
                en: "Unfriendly: helps only if forced or very well paid",
              },
          }
        - {
            from: 4,
            to: 5,
            name: { fr: "Réticent : veut y gagner beaucoup", en: "Uncooperative: wants much in return" },
          }
        - { from: 6, to: 8, name: { fr: "Neutre : aide au juste prix", en: "Neutral: helps at a fair price" } }
        - { from: 9, to: 10, name: { fr: "Coopératif : aide pour peu de chose", en: "Cooperative: helps for little" } }
        - {
            from: 11,
            to: 11,
            name: { fr: "Amical : se donne du mal pour vous", en: "Friendly: takes trouble for you" },
          }
        - { from: 12, to: 12, name: { fr: "Dévoué : aide sans rien attendre", en: "Helpful: asks for nothing back" } }
  rolls: [{ trait: skill/persuasion }]
  cues:
    fr: hostile amical accueil méfiant inconnu humeur
    en: hostile friendly stranger mood greet
  text:
    fr: |-
      Un succès en [Persuasion](skill/persuasion) fait gagner {success} cran à l’attitude d’un interlocuteur, une [Prouesse](rule/raises) {raise}. Un [échec critique](rule/critical-failure) lui en fait perdre {|criticalFailure}.

      - Un échec la fige pour la scène, à moins d’un vrai retournement.
      - Un échange la déplace rarement de plus de {maxShift} crans, et ne change ni les convictions ni les buts.
      - Pour retenter le jet, il faut du neuf, comme une révélation ou une offre.
      - Quelqu’un de réticent y [oppose](rule/opposed-rolls) son [Âme](attribute/spirit).

      Le MJ choisit l’attitude de départ, ou la tire sur la table, où chaque ligne est un cran.
    en: |-
      A success with [Persuasion](skill/persuasion) improves someone’s attitude by {success} step, a [raise](rule/raises) by {raise}. A [critical failure](rule/critical-failure) worsens it by {|criticalFailure}.

      - A failure fixes it for the scene, barring a real turn of events.
      - One exchange seldom moves it more than {maxShift} steps, and changes neither beliefs nor goals.
      - Rolling again takes something new, such as a revelation or an offer.
      - Someone unwilling [opposes](rule/opposed-rolls) the roll with [Spirit](attribute/spirit).

      The GM picks the starting attitude, or rolls it on the table, where each row is one step.

- id: rule/house-rules
  name: { fr: Différences avec SWADE, en: Changes from SWADE }
  chapter: creation
  aliases:
    [règles maison, règles d’univers, modifications des règles de base, Savage Worlds, house rules, setting rules]
  text:
    fr: |-
      Savage Star Wars se joue avec Savage Worlds (SWADE). En cas de conflit, ses propres règles l’emportent.

      - Se remettre de [Secoué](condition/shaken) ne permet d’agir aussitôt qu’avec une Prouesse ou un jeton.
      - [Dégainer](rule/drawing-a-weapon) prend une action.
      - Les [jetons](rule/tokens) ont cinq couleurs, et une [carte Joker](rule/joker-card) n’en donne pas. Trois d’entre elles relancent un [échec critique](rule/critical-failure).
      - Les [Blessures d’un même coup](rule/wound-cap) sont plafonnées.
      - La [Force](rule/the-force) est le seul Arcane, et la [Dissonance](rule/dissonance) remplace les points de pouvoir.
      - La [création](rule/creation) donne plus de points ; s’y ajoutent les [spécialisations](rule/specialisations) et des [langues](rule/languages) gratuites.
      - Les [duels](rule/duels) devaient avoir leurs propres règles, qui manquent.

      Les compétences changent aussi :

      - Équitation passe dans [Athlétisme](skill/athletics), et dans [Persuasion](skill/persuasion) pour le dressage ; Recherche, dans [Informatique](skill/computers).
      - Électronique se partage entre [Réparation](skill/repair), [Culture générale](skill/common-knowledge) et Informatique ; Subterfuges, entre Informatique, [Discrétion](skill/stealth) et Réparation.
      - Les bateaux relèvent de [Conduite](skill/driving) ; [Navigation](skill/navigation) couvre routes et instruments.
      - Occultisme, Éducation et Sciences cèdent la place à [Connaissance de la Force](skill/force-lore), [Sciences économiques et sociales](skill/social-sciences) et [Sciences naturelles](skill/natural-sciences).
      - [Artillerie](skill/gunnery) et [Ingénierie](skill/engineering) sont nouvelles.
    en: |-
      Savage Star Wars is played with Savage Worlds (SWADE). Where the two disagree, its own rules win.

      - Recovering from [Shaken](condition/shaken) lets you act at once only with a raise or a token.
      - [Drawing a weapon](rule/drawing-a-weapon) takes an action.
      - [Tokens](rule/tokens) come in five colours, and a [Joker card](rule/joker-card) gives none. Three of the colours reroll a [critical failure](rule/critical-failure).
      - [Wounds from a single hit](rule/wound-cap) are capped.
      - [The Force](rule/the-force) is the only Arcane Background, and [Dissonance](rule/dissonance) replaces Power Points.
      - [Creation](rule/creation) gives more points, and adds [specialisations](rule/specialisations) and free [languages](rule/languages).
      - [Duels](rule/duels) were to have rules of their own, which are missing.

      The skills change too:

      - Riding moves into [Athletics](skill/athletics), and into [Persuasion](skill/persuasion) for handling animals; Research, into [Computers](skill/computers).
      - Electronics is split between [Repair](skill/repair), [Common Knowledge](skill/common-knowledge) and Computers; Thievery, between Computers, [Stealth](skill/stealth) and Repair.
      - Boats come under [Driving](skill/driving); [Navigation](skill/navigation) covers routes and instruments.
      - Occult, Academics and Science give way to [Force Lore](skill/force-lore), [Social Sciences](skill/social-sciences) and [Natural Sciences](skill/natural-sciences).
      - [Gunnery](skill/gunnery) and [Engineering](skill/engineering) are new.
