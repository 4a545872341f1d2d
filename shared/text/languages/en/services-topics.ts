/** Apps, banks, clinics and courses. Model-written. */
export const SERVICES_TOPICS = {
  stability: {
    name: /stability|\bbugs?\b|crash/,
    keywords: `crash* bug bugs buggy glitch* freez* froze frozen error errors unstable stable force-clos*
      wont-open wont-load doesnt-open doesnt-load stopped-working not-working`,
  },
  login: {
    name: /\blog(in)?\b|\bsign(in| ?up)?\b/,
    keywords: `login* log-in logging-in logged-in logged-out log*-me-out sign-in signing-in sign-up signup password*
      passcode verification authenticat* 2fa otp fingerprint face-id locked-out`,
  },
  ads: {
    name: /\bads\b|advert/,
    keywords: `ad ads advert adverts advertisement* advertising commercials popup* pop-up* banner*`,
  },
  updates: {
    name: /\bupdates?\b/,
    keywords: `update updates updated updating new-version latest-version old-version previous-version redesign*`,
  },
  subscription: {
    name: /subscri/,
    keywords: `subscri* unsubscrib* premium paywall* free-trial free-version paid-version pro-version in-app-purchase*
      auto-renew* renewal membership`,
  },
  notifications: { name: /notif|\balerts?\b/, keywords: `notif* alert alerts reminder*` },
  sync: { name: /\bsync|backup/, keywords: `sync* backup* back-up cloud offline across-devices` },
  app: {
    name: /\bapps?\b|web ?site|(online|mobile) banking/,
    keywords: `app apps website* web-site online-banking mobile-banking internet-banking portal`,
  },
  fees: {
    name: /\bfees?\b|charges/,
    keywords: `fee fees charges charged commission* overdraft* surcharge* penalt* exchange-rate* hidden-cost*`,
  },
  account: { name: /\baccounts?\b/, keywords: `account accounts statement statements savings iban` },
  cards: {
    name: /\bcards?\b|\batms?\b/,
    keywords: `card cards debit mastercard contactless atm atms cash-machine* cashback pin withdraw*`,
  },
  transfers: {
    name: /transfer|payment|transaction/,
    keywords: `transfer* payment* transaction* deposit* direct-debit* standing-order* send-money sending-money`,
  },
  loans: {
    name: /\bloans?\b|mortgage|lending|\bcredit\b/,
    keywords: `loan loans mortgage* remortgag* interest-rate* lend* borrow* repayment* refinanc* credit-limit
      credit-score apr`,
  },
  branch: { name: /\bbranch/, keywords: `branch branches teller* cashier* counter opening-hours` },
  security: {
    name: /security|fraud|privacy/,
    keywords: `security secure insecure fraud* scam* hack* stolen phishing privacy unauthori* personal-data`,
  },
  doctor: {
    name: /doctor|physician|dentist|bedside/,
    keywords: `doctor* dr doc physician* dentist* surgeon* gp specialist* consultant* therapist* vet vets
      bedside-manner`,
  },
  nurses: {
    name: /\bnurs/,
    keywords: `nurse nurses nursing midwife midwives hygienist* carer* caregiver* medical-assistant*`,
  },
  appointments: {
    name: /appointment|booking|schedul|reservation/,
    keywords: `appointment* appt* booking* to-book schedul* reschedul* reservation* slot slots availability`,
  },
  waiting_time: {
    name: /\bwait(s|ing)?\b|queue|punctual/,
    keywords: `wait waits waited waiting queue* queuing on-hold on-time punctual* running-late delay* took-forever
      took-ages`,
  },
  treatment: {
    name: /treatment|diagnos|\bcare\b/,
    keywords: `treatment* diagnos* misdiagnos* procedure* surgery therapy prescri* medication* symptom* pain painless
      painful recovery x-ray* examin* filling fillings aftercare`,
  },
  billing: {
    name: /\bbill(s|ing)?\b|invoic|insurance/,
    keywords: `bill bills billed billing invoic* insurance copay* co-pay* out-of-pocket overcharg* charged`,
  },
  communication: {
    name: /communicat/,
    keywords: `communicat* explain* listen* informed call-back called-back phone-call* reply replied replies respond*
      response*`,
  },
  instructor: {
    name: /instructor|teach|tutor|professor|lecturer|trainer/,
    keywords: `instructor* teacher* tutor* professor* prof lecturer* trainer* teaching teaches taught explains
      explanation*`,
  },
  content: {
    name: /\bcontents?\b|curricul|syllabus|\bmaterials\b/,
    keywords: `content material materials curricul* syllabus topic topics lesson* module* chapter* concept* theory
      examples textbook* slides`,
  },
  assignments: {
    name: /assignment|exercise|homework|\bexams?\b|assessment/,
    keywords: `assignment* exercise* homework quiz* exam exams project projects assessment* graded grading labs
      coursework`,
  },
  pace: {
    name: /\bpac(e|ing)\b|difficulty/,
    keywords: `pace paced pacing too-fast too-slow rushed difficulty challenging beginner* advanced too-basic
      easy-to-follow hard-to-follow prerequisite*`,
  },
  videos: {
    name: /\bvideos?\b|\blectures?\b/,
    keywords: `video videos lecture lectures recording* subtitle* caption* transcript* audio`,
  },
};
