- id: edge/healer
  name: { fr: Guérisseur, en: Healer }
  chapter: edges
  category: weird
  aliases: [soigneur, medic]
  requires: [{ rank: novice }, { trait: attribute/spirit, die: d8 }]
  circumstances: [{ id: healing-power, name: { fr: Pouvoir de guérison, en: Healing power } }]
  effects:
    - { type: roll, on: [skill/healing], add: 2 }
    - { type: roll, on: [skill/force-mastery], when: [healing-power], add: 2 }
  text:
    fr: >-
      {+effects.0.add} pour soigner, que ce soit avec [Soins](skill/healing) ou avec un [pouvoir de la Force](rule/powers).
    en: >-
      {+effects.0.add} to heal, whether with [Healing](skill/healing) or with a [Force power](rule/powers).

- id: edge/the-force-is-strong-in-your-family
  name: { fr: La Force est puissante dans ta famille, en: The Force Is Strong in Your Family }
  chapter: edges
  category: weird
  requires: [{ rank: novice }, { status: wild-card }]
  excludes: [hindrance/forsaken-by-the-force]
  effects: [{ type: point, gain: force, from: hero }]
  text:
    fr: >-
      Un de vos [points](rule/points) de Héros devient un point de Force : à chaque séance, un [jeton bleu](rule/blue-token) remplace un [blanc](rule/white-token).
    en: >-
      One of your Hero [points](rule/points) becomes a Force point: each game session, a [blue token](rule/blue-token) replaces a [white](rule/white-token) one.

- id: edge/the-force-is-very-strong-in-your-family
  name: { fr: La Force est très puissante dans ta famille, en: The Force Is Very Strong in Your Family }
  chapter: edges
  category: weird
  requires: [{ rank: veteran }, { has: edge/the-force-is-strong-in-your-family }]
  excludes: [hindrance/forsaken-by-the-force]
  effects: [{ type: point, gain: force }]
  text:
    fr: >-
      Un point de Force en plus, donc un [jeton bleu](rule/blue-token) de plus par séance. Le plafond de [points](rule/points) s’applique toujours.
    en: >-
      One more Force point, and so one more [blue token](rule/blue-token) per game session. The cap on [points](rule/points) still applies.

- id: edge/beast-bond
  name: { fr: Lien animal, en: Beast Bond }
  chapter: edges
  category: weird
  aliases: [monture, mount]
  requires: [{ rank: novice }]
  effects: [{ type: capability, capability: give-tokens }]
  tool: /tokens
  text:
    fr: >-
      Les bêtes qui vous obéissent, monture ou compagnon, peuvent profiter de vos [jetons](rule/tokens).
    en: >-
      The animals that obey you, mount or companion, can benefit from your [tokens](rule/tokens).

- id: edge/beast-master
  name: { fr: Maître des bêtes, en: Beast Master }
  chapter: edges
  category: weird
  aliases: [compagnon animal, familier, animal companion, pet]
  requires: [{ rank: novice }, { trait: attribute/spirit, die: d8 }]
  repeat: freely
  text:
    fr: |-
      Vous avez un compagnon animal fidèle. Les autres bêtes vous laissent en paix, sauf si elles sont enragées ou si vous frappez le premier.

      Le compagnon, approuvé par le MJ, ne dépasse normalement pas la [Taille](rule/size) 0. C’est un [Extra](rule/wild-cards) qui ne gagne ni Rang ni capacité. Mort ou renvoyé, il a un successeur 1d4 jours plus tard.

      Chaque reprise de l’Atout apporte une amélioration au choix :

      - une bête de plus ;
      - +1 en Taille, sans dépasser 3 ;
      - un cran dans un Trait de la bête qui n’en a pas encore reçu ;
      - le statut de Joker, si vous avez atteint le [Rang](rule/ranks) Héroïque.
    en: |-
      You have a faithful animal companion. Other beasts leave you alone, unless they are enraged or you strike first.

      The companion, approved by the GM, is normally no larger than [Size](rule/size) 0. It is an [Extra](rule/wild-cards) that gains no Rank or ability. If it dies or is sent away, a successor arrives 1d4 days later.

      Each time you take the Edge again, pick one improvement:

      - one more beast;
      - +1 Size, up to 3;
      - one step in a Trait of the beast that has not yet had one;
      - Wild Card status, if you have reached Heroic [Rank](rule/ranks).

- id: edge/scavenger
  name: { fr: Recycleur, en: Scavenger }
  chapter: edges
  category: weird
  aliases: [récupérateur, récup]
  requires: [{ rank: novice }, { has: edge/luck }]
  effects: [{ type: uses, per: scene, count: 1 }]
  text:
    fr: >-
      {effects.0.count} fois par scène, ce qui vous manque (matériel, munitions ou autre) traîne justement à portée de main ou au fond de votre sac. Le MJ peut refuser une trouvaille.
    en: >-
      Each scene, {effects.0.count} thing that you lack (gear, ammunition or the like) happens to lie within reach or at the bottom of your bag. The GM may turn a find down.

- id: edge/danger-sense
  name: { fr: Sixième sens, en: Danger Sense }
  chapter: edges
  category: weird
  aliases: [6e sens, pressentiment, embuscade, sixth sense, ambush]
  requires: [{ rank: novice }, { trait: attribute/spirit, die: d6 }]
  circumstances:
    - { id: sensing-danger, name: { fr: Surprise ou danger, en: Surprise or danger }, group: danger-sense }
    - { id: undetectable-danger, name: { fr: Danger indécelable, en: Undetectable danger }, group: danger-sense }
  effects:
    - { type: roll, on: ["skill/notice:alertness"], when: [sensing-danger], add: 2 }
    - { type: roll, on: ["skill/notice:alertness"], when: [undetectable-danger], add: -2 }
  rolls:
    - trait: skill/notice:alertness
      circumstances: [sensing-danger]
      name: { fr: Sentir venir le coup, en: See it coming }
    - trait: skill/notice:alertness
      circumstances: [undetectable-danger]
      name: { fr: Pressentir l’indécelable, en: Sense the undetectable }
  text:
    fr: |-
      {+effects.0.add} en [Perception](skill/notice) (Vigilance) pour déjouer une [Attaque surprise](rule/the-drop). Sur une [Prouesse](rule/raises), vous entamez la scène [En attente](rule/hold).

      Les autres menaces cachées (poison, piège, tireur embusqué) vous alertent aussi : {+effects.0.add} si un jet de Perception était prévu, sinon vous en obtenez un à {+effects.1.add}. Un succès vous laisse réagir, et prive un agresseur de son Attaque surprise.
    en: |-
      {+effects.0.add} to [Notice](skill/notice) (Alertness) to foil a [surprise attack](rule/the-drop). On a [raise](rule/raises), you start the scene on [Hold](rule/hold).

      Other hidden threats (poison, a trap, a sniper) alert you too: {+effects.0.add} if a Notice roll was due anyway, and otherwise you get one at {+effects.1.add}. A success lets you react, and denies an attacker the Drop.
