- id: starfinder/light
  name: { fr: Niveaux de lumière, en: Light levels }
  chapter: light
  tool: /tools/senses
  aliases: [lumière vive, lumière normale, bright light, normal light]
  tables:
    levels:
      columns:
        name: { fr: Lumière, en: Light }
        where: { fr: Par exemple, en: For instance }
      rows:
        - id: bright
          name: { fr: Vive, en: Bright }
          where:
            {
              fr: "Midi à découvert, projecteurs d’usine, abords d’un soleil",
              en: "Open noon, factory floodlights, close to a sun",
            }
        - id: normal
          name: { fr: Normale, en: Normal }
          where:
            { fr: "Pièce éclairée, faisceau d’une torche, jour voilé", en: "A lit room, a torch beam, shaded daylight" }
        - id: dim
          name: { fr: Faible, en: Dim }
          where:
            {
              fr: "Veilleuses de sécurité, nuit de lune ou d’étoiles",
              en: "Emergency lamps, a moonlit or starlit night",
            }
        - id: dark
          name: { fr: Obscurité, en: Darkness }
          where: { fr: "Grotte, local éteint, nuit noire", en: "A cave, an unlit room, a moonless night" }
  text:
    fr: >-
      La vue dépend de quatre niveaux d’éclairage. On voit sans gêne en lumière vive comme en lumière normale, un peu moins forte ; la [lumière faible](starfinder/dim-light) camoufle, et l’[obscurité](starfinder/darkness) aveugle.
    en: >-
      Sight depends on four levels of light. Bright light and the somewhat weaker normal light hinder nobody; [dim light](starfinder/dim-light) conceals, and [darkness](starfinder/darkness) blinds.

- id: starfinder/dim-light
  name: { fr: Lumière faible, en: Dim light }
  chapter: light
  tool: /tools/senses
  text:
    fr: |-
      On ne distingue que des silhouettes : la cible a un [camouflage](starfinder/concealment) de {starfinder/concealment#partial} %, et la pénombre suffit pour se cacher.

      Ce camouflage ne vaut pas contre la [vision aveugle](starfinder/blindsight), la [vision dans le noir](starfinder/darkvision) ni la [vision nocturne](starfinder/low-light-vision).
    en: |-
      Only outlines show: the target has {starfinder/concealment#partial}% [concealment](starfinder/concealment), and the gloom is enough to hide in.

      This concealment does not work against [blindsight](starfinder/blindsight), [darkvision](starfinder/darkvision) or [low-light vision](starfinder/low-light-vision).
  reading:
    fr: C’est la lumière là où se tient la cible qui compte, pas celle qui entoure l’observateur.
    en: What counts is the light where the target stands, not the light around the observer.

- id: starfinder/darkness
  name: { fr: Obscurité, en: Darkness }
  chapter: light
  tool: /tools/senses
  aliases: [aveuglé, blinded]
  figures: { blinded: -4 }
  text:
    fr: >-
      Faute de [vision dans le noir](starfinder/darkvision), on y est aveuglé.
    en: >-
      Anyone who lacks [darkvision](starfinder/darkvision) is blinded there.
  reading:
    fr: >-
      D’après les règles publiées, un aveuglé est pris au dépourvu, subit {+blinded} aux compétences de Force et de Dextérité et aux tests opposés de Perception, et toutes ses cibles ont un camouflage total. Un autre sens précis, comme la vision aveugle, lève ces malus.
    en: >-
      From the published rules: a blinded creature is flat-footed, takes {+blinded} on Strength and Dexterity skills and on opposed Perception checks, and all its targets have total concealment. Another precise sense, such as blindsight, lifts these penalties.
