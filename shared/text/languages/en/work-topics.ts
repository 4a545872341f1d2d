/** Workplaces. Model-written. */
export const WORK_TOPICS = {
  work_life_balance: {
    name: /work ?life|balance/,
    keywords: `balance* work-life hours hour overtime flexib* flex schedul* shift shifts weekend* holiday* vacation* pto
      time-off workload* overwork* stress* burnout burn-out burnt remote* wfh from-home pressure* deadline* personal-life`,
  },
  career: {
    name: /career|growth|advancement|promotion|opportunit/,
    keywords: `career* grow grows growth growing promot* advanc* opportunit* progress* learn* training develop* mentor*
      skill skills ladder mobility move-up dead-end`,
  },
  culture: {
    name: /culture|^values$/,
    keywords: `cultur* values people colleague* coworker* co-worker* peers team teams teamwork atmosphere environment*
      politic* toxic morale fun friendly collaborat* respect* mission bureaucra* supportive`,
  },
  management: {
    name: /manage|leadership|\bceo\b|supervis/,
    keywords: `manag* micromanag* mgmt leader* boss* supervisor* director* executive* exec execs ceo senior upper vp
      vps direction strateg* vision decision* communicat* transparen* favoritism favouritism`,
  },
  pay: {
    name: /\bpay\b|\bcomp\b|compensation|benefit|salar|wage/,
    keywords: `pay pays paid paying paycheck* underpaid salar* wage wages compensat* benefit* bonus* perk perks raise raises
      commission* 401k insurance pension stock equity money incentive* increment* package $`,
  },
  diversity: {
    name: /diversity|inclusion/,
    keywords: 'divers* inclusi* discriminat* racis* sexis* equal* minorit* women gender',
  },
  job_security: {
    name: /job ?security/,
    keywords: 'job-security layoff* laid-off redundan* stable stability fired turnover restructur*',
  },
};
