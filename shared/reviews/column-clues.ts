/**
 * What makes a column likely to have each role. A clue is its points, and the tests that must all pass for them.
 * A column's score for a role is the sum of its clues, and `LIKELY` is enough. To teach facetrate a name, add a word.
 */
import type { Column } from './column-profile.ts';
import * as holds from './column-tests.ts';
import { beside, endsIn, has, is, not, question, type Test } from './column-tests.ts';
import { anyOf, TEXT_PARTS } from './headers.ts';

type Clue = [points: number, ...tests: Test[]];

export const LIKELY = 4;
/** A rating's score from which its name says that it is one. */
export const NAMED_AS_RATING = 15;
const NEVER = -100;

const ITEMS = `item hotel restaurant company employer firm airlines? property listing movie film book offering beer drug
  vehicle clothing`;
/** These also name facets: a hotel's `business` service, a cruise's `ship`. */
const ITEMS_OR_FACETS = `product business place venue ship cruise store shop app application package course game wine car
  professor instructor teacher doctor branch outlet clinic hospital school salon gym dealer(?:ship)? merchant vendor
  seller resort attraction tour establishment filiale standort produkt produit magasin [eé]tablissement producto sucursal
  tienda restaurante prodotto negozio ristorante produto loja filial vestiging`;
const NOUN = `${anyOf(`${ITEMS} ${ITEMS_OR_FACETS}`)}(?:info|details|data)?`;
const PEOPLE = `user(?:name|id)? author reviewer customer guest client member respondent recipient person profile
  nick(?:name)? first last surname (?:first|last|full)name by who agent employee staff server waiter driver manager
  patient student buyer travell?er passenger owner contact autor auteur kunde cliente usuario nutzer benutzer`;
const CONTACTS = 'e?mail phone tel mobile address ip zip postcode postal url link avatar photo image';
const REPLIES = 'reply replies replied response responded answer owner developer antwort réponse respuesta risposta';
/** The last columns of a file that was rated before. */
const OWN_NOTES = 'informed caveats error';
const SEGMENTS = `country nationality territory region storefront language locale cabin version platform os device channel
  source gender land pays país paese sprache langue idioma`;
const KINDS = `type class category group tier plan segment status city state department division purpose trip room seat variant size
  colou?r job role route aircraft currency survey collector`;
const TIMES = `date (?:date|unix)?time timestamp ts at day month epoch seconds millis created published posted submitted updated
  datum fecha data дата 日付 日期`;
const AFFIXES = 'ratings? scores? stars subratings? ranking \\S{4,}(?<!ope|deco|vib|frust)(?:rating|score)';
const THUMBS = 'liked? thumbs? voted recommend\\S* positive label target class sentiment satisfied happy';
const USUAL_FACETS = `overall service value rooms? cleanliness location food staff quality comfort atmosphere ambiance
  ambience sleep breakfast facilities amenities checkin wifi entertainment crew seat dining cabins? culture management
  career pay compensation benefits balance taste satisfaction communication delivery experience interface friendliness`;

const textPart = (names: string): Clue[] => [
  [LIKELY, is(names)],
  [-1, not(holds.empty), not(holds.words)],
  [-1, question],
];

