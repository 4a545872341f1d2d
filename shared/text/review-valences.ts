/**
 * Model-written valences, from -4 to 4, for words as reviews use them. They add to VADER's list, which was made for
 * social media and lacks "spotless" and "overpriced", and correct it where it misleads ("pay", "like", "lobby").
 */
export const REVIEW_VALENCES: [number, string][] = [
  [
    3.3,
    `amazing awesome best brilliant delicious delectable divine excellent exceptional exceptionally exquisite
    extraordinary fab fabulous fantastic faultless flawless gem heavenly immaculate immaculately impeccable impeccably
    incredible loved magnificent outstanding perfect perfection perfectly phenomenal spectacular spotless spotlessly
    stellar stunning sublime superb superbly terrific unbeatable unforgettable wonderful wonderfully exceeded
    cleanest friendliest tastiest nicest greatest finest loveliest favourite exemplary unbeaten unrivalled unparalleled
    breathtaking mouthwatering excelent amazingly brilliantly beautifull wonderfull fantastically`,
  ],
  [
    2.3,
    `accommodating accomodating attentive bargain beautifully comfy courteous delightful elegant flavorful flavourful
    gracious highly hospitable knowledgeable knowledgable luxurious memorable personable plush pristine recommend
    recommended roomy scrumptious seamless spacious sparkling succulent tasty welcoming yummy thank thanks kudos
    supportive rewarding 👍 👌 👏 ❤ 😍 🥰 😊 😀 😁 😋
    friendlier helpful kindness thoughtful considerate obliging charming gorgeous tastier comfiest enjoyable memorable
    delish succulent juicy outstandingly approachable empowering inclusive lifesaver painless unhurried superfast steal`,
  ],
  [
    1.4,
    `affordable airy ample attentively authentic central cheerful collaborative competitive convenient conveniently
    cosy cozy definitely durable effortless flexibility flexible fresh generous handy inexpensive intuitive inviting
    modern plentiful polite professional prompt promptly punctual quick quickly quiet reasonable reasonably refurbished
    reliable responsive smooth smoothly speedy sturdy stylish tasteful tastefully tender tidy upgraded worth
    cleaner quieter bigger roomier faster cheaper fast large big new renovated updated crisp crispy flavoursome filling
    peaceful tranquil serene ideally proximity walkable accessible decent consistent prompt timely thorough organised
    organized informative personal personalised personalized smiles cordial chatty hardworking transparent
    learn learning autonomy works worked neat cute quaint intimate homely homey soft varied variety
    upgrade generously deal perks`,
  ],
  [
    0,
    `like pay lobby block blocks free please well pretty sure want wish hope care party play number hand matter
    leave leaving cut drop stop hard low lower fire extend share shared kind no alone fitness original interest
    credit security chance allow natural value energy growth benefit benefits opportunity opportunities
    special top won entertainment friends friend support holiday holidays yes ready bonus bonuses champagne ability
    important certain certainly clearly clear true truly giving feeling fit l die vision values promote promoted promoting
    save reach straight solution solutions ensure increase increased create created creates creating playing played
    parties agree agreed join accept accepted attractions safety significant granted reached matters god spirit grand
    surprise surprised luck chances impression fan gift honestly honest seriously serious emergency casual interested
    hopefully hopes hoped hoping wished promise promised promises apology admit profit asset diamond challenge challenges
    incentive incentives talent talents prepared treat help helping improve improving dear amazed huge lol sentence shy
    credits active actively exclusive accident cancer war fighting killer criminal`,
  ],
  [
    -0.7,
    `adequate alright average basic but however meh ok okay ordinary pricey pricy expensive older small tiny thin
    acceptable passable told although otherwise
    smaller slightly bit old cold narrow dark far supposedly apparently instead despite minimal sparse plain steep
    charge charged costly tight thin busy late queue queues wait waiting few little improvement improvements basic
    only asked`,
  ],
  [
    -1.7,
    `bland burnt chaotic cheaply chewy cramped crowded dated delayed disorganised disorganized drab dry elsewhere faded
    flavorless flimsy forgettable greasy inconsistent indifferent lacked lacking lackluster lacks leak leaked leaking leaky
    loud lukewarm lumpy mediocre musty noise noisy outdated overcooked overcrowded overpriced overrated overworked peeling
    refund rubbery rundown rushed salty shabby slow soggy stale stuffy subpar tasteless tatty threadbare tired
    undercooked underpaid understaffed underwhelming uninspired uninterested unorganized unreliable unremarkable waited
    worn cancelled canceled micromanagement micromanage micromanaging favoritism favouritism bureaucracy bureaucratic
    politics turnover layoffs burnout
    abrupt aloof bitter brusque buggy burned clogged clunky complicated crash crashed crashes crashing creaky curt damp
    deafening delays dodgy dreary expired faulty freezes freezing glitch glitches glitchy gristly hair hairs hassle impersonal
    inconvenient inefficient inexperienced inflexible isolated laggy lifeless limp microwaved misleading monotonous mushy neglected
    noisier odor odour oily overbearing overdone overtime pretentious poky pokey queued rusty scratched scruffy seedy sketchy
    slower slowly sloppy sluggish smell smells smoky snooty snobby stagnant sticky stingy stiff substandard
    torn cracked chipped ripped unattended unavailable underdone underwhelmed uneven unfair unimpressed unimpressive
    uninspiring uninviting unrealistic unseasoned unstable untrained unusable watery cliquey nepotism redundancies
    hierarchical siloed forgot forgotten refused denied lied bugs ants flies mosquitoes mosquitos cheated
    dissapointed dissapointing disapointed disapointing disappoint nonexistent extortionate exorbitant`,
  ],
  [
    -2.6,
    `arrogant avoid beware broken clueless condescending defective dingy dirty dismissive disappointed disappointing
    disappointment disrespectful dusty grimy grubby inattentive incompetent mildew mold moldy mould mouldy overbooked
    overcharged poor poorly rude rudely rudeness shoddy smelled smelly smelt stain stained stains stank stink surly toxic
    unacceptable unclean uncaring unfriendly unhelpful unprofessional unresponsive unwelcoming useless waste 👎 😡 😠 😞 🤢 🤮 💩
    dirtiest rudest dirt grime gross impolite discourteous stinks stinky stench sewage mice rats rat infested fleas moldy
    unhygienic unbearable unappetizing unappetising uneatable rancid rotten overrun ridiculous outrageous shocking appalled ignored ignoring
    disgusted dishonest fraud stolen stole theft rubbish garbage crap crappy`,
  ],
  [
    -3.4,
    `abysmal appalling atrocious awful bedbugs cockroach cockroaches disgrace disgraceful disgusting dreadful dump filth
    filthy horrendous horrible horrid inedible nightmare revolting ripoff roach roaches scam shambles terrible
    unsanitary worst yuck`,
  ],
];
