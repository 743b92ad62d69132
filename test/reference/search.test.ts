import { npcPages } from "../../src/games/savage-star-wars/screens/reference/npc-entries";
import { vehiclePages } from "../../src/games/savage-star-wars/screens/reference/vehicle-entries";
import { books } from "../../src/reference/books";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadProse } from "../../src/reference/prose";
import { searchDocument } from "../../src/reference/search/documents";
import { createSearch } from "../../src/reference/search/search-index";
import { stem, wordsOf } from "../../src/reference/search/words";
import inventory from "../fixtures/inventory-names.json";
import { BASICS } from "./questions/basics";
import { CHATTY } from "./questions/chatty";
import { FRESH } from "./questions/fresh";
import { TUNING, UNANSWERED } from "./questions/tuning";

async function documentsIn(language) {
  const prose = await loadProse(language);
  return books.flatMap((book, index) => [
    ...book.entries.map((entry) => searchDocument(entry, prose[entry.id], language, index > 0 ? book : undefined)),
    ...(index > 0 ? [] : [...npcPages(language), ...vehiclePages(language)]).map((page) =>
      searchDocument(page, { text: [["p", page.text]] }, language),
    ),
  ]);
}

const documents = { fr: await documentsIn("fr"), en: await documentsIn("en") };
const searches = { fr: createSearch(documents.fr), en: createSearch(documents.en) };
const plain = (name) =>
  name.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").replace(/\s/g, " ").toLowerCase();
const marked = (pieces) => pieces.filter((_, index) => index % 2 === 1);

