/** Goods and their delivery. Model-written. */
export const GOODS_TOPICS = {
  delivery: {
    name: /deliver|shipping/,
    keywords: 'deliver* shipping shipped shipment arriv* courier packag* parcel dispatch* tracking late on-time',
  },
  battery: { name: /batter/, keywords: 'batter* charg* recharg* drain* lasts mah' },
  fit: {
    name: /\bfit\b|\bsiz/,
    keywords: 'fit fits fitted fitting size* sizing tight loose snug baggy small large length waist',
  },
  ease_of_use: {
    name: /\bease|usability|set ?up|install/,
    keywords:
      'easy easily ease simple intuitive setup set-up install* assembl* instruction* manual confusing complicated',
  },
  design: {
    name: /design|appearance|\bstyle|\blooks?\b/,
    keywords: 'design* look looks looking appearance styl* color* colour* sleek ugly beautiful finish',
  },
  sound: { name: /sound|audio/, keywords: 'sound* audio bass treble volume speaker* loud tinny microphone mic' },
  screen: {
    name: /screen|display|picture/,
    keywords: 'screen* display* picture* bright* resolution pixel* glare contrast',
  },
  camera: { name: /camera|photo/, keywords: 'camera* photo* picture* lens* zoom video* focus* blurry selfie*' },
  performance: {
    name: /perform|speed/,
    keywords: 'perform* speed* fast slow* lag* powerful responsive freez* crash* smooth*',
  },
  features: { name: /feature|function/, keywords: 'feature* function* option* setting* mode modes capabilit*' },
  quality: {
    name: /^(product |build )?quality|durab|reliab|\bbuild\b/,
    keywords:
      'quality durab* sturdy solid flimsy broke broken break* material* built well-made defect* reliab* lasted plastic',
  },
  returns: {
    name: /\breturns?\b|refund|warrant/,
    keywords: `returns returned-it return-it returning-it to-return return-policy return-label return-process
      refund* exchange exchanged replacement* warrant* guarantee money-back sent-it-back send-it-back sent-back`,
  },
  packaging: {
    name: /packag|packing/,
    keywords: `packaging packaged packed packing box boxes boxed wrapped wrapping bubble-wrap carton unboxing sealed`,
  },
  description: {
    name: /descri|as advertised/,
    keywords: `described description advertised as-pictured as-shown listing misleading counterfeit fake genuine`,
  },
  courier: {
    name: /courier|driver|rider/,
    keywords: `courier* driver drivers rider riders delivery-man delivery-guy delivery-person postman doorstep`,
  },
  tracking: {
    name: /tracking/,
    keywords: `tracking tracker track-my track-the tracked eta delivery-window delivery-slot time-slot`,
  },
  order_accuracy: {
    name: /\border/,
    keywords: `wrong-order wrong-item* missing-item* item*-missing was-missing were-missing order-was-wrong
      order-was-correct order-right order-wrong substitut* mixed-up incomplete`,
  },
};
