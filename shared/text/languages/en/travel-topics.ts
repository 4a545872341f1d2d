/** Airlines, cruises and hotels. Model-written. */
export const TRAVEL_TOPICS = {
  ground_service: {
    name: /\bground|airport/,
    keywords: `ground airport* check-in checkin checked-in boarding gate gates lounge* bag bags baggage luggage suitcase*
      queue* security terminal* counter desk desks delay* cancel* rebook* transfer* connection customer-service`,
  },
  seat: {
    name: /\bseat|leg ?room/,
    keywords: `seat* legroom leg legs knee* reclin* pitch cramped narrow comfortable uncomfortable comfort comfy space spacious
      armrest* footrest* headrest* bed flatbed aisle`,
  },
  entertainment: {
    name: /entertain|\bife\b/,
    keywords: `entertain* ife movie* film films screen* tv headphone* headset* music* games tv-shows the-shows comed* theater theatre
      casino band bands singer* dancer* activit* avod`,
  },
  wifi: {
    name: /wi ?fi|^internet|connectivity/,
    keywords: 'wifi wi-fi internet wireless broadband connectivity signal bandwidth get-online',
  },
  embarkation: {
    name: /embark|boarding/,
    keywords: '*embark* debark* boarding boarded check-in checkin terminal pier dock* customs luggage gangway',
  },
  excursions: {
    name: /shore|excursion/,
    keywords: '*shore* excursion* port ports tour tours guide guides beach* snorkel* island* tender* sightseeing',
  },
  facilities: {
    name: /public ?(room|area|space)|facilit|amenit/,
    keywords:
      'lobby lounge* pool pools deck decks atrium facilit* amenit* elevator* lift lifts garden* gym terrace public',
  },
  spa: {
    name: /\bspa\b|fitness|wellness|\bgym\b/,
    keywords: 'spa spas fitness gym massage* sauna* treadmill* workout* exercis* yoga treatment* facial* jacuzzi steam',
  },
  family: {
    name: /famil|\bkids?\b|child/,
    keywords: 'family families kid kids child* teen* toddler* baby babies daughter* son sons',
  },
  pool: { name: /\bpool|beach/, keywords: 'pool* swim* beach* lounger* sunbed* sand jacuzzi' },
  business: {
    name: /business/,
    keywords: `business internet wifi wi-fi wireless broadband computer* laptop* printer* printing fax email* e-mail*
      conference* meeting*`,
  },
  check_in: {
    name: /check ?in|^check( check)?( ?out)?$|front ?desk|reception|arrival/,
    keywords: `checkin check-in checked-in checking-in checkout check-out-was at-check-out late-check-out
      on-check-out checking-out-was check-us checked-us front-desk desk-staff desk-clerk* reception-staff
      reception-desk reception-was at-reception receptionist* overbook* room-was-ready room-wasnt-ready
      room-was-not-ready our-key* my-key* key-card* keycard* check-ins`,
  },
  cleanliness: {
    name: /clean|hygien|housekeep/,
    keywords: `clean cleaner cleanest cleaned cleanli* unclean spotless* immaculate* pristine tidy dirty dirt filth*
      stain stains stained dust dusty mold moldy mould mouldy mildew grime grimy grubby dingy smelly smelled
      smelt odor* odour* stink* stank musty hygien* unsanitary housekeeping cockroach* roaches bedbug*
      bed-bugs hairs hair-in hair-on vacuumed cleaning smell smells ants bugs rats mice urine sticky unwashed`,
  },
  sleep: {
    name: /sleep|nois|quiet/,
    keywords: 'sleep* slept bed beds mattress* pillow* nois* quiet* loud* soundproof* earplug* awake woke woken hear',
  },
  location: {
    name: /locat|neighbou?rhood/,
    keywords: `location* located situated neighborhood* neighbourhood* central centrally city-cent* town-cent*
      part-of-town walking-distance min*-walk* short-walk easy-walk walk-from can-walk could-walk walkable
      within-walking blocks block-from block-away nearby near-the near-to close-to close-by far-from
      minutes-from minutes-away steps-from steps-away across-the-street around-the-corner heart-of metro
      subway tube train-station bus-stop* tram public-transport* attractions sights convenient-to
      convenient-for conveniently access-to
      the-area surrounding-area residential-area great-area good-area nice-area lovely-area safe-area quiet-area bad-area
      horrible-area terrible-area awful-area rough-area dodgy-area sketchy-area seedy-area unsafe-area
      downtown isolated outskirts out-of-the-way far-away walk-to min*-away min*-from taxi-ride cab-ride bus-ride old-town`,
  },
  parking: { name: /parking/, keywords: 'parking park parked garage* valet car-park' },
  bathroom: { name: /bath/, keywords: 'bath* shower* tub toilet* towel* sink hot-water' },
};
