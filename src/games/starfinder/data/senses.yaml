- id: starfinder/senses
  name: { fr: Sens précis et imprécis, en: Precise and imprecise senses }
  chapter: senses
  tool: /tools/senses
  aliases: [sens précis, sens imprécis, vue, ouïe, odorat, precise sense, imprecise sense, sight, hearing, smell]
  text:
    fr: |-
      Un sens précis montre tous les détails et permet d’[observer](starfinder/observing) une créature. Un sens imprécis en dit moins : il livre au mieux son [emplacement](starfinder/aware-of-location), ce qui aide surtout quand on ne voit rien.

      Tout sens, même celui d’un extraterrestre, entre dans l’une de ces deux familles.

      - **Précis** : la vue, et chez la plupart des créatures rien d’autre ; la [vision aveugle](starfinder/blindsight).
      - **Imprécis** : tous les autres, dont la [perception aveugle](starfinder/blindsense).

      Un sens hors du commun figure d’ordinaire au profil comme pouvoir spécial, avec ses propres règles. C’est aussi le cas de la [vision nocturne](starfinder/low-light-vision), de la [vision dans le noir](starfinder/darkvision) et de la [perception pénétrante](starfinder/sense-through).
    en: |-
      A precise sense shows every detail and lets you [observe](starfinder/observing) a creature. An imprecise sense tells you less: at best it gives the creature’s [location](starfinder/aware-of-location), which helps most when you cannot see.

      Every sense, however alien, belongs to one of these two families.

      - **Precise**: sight, which is all that most creatures have; [blindsight](starfinder/blindsight).
      - **Imprecise**: all the others, including [blindsense](starfinder/blindsense).

      An unusual sense normally appears in a stat block as a special ability with rules of its own. So do [low-light vision](starfinder/low-light-vision), [darkvision](starfinder/darkvision) and [sense through](starfinder/sense-through).

- id: starfinder/blindsight
  name: { fr: Vision aveugle, en: Blindsight }
  chapter: senses
  tool: /tools/senses
  aliases: [écholocation, echolocation, sonar]
  text:
    fr: >-
      Nom commun à tous les [sens précis](starfinder/senses) qui valent la vue et se passent d’elle. Tant que son [mécanisme](starfinder/sense-mechanism) fonctionne, on peut [observer](starfinder/observing) une cible sans la gêne de la [lumière faible](starfinder/dim-light).
    en: >-
      The name for any [precise sense](starfinder/senses) that is as good as sight and does without it. While its [mechanism](starfinder/sense-mechanism) works, you can [observe](starfinder/observing) a target with no hindrance from [dim light](starfinder/dim-light).
  reading:
    fr: >-
      Comme dans les règles publiées, une vision aveugle à portée ignore aussi l’obscurité et l’invisibilité, bonus de Discrétion compris.
    en: >-
      As in the published rules, blindsight within range also ignores darkness and invisibility, Stealth bonus included.

- id: starfinder/blindsense
  name: { fr: Perception aveugle, en: Blindsense }
  chapter: senses
  tool: /tools/senses
  aliases: [flair, scent, tremorsense]
  text:
    fr: >-
      Un [sens imprécis](starfinder/senses) d’une grande finesse. Tant que son [mécanisme](starfinder/sense-mechanism) fonctionne, une [créature invisible](starfinder/unseen) perd contre vous son bonus de Discrétion.
    en: >-
      An unusually keen [imprecise sense](starfinder/senses). While its [mechanism](starfinder/sense-mechanism) works, an [unseen creature](starfinder/unseen) loses its Stealth bonus against you.
  reading:
    fr: >-
      Seul le bonus disparaît : la cible garde son camouflage total et peut toujours vous surprendre.
    en: >-
      Only the bonus goes: the target keeps its total concealment and can still catch you off guard.

- id: starfinder/sense-mechanism
  name: { fr: Mécanisme de perception, en: Sense mechanism }
  chapter: senses
  tool: /tools/senses
  aliases: [sens bloqué, assourdi, vibrations, blocked sense, deafened]
  text:
    fr: |-
      La [vision aveugle](starfinder/blindsight) et la [perception aveugle](starfinder/blindsense) reposent chacune sur un mécanisme. Qu’il soit hors d’usage, et le sens ne sert plus à rien.

      Le profil le donne en général entre parenthèses : vibrations, sons, odeurs, pensées, émotions ou vie, entre autres.
    en: |-
      [Blindsight](starfinder/blindsight) and [blindsense](starfinder/blindsense) each rely on a mechanism. When it cannot work, the sense is of no use at all.

      The stat block usually gives it in brackets: vibration, sound, scent, thought, emotion or life, among others.

- id: starfinder/low-light-vision
  name: { fr: Vision nocturne, en: Low-light vision }
  chapter: senses
  tool: /tools/senses
  aliases: [nyctalope, night vision]
  text:
    fr: >-
      La [lumière faible](starfinder/dim-light) ne gêne plus la vue. Ce sens n’aide en rien dans l’[obscurité](starfinder/darkness).
    en: >-
      [Dim light](starfinder/dim-light) no longer hampers sight. This sense is no help in [darkness](starfinder/darkness).

- id: starfinder/darkvision
  name: { fr: Vision dans le noir, en: Darkvision }
  chapter: senses
  tool: /tools/senses
  aliases: [infravision, noir et blanc, black and white]
  text:
    fr: >-
      Dans les limites de sa portée, ce sens perce l’[obscurité](starfinder/darkness), sans les couleurs, et lève la gêne de la [lumière faible](starfinder/dim-light).
    en: >-
      Within its range, this sense pierces [darkness](starfinder/darkness), without colour, and lifts the hindrance of [dim light](starfinder/dim-light).
  reading:
    fr: >-
      La portée dépend de la créature, souvent 18 m dans les règles publiées. L’outil vous la demande.
    en: >-
      The range depends on the creature, often 18 m (60 ft) in the published rules. The tool asks you for it.

- id: starfinder/sense-through
  name: { fr: Perception pénétrante, en: Sense through }
  chapter: senses
  tool: /tools/senses
  text:
    fr: >-
      Un [sens](starfinder/senses) spécial que le texte cite sans le décrire. Ses règles se trouvent dans le profil de la créature.
    en: >-
      A special [sense](starfinder/senses) that the text names but does not describe. Its rules are in the creature’s stat block.
