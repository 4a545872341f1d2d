/** Restaurants, and what most trades share. Model-written. */
export const GENERAL_TOPICS = {
  value: {
    name: /value|price|pricing|\bcosts?\b|money/,
    keywords: `value price* pricing pricy overpriced costly cheap cheaper cheapest expensive inexpensive afford*
      bargain* good-deal great-deal worth-it worth-the worth-every not-worth the-money your-money my-money
      our-money of-money for-money good-rate* great-rate* room-rate* the-rate rates budget fare fares refund*
      overcharg* rip-off ripoff ripped-off per-night you-pay we-paid i-paid paying extra-charge* fee fees charged charges
      charging cost costs worth extortion* exorbitant`,
  },
  breakfast: {
    name: /breakfast/,
    keywords: 'breakfast* buffet coffee egg eggs bacon pastr* croissant* cereal* toast juice* waffle*',
  },
  food: {
    name: /food|dining|meal|cuisine|catering|taste|restaurant/,
    keywords: `food* meal* dish dishes menu* cuisine breakfast* lunch* dinner* brunch buffet* snack* dessert* appetizer* starter*
      entree* main-course* courses portion* delicious tast* flavor* flavour* bland yummy *cooked inedible edible fresh stale
      salty greasy steak* chicken fish seafood sushi pasta pizza* salad* soup* sandwich* burger* bread sauce* meat* beef
      pork lamb shrimp lobster cheese chef catering eat ate drink drinks beverage* wine wines coffee`,
  },
  drinks: {
    name: /drink|beverage|wine|\bbar\b/,
    keywords: 'drink* beverage* wine* beer* cocktail* bar bartender* coffee champagne',
  },
  ambiance: {
    name: /ambi[ae]nce|atmosphere|decor/,
    keywords: `ambian* ambien* atmospher* decor* setting vibe* interior music lighting view views nois* loud* quiet cozy cosy
      romantic crowded cramped elegant charming beautiful comfortable relax* surroundings patio room space environment`,
  },
  service: {
    name: /servic|staff|\bcrew|support|hospitality|personnel/,
    keywords: `service services staff* employee* personnel crew* waiter* waitress* waitstaff server servers host
      hosts hostess* bartender* steward* attendant* concierge* doorman doormen bellm* bellhop* porter* maid
      maids housekeeper* receptionist* clerk* front-desk manager* management owner* helpful* unhelpful helped
      friendl* unfriendly rude* polite* impolite courteous *attentive *professional* accommodating
      accomodating welcoming hospitality greeted smil* attitude* treated ignored apolog* surly curt
      hospitable arrogant condescending dismissive indifferent the-desk reception`,
  },
  rooms: {
    name: /\broom|\bcabins?\b|stateroom|accommodation|comfort/,
    keywords: `room rooms bedroom* cabin cabins stateroom* suite suites bed beds bedding mattress* pillow* linen*
      sheets bathroom* bath bathtub tub shower* toilet* towels closet* furniture furnish* carpet* spacious
      cramped comfy balcony tv television fridge refrigerator microwave minibar kitchen* air-condition*
      aircon air-con heating heater radiator* hot-water water-pressure plumbing sink walls wallpaper curtain* window windows
      duvet* bedspread* blankets sofa wardrobe toiletries hairdryer soundproof*`,
  },
};