const CLUES = {
  id: [
    [6, is('id')],
    [5, is('review(?:id|no|number|key|uuid)')],
    [4, is('(?:comment|unique|response|respondent|submission|feedback)id uuid')],
  ],
  item: [
    [12, is('item')],
    [8, is(`${NOUN}(?:short|display)?(?:name|title)? location(?:name|title) name(?:of)?${NOUN}`)],
    [6, is(`${NOUN}(?:id|code|key|no|number) locationid (?:parent)?asin sku`)],
    [7, is(`${NOUN}(?:handle|slug)`)],
    [1, has(ITEMS), is(`${NOUN}.*`)],
    [4, is('brand')],
    [2, is('location local site'), holds.repeats(5)],
    [3, is('name title'), holds.repeats(5), holds.labels],
    [NEVER, is('place location'), holds.countries],
    [2, endsIn(`\\S*name title nombre nom nome naam ${NOUN}`), holds.labels],
    [2, holds.repeats(2), holds.labels],
    [2, holds.venues, holds.labels],
    [2, is('title'), beside('reviewtitle', 'reviewheadline', 'reviewsummary')],
    [-2, is('name title'), not(holds.repeats(5)), not(beside('reviewtitle'))],
    [-1, holds.opaque],
    [-1, holds.empty],
    [-6, has(`${SEGMENTS} ${KINDS}`)],
    [NEVER, is(ITEMS_OR_FACETS), holds.ratings],
    [NEVER, has(`${PEOPLE} ${CONTACTS} ${REPLIES} ${AFFIXES} review ${OWN_NOTES}`)],
    [NEVER, question, not(holds.labels)],
    [-4, holds.repeats(2), holds.dates, not(holds.numbers)],
    [-4, holds.thumbs, holds.labels],
    [NEVER, not(is('title')), is(Object.values(TEXT_PARTS).join(' '))],
  ],
  headline: [
    ...textPart(TEXT_PARTS.headline),
    [NEVER, is('title'), holds.constant],
    [NEVER, is('title'), beside('reviewtitle', 'reviewheadline', 'reviewsummary')],
  ],
  body: textPart(TEXT_PARTS.body),
  pros: textPart(TEXT_PARTS.pros),
  cons: textPart(TEXT_PARTS.cons),
  advice: textPart(TEXT_PARTS.advice),
  /** Text under a name that is not known. */
  prose: [
    [5, holds.sentences],
    [5, has('comments? feedback remarks? reviews? opinion'), holds.words, not(holds.repeats(5))],
    [NEVER, not(holds.words)],
    [NEVER, holds.short, holds.dates],
    [NEVER, question, holds.repeats(5), holds.short],
    [NEVER, has(`${CONTACTS} \\S*name translat\\S+ ${OWN_NOTES}`), not(question)],
    [NEVER, has(`${REPLIES} author date about bio`), not(question), not(is('response answer'))],
    [-1, is('response answer')],
  ],
  date: [
    [5, holds.dates, not(holds.numbers)],
    [4.5, holds.dates, holds.numbers, has(TIMES)],
    [1, holds.empty, has(TIMES)],
    [3, has('review(?:ed)? created? submit(?:ted)? published posted written recorded'), has(TIMES), holds.dates],
    [3, is('(?:review)?date timestamp')],
    [
      -0.5,
      has('updated? modified edited start stay(?:ed)? visit(?:ed)? flown travel experience purchased? order check'),
    ],
    [NEVER, has(REPLIES), not(is('responsedate'))],
    [NEVER, is('responsedate'), holds.sparse],
    [
      NEVER,
      has('scraped? crawl(?:ed)? fetched export(?:ed)? imported ingested loaded added birth dob joined released?'),
    ],
    [NEVER, has(PEOPLE), not(has('review comment modified updated?'))],
  ],
  segment: [
    [5, has(SEGMENTS), holds.valuesUpTo(250)],
    [4, has(`${KINDS} travell?er location`), holds.repeats(2), holds.valuesUpTo(60), not(holds.constant)],
    [
      4,
      holds.labels,
      holds.repeats(5),
      holds.valuesUpTo(20),
      not(holds.constant),
      not(holds.fullNames),
      not(holds.opaque),
    ],
    [5, is('place location origin from'), holds.countries],
    [NEVER, not(holds.short)],
    [NEVER, has(THUMBS), holds.thumbs],
    [NEVER, holds.ratings, not(has('version'))],
    [NEVER, holds.dates, not(has('version'))],
    [NEVER, holds.contacts, not(has('version'))],
    [NEVER, has(`${PEOPLE} \\S*name nombre nom nome naam`), not(has(`${SEGMENTS} ${KINDS}`)), not(is('travell?er'))],
    [NEVER, has(PEOPLE), has('name')],
    [NEVER, has(`${CONTACTS} ${REPLIES} ${AFFIXES} ids? since ago ${OWN_NOTES}`)],
  ],
  /** A rating of only up or down. */
  thumbs: [
    [4, has(THUMBS), holds.thumbs],
    [NEVER, has('count')],
  ],
  /** Any score above 0 is enough here, since `facet-columns.ts` then judges all the column's cells. */
  rating: [
    [1],
    [20, has(AFFIXES)],
    [20, endsIn('star')],
    [10, endsIn(USUAL_FACETS)],
    [3, has(USUAL_FACETS)],
    [-5, is('level size')],
    [
      -5,
      has(`no n liked? dislikes votes? thumbs helpful useful funny cool photos? pictures? pics? images? videos? nights? days?
        weeks? months? years? hours? minutes age guests adults children kids people persons party travell?ers pax floor page
        row rank position reviews comments replies followers friends contributions views shares visits quantity qty amount
        length duration tenure words lat latitude lng lon longitude zip code phone verified flag type class tier stops
        reviewer author user gender quarter fold split batch weekday season segment cluster group category booked numerator
        denominator abv progress finished status spam fake edited anonymous`),
    ],
    [
      NEVER,
      has(`ids? counts? number num nr average avg mean aggregate weighted date timestamp index unnamed url version confidence
        probability predicted max min best worst scale likes votes upvotes downvotes is has distribution`),
    ],
  ],
} satisfies Record<string, Clue[]>;

export type Role = keyof typeof CLUES;

export const scoreOf = (column: Column, role: Role): number =>
  (CLUES[role] as Clue[]).reduce(
    (sum, [points, ...tests]) => sum + (tests.every((test) => test(column)) ? points : 0),
    0,
  );

/** The columns that are likely to have a role, the likeliest first. Their order in the file has no say. */
export const ranked = (columns: Column[], role: Role, least = LIKELY): Column[] =>
  columns
    .map((column) => ({ column, score: scoreOf(column, role) }))
    .filter(({ score }) => score >= least)
    .sort((a, b) => b.score - a.score || (a.column.key < b.column.key ? -1 : Number(a.column.key > b.column.key)))
    .map(({ column }) => column);
