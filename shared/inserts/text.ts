import { texts } from '../language';

export const INSERT_TEXT = texts(
  {
    title: 'Holotable inserts',
    sizes: { small: 'small bases', medium: 'medium bases', large: 'large bases' },
    advice:
      'Print at 100% on matt card. Cut out each insert and its hole, and lay it on the base in place of the token, with the yellow arc in front. Use each number once for each size.',
    ruler: (mm: number) => `This ruler must be ${mm} mm long. If it is not, print again with “Actual size”.`,
  },
  {
    title: 'Holotable-Einleger',
    sizes: { small: 'kleine Basen', medium: 'mittlere Basen', large: 'große Basen' },
    advice:
      'Mit 100 % auf matten Karton drucken. Jeden Einleger und sein Loch ausschneiden und statt des Plättchens auf die Basis legen, den gelben Winkel nach vorn. Jede Nummer je Größe nur einmal verwenden.',
    ruler: (mm) => `Dieses Lineal muss ${mm} mm lang sein. Sonst noch einmal mit „Tatsächliche Größe“ drucken.`,
  },
);