describe.each(["fr", "en"])("with the interface in %s", (language) => {
  const idsFor = (query) => searches[language](query).hits.map(({ id }) => id);

  test.each([
    ["etat secoue", "condition/shaken"],
    ["SECOUÉ", "condition/shaken"],
    ["shaken", "condition/shaken"],
    ["Écl", "edge/woodsman"],
    ["ecl", "edge/woodsman"],
    ["maitre d'armes", "edge/weapon-master"],
    ["maître d’armes", "edge/weapon-master"],
    ["disonance", "rule/dissonance"],
    ["meditaton", "rule/meditation"],
    ["sang froid", "edge/improved-level-headed"],
    ["touche a tout", "edge/jack-of-all-trades"],
    ["wookie", "species/wookiee"],
    ["stormtrooper", "npc/troopers"],
    ["Stormtroopers", "npc/troopers"],
    ["hutt", "npc/crime-boss"],
    ["astromech", "npc/maintenance-droid"],
    ["droïde", "species/droid"],
    ["jouer un droïde", "species/droid"],
    ["twilek", "species/twilek"],
    ["jouer un twi'lek", "species/twilek"],
    ["détonateur thermique", "gear/thermal-detonator"],
    ["E-11", "gear/blaster-rifle"],
    ["dl44", "gear/heavy-blaster"],
    ["beskar", "gear/beskar-armour"],
    ["set for stun", "rule/stun-weapons"],
    ["benny", "rule/tokens"],
    ["bennies", "rule/tokens"],
    ["soak", "rule/soak"],
    ["prouesses", "rule/raises"],
    ["escamotage", "skill/stealth"],
    ["nefs d'acier", "edge/nerves-of-steel"],
  ])("%s finds %s first", (query, id) => {
    expect(idsFor(query)[0]).toBe(id);
  });

  test("one letter lists the names that start with it, with that word marked", () => {
    const { hits } = searches[language]("s");
    expect(hits).toHaveLength(30);
    expect(hits.filter(({ name }) => name[0] !== "" || !plain(name[1]).startsWith("s"))).toEqual([]);
  });

  test("every name of the inventory, typed without accents, finds its entry first, or homonyms in the first three", () => {
    const entries = books.flatMap((book) => book.entries);
    const abilities = inventory.species.flatMap((species) => species.abilities);
    const kinds = {
      skill: inventory.skills,
      species: inventory.species,
      ability: abilities,
      hindrance: inventory.hindrances,
      edge: inventory.edges,
    };
    const missed = Object.entries(kinds).flatMap(([kind, items]) =>
      items.flatMap(({ name }) => {
        const typed = plain(name);
        const homonyms = entries.filter(
          (entry) => plain(entry.name.fr) === typed || plain(entry.name[language]) === typed,
        );
        const wanted = homonyms.filter((entry) => entry.id.startsWith(`${kind}/`) && plain(entry.name.fr) === typed);
        const found = idsFor(typed).slice(0, homonyms.length > 1 ? 3 : 1);
        return wanted.some(({ id }) => found.includes(id)) ? [] : `${kind} ${name}: ${found}`;
      }),
    );
    expect(missed).toEqual([]);
  });

  test("every specialisation finds its skill in the first five", () => {
    const nameOf = (id) => books[0].entries.find((entry) => entry.id === id)?.name.fr;
    const missed = inventory.skills.flatMap(({ name, specialisations }) =>
      specialisations.filter((part) => !idsFor(plain(part)).slice(0, 5).map(nameOf).includes(name)),
    );
    expect(missed).toEqual([]);
  });

  test.each([
    ["dé jocker", "rule/wild-die"],
    ["saok", "rule/soak"],
    ["mvoe", "rule/movement"],
    ["shooting in the drak", "rule/illumination"],
    ["how much can i cary", "rule/load"],
    ["desengagement", "rule/withdrawing"],
    ["2 armes", "rule/two-weapons"],
    ["agripper", "rule/grappling"],
    ["tir dans la mêlée", "rule/firing-into-melee"],
    ["tir de suppression", "rule/suppressive-fire"],
    ["jet de groupe", "rule/group-rolls"],
    ["pousser", "rule/push"],
    ["degats de chute", "rule/falling"],
    ["breaking things", "rule/breaking-things"],
    ["tache dramatique", "rule/dramatic-tasks"],
    ["persuader un garde", "skill/persuasion"],
    ["persuade a guard", "skill/persuasion"],
    ["naviguer", "skill/navigation"],
    ["esquive blaster", "rule/dodge"],
    ["recuperer dissonance", "rule/meditation"],
    ["flee chase", "rule/chase-flee"],
    ["how do I flee a chase", "rule/chase-flee"],
  ])("%s is answered by %s in the first three", (query, id) => {
    expect(searches[language](query)).toMatchObject({ nearest: false, unknown: [] });
    expect(idsFor(query).slice(0, 3)).toContain(id);
  });

  test.each([
    ["jet opposé", "rule/opposed-rolls"],
    ["how do i heal wonds", "rule/first-aid"],
    ["initiative", "rule/initiative"],
    ["initiative nephilim", "nephilim/initiative"],
    ["d20 cover", "d20/cover"],
    ["starfinder darkness", "starfinder/darkness"],
  ])("%s puts %s above other games and powers", (query, id) => expect(idsFor(query)[0]).toBe(id));

  test("no other game comes before the main one unless it is named, and each of its entries can be found", () => {
    const main = new Set([...books[0].entries, ...npcPages(language), ...vehiclePages(language)].map(({ id }) => id));
    for (const book of books.slice(1)) {
      for (const { id, name } of book.entries) {
        const ids = idsFor(name[language]);
        expect(ids, id).toContain(id);
        expect(idsFor(`${name[language]} ${book.id}`)[0]).toBe(id);
        if (!/choc|shock/i.test(name[language]))
          expect(ids).toEqual([...ids.filter((one) => main.has(one)), ...ids.filter((one) => !main.has(one))]);
      }
    }
  });

  test("one slip in any word of four letters or more still finds a name in the first three", () => {
    const slips = [
      (word, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2),
      (word, at) => word.slice(0, at) + word.slice(at + 1),
      (word, at) => word.slice(0, at) + word[at] + word.slice(at),
      (word, at) => `${word.slice(0, at)}k${word.slice(at + 1)}`,
    ];
    const names = books[0].entries.map(({ id, name }) => [id, plain(name[language])]);
    const single = names.filter(([, name]) => names.filter(([, other]) => other === name).length === 1);
    const wordsOfRules = new Set(documents[language].flatMap(({ text }) => wordsOf(text)));
    const cases = fc.tuple(fc.constantFrom(...single), fc.constantFrom(...slips), fc.nat(), fc.nat());
    const missed = fc.sample(cases, { seed: 2026, numRuns: 300 }).flatMap(([[id, name], slip, which, at]) => {
      const words = name.match(/[a-z]{4,}/g);
      if (!words) return [];
      const word = words[which % words.length];
      const slipped = slip(word, at % (word.length - 1));
      // "light" for "flight" is a word of the rules, and is rightly read as that word first.
      if (wordsOfRules.has(slipped)) return [];
      const typed = name.replace(word, slipped);
      return idsFor(typed).slice(0, 3).includes(id) ? [] : `${typed}: ${id}`;
    });
    expect(missed).toEqual([]);
  });

  test.each([
    ["2 actions", "deux actions"],
    ["3 actions", "three actions"],
    ["4th wound", "fourth wound"],
  ])("%s finds what %s does", (digits, words) => expect(idsFor(digits)[0]).toBe(idsFor(words)[0]));

  test.each([...UNANSWERED[language], "prix d'un hyperdrive"])("says that it has nothing on “%s”", (query) => {
    const { nearest, unknown, hits } = searches[language](query);
    expect(nearest ? hits.length <= 3 : unknown.length > 0).toBe(true);
  });

  test("“pris” does not ask for a price", () => {
    expect(searches[language]("j'ai pris feu")).toMatchObject({ nearest: false });
  });

  test("tells a price that it has from one that it has not", () => {
    const price = { fr: "prix d'un ", en: "price of a " }[language];
    expect(searches[language](`${price}hyperdrive`).nearest).toBe(true);
    expect(searches[language](`${price}comlink`)).toMatchObject({ nearest: false });
    expect(idsFor(`${price}comlink`)[0]).toBe("gear/comlink");
  });

  test.each([
    [95, "tuning", TUNING[language]],
    [90, "chatty", CHATTY[language]],
  ])("%i in 100 of the %s questions are answered in the first three", (percent, _, questions) => {
    const missed = questions.filter(([question, ...answers]) => {
      const { hits, nearest } = searches[language](question);
      return nearest || !hits.slice(0, 3).some(({ id }) => answers.includes(id));
    });
    expect((100 * missed.length) / questions.length, String(missed)).toBeLessThanOrEqual(100 - percent);
  });

  test.each(BASICS[language])("“%s” is answered in the first three", (question, ...answers) => {
    expect(idsFor(question).slice(0, 3)).toEqual(expect.arrayContaining([expect.toBeOneOf(answers)]));
  });
});

