/**
 * Frequent words that point to one language. A word that is also frequent in another, or that English reviews use
 * in names ("la", "del", "los"), is left out; "was" is Dutch too, which has more words to outweigh it.
 * Other languages are told by eld alone.
 */
export const TELLING_WORDS: Record<string, string> = {
  en: `the and was with this that very but not have has you they would were our from there which when what it its been
    great good nice friendly clean staff stay stayed food place work people really only about their could will your
    rooms location excellent amazing delicious well best time hours company management always never too much wasn didn
    loved love price quality lovely awful poor rude dirty helpful slow wonderful night flight
    of room than then them these some any more most other should after before without while where who how here
    out off down around between away just like lots many few little enough again every don doesn couldn isn
    get got make made go went going working feel know need say said try recommend worth value view city beach street
    bed bathroom breakfast dinner lunch waiter seat seats crew salary pay growth career colleagues environment
    opportunity opportunities benefits low high new old small big better worst beautiful comfortable located`,
  es: `muy pero y habitación habitaciones bueno buena buen estaba hay también desayuno ubicación fue sus cuando
    limpio servicio tiene nuestra nuestro ciudad había lo todo comida mucho mejor estancia
    unos unas pues aunque trato limpia limpieza precio baño calle estaban tienen gracias`,
  fr: `très nous avec pour dans une sont était mais chambre chambres aux cette vous je avons du tout petit déjeuner
    accueil séjour être qui et peu bon bonne pas les est sur au trop toujours beaucoup sans été ont notre leur ses ce
    aussi même hôtel vue travail équipe salaire prix plage repas plats agréable manque depuis chez`,
  de: `und sehr nicht ist wir das ein eine auch mit für waren zimmer aber sich auf ich zu im frühstück wurde sind nur
    gut essen gute guter keine kein nach bei von oder wenn wird viel viele wenig noch immer leider zum zur mehr
    einen einem eher mitarbeiter kollegen gehalt freundlich sauber`,
  it: `molto che non è sono della anche ottima ottimo colazione abbiamo nel più questo gli stato buona posizione
    personale delle alla tutto camere buon buono dei degli nella pulita pulito gentile prezzo cibo però troppo`,
  pt: `muito não uma com foi bom ótimo quarto quartos atendimento também são localização muita mas ao tudo você
    boa ótima bem foram preço manhã limpo`,
  nl: `het een niet zeer voor zijn maar ook goed kamer kamers wij ontbijt heel naar erg geen ik hebben op bij eten
    personeel vriendelijk lekker mooi mooie prima schoon ligging bediening`,
  sv: 'och att är inte mycket för från också hotellet rummet väldigt jag till',
  pl: 'się jest bardzo że było był pokój oraz polecam dla jak tylko śniadanie obsługa',
  tr: 'bir çok için ama güzel değil olarak daha iyi otel gibi temiz',
  ru: 'очень что это был было были отель есть только как нет если хороший',
};
