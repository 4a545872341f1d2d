/** Model-written sentences that plainly praise a facet or complain of it. None is in the example's phrases. */
export const OPINIONS = {
  rooms: {
    praise: ['Our room was gorgeous.', 'The suite was spacious and elegant.', 'What a comfortable bed.'],
    complaint: ['Our room was cramped and shabby.', 'The mattress was awful.', 'The shower was broken.'],
  },
  service: {
    praise: ['Every waiter was charming.', 'The concierge was wonderful.', 'Service was superb.'],
    complaint: ['The manager was arrogant.', 'Service was dreadful.', 'The staff ignored us.'],
  },
  location: {
    praise: ['The location is unbeatable.', 'It is in a lovely neighbourhood.', 'Perfectly located.'],
    complaint: ['The location is terrible.', 'It is in a seedy neighbourhood.', 'Poorly located.'],
  },
  value: {
    praise: ['An excellent price.', 'It was a real bargain.', 'Outstanding value.'],
    complaint: ['It is badly overpriced.', 'A total rip off.', 'Poor value.'],
  },
};

const facets = Object.keys(OPINIONS);

/** Reviews of one complaint among `praises` praises of other facets, the complaint in each place. */
export const mixedReviews = (praises) =>
  facets.flatMap((faulted, at) =>
    OPINIONS[faulted].complaint.flatMap((complaint, variant) =>
      Array.from({ length: praises + 1 }, (_, place) => {
        const praised = Array.from({ length: praises }, (_, next) => facets[(at + 1 + ((next + variant) % 3)) % 4]);
        const sentences = praised.map((facet) => OPINIONS[facet].praise[(variant + place) % 3]);
        return { faulted, praised, text: sentences.toSpliced(place, 0, complaint).join(' ') };
      }),
    ),
  );
