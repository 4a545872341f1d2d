import type { WordLists } from '../language-data.ts';

/** Model-written. */
export const WORDS: WordLists = {
  trades: {
    workplace: `to-work-for place-to-work company-to-work work-life work-environment work-culture coworker* co-worker*
      colleagues salary salaries employer career layoffs employees`,
    airline: 'flight flights airline* flew aircraft cabin-crew',
    cruise: 'cruise cruises cruising stateroom* the-ship',
    hotel: 'hotel hotels hostel motel resort guesthouse our-room my-room room-was rooms-are rooms-were',
    restaurant: `restaurant waiter* waitress* our-server menu the-food food-was food-is good-food great-food meal
      dinner`,
    goods: 'product products this-item i-bought purchased amazon the-seller',
    app: 'app apps android ios play-store',
    delivery: 'courier* parcel* delivery deliveries delivered',
    bank: 'bank banks banking mortgage debit-card current-account savings-account',
    clinic: 'clinic hospital doctor doctors dentist nurse nurses patients',
    course: 'this-course the-course great-course good-course instructor professor lectures assignments',
  },
  negators: `not no never none nothing nobody neither nor without hardly barely cannot cant couldnt didnt doesnt dont
    hadnt hasnt havent isnt arent wasnt werent wont wouldnt shouldnt aint`,
  contrasts: 'but however although though whereas while whilst yet except',
  conjunctions: 'and plus',
  copulas: `is are was were isnt arent wasnt werent seems seemed seem feels felt looks looked tastes tasted works
    worked`,
  determiners: 'the a an my our their your his her its no',
  demonstratives: 'this recommend',
  degreeWords: `very really so too quite pretty extremely absolutely incredibly super a bit little rather fairly
    always also just all both still often truly totally simply somewhat`,
  stopWords: `i me we us you he she it they them him myself ourselves yourself itself themselves im ive id ill youre
    youll youve weve theyre theyve thats theres hes shes these those that there here what which who whom whose when
    where why how if then than as because since until unless or either each every any some other others another such
    same own only even much many more most less least few several enough about above across after against along among
    around at before behind below between by down during for from in inside into like near of off on onto out outside
    over per through to toward towards under up upon via with within be been being am do does did doing done have has
    had having will would shall should can could may might must get gets got getting go goes went going gone come
    comes came make makes made take takes took give gives gave say says said see saw know think thought want need use
    used try find found keep put let look feel ask tell told one ones two three four five six seven eight nine ten
    first second third last next half couple dozen hundred again ever once twice now today yesterday tomorrow ago
    already soon later else etc yes well way ways thing things stuff something anything everything everyone everybody
    someone anyone everywhere anywhere somewhere lot lots plenty kind kinds sort type types part parts side end rest
    top bottom front back middle whole fact point points case reason reasons idea matter time times day days week
    weeks weekend month months year years hour hours minute minutes min mins seconds morning afternoon evening night
    nights moment while experience experiences review reviews reviewer reviewers star stars rating ratings overall pro
    pros con cons downside downsides upside drawback drawbacks issue issues problem problems complaint complaints
    comment comments surprise highlight highlights choice choices selection variety range amount number level levels
    standard standards bonus touch touches deal chance expectation expectations impression opinion result results job
    work place places spot area areas people person persons guy guys lady ladies man men woman women girl girls folks
    wife husband partner friend friends boyfriend girlfriend son daughter mother father mom mum dad customer customers
    client clients guest guests passenger passengers patient patients student students user users employee employees
    company companies business firm organization organisation brand establishment property hotel hotels restaurant
    restaurants airline airlines airways flight flights cruise ship product products item items app apps application
    bank clinic hospital course courses shop store stay visit trip journey holiday vacation purchase world life home
    city town new old big large small long short high low right left full main real size system process start offering
    situation name ideas structure response option options effort aspect aspects actual entire usual general total
    different little`,
};