test("every question is labelled with entries that exist", () => {
  const ids = new Set(documents.en.map(({ id }) => id));
  const questions = [BASICS, CHATTY, TUNING, FRESH].flatMap(({ fr, en }) => [...fr, ...en]);
  expect(questions.flatMap(([, ...answers]) => answers).filter((id) => !ids.has(id))).toEqual([]);
});

test.each([
  ["fleeing", "flee"],
  ["parrying", "parry"],
  ["repairing", "repair"],
  ["repaired", "repair"],
  ["meditating", "meditate"],
])("%s has the stem of %s", (form, verb) => expect(stem(form)).toBe(stem(verb)));

test("manoeuvre finds and highlights text spelled manœuvre", () => {
  const words = searches.fr("manoeuvre").hits.flatMap((hit) => marked(hit.excerpt));
  expect(words).toContainEqual(expect.stringMatching(/^manœuvre/i));
});

describe("on a small book", () => {
  const entry = (id, name, text, more = {}) => ({
    id,
    name,
    otherName: id,
    aliases: [],
    summary: "",
    text,
    general: true,
    distance: 0,
    game: "",
    ...more,
  });
  const filler = "Nothing of note happens in this sentence. ".repeat(8);
  const search = createSearch([
    entry("other-initiative", "Initiative", "Initiative, initiative.", { game: "nephilim" }),
    entry("initiative", "Initiative", `Deal cards. ${filler}A tie goes to spades. ${filler}`),
    entry("quick", "Quick initiative", "Initiative cards: initiative again <img src=x>."),
  ]);
  const idsFor = (query, among?) => search(query, among).hits.map(({ id }) => id);

  test("an exact name comes first, and another game last", () => {
    expect(idsFor("initiative")).toEqual(["initiative", "quick", "other-initiative"]);
  });

  test("a weak match is dropped", () => {
    expect(idsFor("quick cards")).toEqual(["quick"]);
  });

  test("the excerpt moves to the match", () => {
    const [{ excerpt }] = search("spade").hits;
    expect(excerpt.slice(0, 2)).toEqual(["A tie goes to ", "spades"]);
  });

  test("a filter narrows the results", () => {
    expect(idsFor("initiative", ["quick"])).toEqual(["quick"]);
  });

  test("with no match, the nearest names are offered", () => {
    const { nearest, hits } = search("qwiiickkk");
    expect([nearest, hits[0].id]).toEqual([true, "quick"]);
  });

  test.each(["", "?!", "(.*[", "constructor", "__proto__", "z".repeat(5000)])(
    "odd input %# matches nothing",
    (query) => {
      expect(search(query).nearest).toBe(true);
    },
  );
});
