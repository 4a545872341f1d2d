import { expandPattern, type Grammar } from '../../grammar.ts';

/** Patterns parted by commas. `expandPattern` has their form. */
const phrases = (patterns: string): string[] => patterns.split(',').flatMap(expandPattern);

const CANNOT = 'cant|cannot|can_not|couldnt|could_not';
const COULD_HAVE = 'could|should|might have|of been, couldve|shouldve been';

/** Model-written valences, from -4 to 4, of phrases. */
const IDIOMS: [number, string][] = [
  [
    3,
    `${CANNOT} praise|fault|beat|thank|rave|speak_highly|speak_more|say_enough|get_enough|go_wrong|do_enough|wait_to,
    ${CANNOT} recommend it|them|this_place|this_hotel| enough|highly|more, ${CANNOT} be beat|beaten|faulted|topped,
    ${CANNOT} ask|have_asked|wish|have_wished|want|have_wanted|have_hoped|hope for,
    ${CANNOT} be|have_been|get any| better|nicer|happier|friendlier|cleaner|easier|closer|kinder|more,
    ${CANNOT} have done|picked|chosen|found more|enough|a_better, ${CANNOT} find a_better|fault|a_fault,
    doesnt|does_not get any|much| better, nothing is|was| too_much, nothing|none short_of, second to none,
    above and beyond, out of their|his|her way, extra mile, bent|bend over backwards, to die for, top notch,
    out of this world, never disappoints|fails|disappointed, never had|seen|tasted a| better|cleaner|nicer,
    wouldnt|would_not|wont|will_not hesitate, hands down, spot on, five|5 stars, blown|blew_us|blew_me away`,
  ],
  [
    1.8,
    `will|would|well|ill|id definitely|certainly|surely| be_back|return|go_back|come_back|stay_again|stay_here|stay_there,
    walking distance, short|easy walk|stroll, steps away|from, heart of, close to|by, right next|by|across, on time,
    value for money, well worth|located|situated|maintained|appointed|equipped|kept|prepared|run|organised|organized|paid,
    worth every, looked after, take|takes|took|taken care, plenty of, high quality|standard|standards, works|worked well|fine,
    easy to, no wait|waiting|queue|queues|hassle|fuss, room to grow, free wifi|internet|breakfast|parking|upgrade|food`,
  ],
  [1.2, 'minute|minutes|min|mins|block|blocks from|walk, not too far, as described|advertised'],
  [
    0,
    `not only|just|to_mention|least, no doubt|matter|wonder, without a| doubt|question|exception|fail, whether or not, why not,
    as|than i|we| expected, i|we| wish i|we could_have_stayed|had_stayed|could_stay|had_more_time, wish you|them, if not,
    not sure, dont|do_not miss|forget|get_me_wrong, didnt|did_not want to leave, at best, good luck, to be fair|honest,
    so far, by far, as far as, far better|more|superior, as well, of course, nothing but, pretty much, special occasion,
    you should, we|i should say|add|mention, happy hour, comfort inn, best western`,
  ],
  [
    -1.5,
    `${COULD_HAVE}, could|should be better|cleaner|nicer|friendlier|faster|bigger|cheaper|more|improved|higher,
    could use|do_with|improve|do_better, must|should|needs_to|need_to improve, room for improvement, in need of,
    needs|needed|need a|an|some| update|updating|upgrade|upgrading|work|improvement|improving|renovation|renovating|attention|refurbishment|makeover|facelift|repair|replacing|paint|cleaning|training,
    expected|expecting much|a_lot| more|better, had|seen|stayed_in|eaten much| better, better elsewhere|off|options|places|days,
    nothing special|great|fancy|memorable|to_write_home, so so, hit or|and miss, run down, out of date|order, worn out,
    too small|big|long|loud|far|hot|cold|hard|soft|much|many|little|few|high|low|slow|expensive|sweet|salty|close|tight|short|thin|dark|bright|busy|late|noisy,
    had to wait|ask|call|pay|move|chase|beg|queue, long wait|waits|line|lines|queue|queues|hours|time_to|walk|way,
    took forever|ages|hours|over, over|than|nearly|almost an hour, ran|run out, stopped working, paper thin, over priced|cooked|rated|worked,
    low pay|salary|salaries|wages|quality|morale|compensation, pay|salary|salaries|wages is|are| low|below, below average|market|par|standard,
    high turnover|price|prices|pressure, extra charge|charges|fee|fees, hidden fee|fees|charges|costs, no one|body,
    half an hour, broom cupboard|closet, shoe box, dead end, at all costs, let down, let me|us down`,
  ],
  [
    -2.8,
    `rip|ripped off, ripped me|us off, never again, stay away, steer clear, to be desired, fell|falls|falling apart|short,
    waste of, save your money, think twice, bed bugs, food poisoning, one|1|zero star|stars, a joke,
    couldnt|could_not|could care|have_cared less, ${CANNOT} be|have_been any| worse|ruder|slower|bothered|less, could be bothered,
    wont|will_not|wouldnt|would_not|never be| return|returning|go_back|going_back|come_back|coming_back|stay|staying|be_back|recommend`,
  ],
];

const CONTRASTS = phrases('but|however|although|though|whereas|while|whilst|yet|except');

export const ENGLISH_GRAMMAR: Grammar = {
  contrasts: CONTRASTS,
  trailingContrasts: ['though'],
  continuations: phrases(
    'it|its|they|theyre|very|too|quite|rather|somewhat|slightly|not|extremely|really|was|were|is|are',
  ),
  separators: [',', 'and'],
  negators: phrases(`not|no|never|nothing|none|nobody|neither|nor|without|hardly|barely|rarely|seldom|cannot|zero|less,
    cant|dont|doesnt|didnt|isnt|wasnt|arent|werent|wont|wouldnt|couldnt|shouldnt|hasnt|havent|hadnt|aint|didnot,
    anything but, far from, no one|longer, lack of, lacks|lacked|lacking, failed|fails|fail|unable|refused to, used to be`),
  clauseNegators:
    phrases(`${COULD_HAVE}, wish|wished|expected|expecting|hoped|hoping, if only, supposed to, should be|have,
    nothing in|about|on, none of, not once, at no time|point,
    would be|have_been nice|great|good|better if|to, would have liked|preferred|loved|appreciated`),
  negationEnds: [',', '!', '?', 'and', 'because', ...CONTRASTS],
  alternatives: ['or'],
  idioms: IDIOMS.flatMap(([valence, patterns]) =>
    phrases(patterns).map((phrase): [string, number] => [phrase, valence]),
  ),
};
