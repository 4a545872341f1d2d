// Model-written reviews. Campsites and garages are trades with no built-in topics.

const lines = (text) => text.trim().split('\n');

export const CAMPSITES = lines(`
The pitches are level and well drained. We would come back to this campsite.
Lovely pitch by the river, but the showers were cold every morning.
This campsite is a gem. The warden was cheerful and showed us to a great pitch.
The playground is tiny, and our kids were bored by the second day.
Our pitch was muddy and too close to the bins. The warden did not care.
Excellent showers with plenty of hot water. The playground was a hit.
We stayed three nights in August at this campsite near Keswick. Keswick is lovely.
The electric hookup was broken and nobody came to mend it.
Spacious pitches, each with an electric hookup. Keswick is a short drive away.
The warden is strict about dogs. The showers are coin operated, which is annoying.
A great playground and a small pond. The electric hookup is extra.
I can recommend this campsite to anyone with a tent. Beautiful Keswick is down the road.
The electric hookup was too far from the van. The staff were friendly about it.
Helpful staff, and the warden was always about. This campsite is well run.
Rude staff at the gate. The pitch was fine, and the playground was fenced.
We had a wonderful time and the weather was kind to us.`);

export const GARAGES_ES = lines(`
El mecánico fue muy claro y los frenos están como nuevos. Recomiendo este taller.
Este taller es un desastre, el presupuesto era de cien y pagué el doble.
Buen mecánico, pero la grúa tardó dos horas y estaba muy nervioso.
El presupuesto fue muy ajustado y el mecánico es de confianza.
Llevé el coche a este taller y los frenos estaban peor que antes, muy mal.
Un mecánico excelente y un presupuesto honesto, todo muy bien.
Los frenos son nuevos pero chirrían mucho. No vuelvo a este taller.
Este taller es muy bueno y el mecanico es muy rápido, pero hay mucha gente.`);

export const HOTELS = lines(`
The hotel is central and our room was comfortable, with a spacious bathroom.
Breakfast was delicious, and we had the opportunity to eat it on a seat by the window.
We had to pay for parking, but the staff at this hotel were friendly people.
The noise was awful, and the bed in my room was hard.
A quiet hotel with a comfortable bed. Breakfast is good value.
Our room was quiet. Parking is free, and you pay on leaving.
The noise is constant at this hotel. The staff moved us to a comfortable room.
Helpful staff and a quiet, comfortable bed. You pay extra for breakfast at the hotel.
The hotel has valet parking. The bed was soft and the staff gave us directions.
The bed was huge, and the hotel is building a new wing.`);
