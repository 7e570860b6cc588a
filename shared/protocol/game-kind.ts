export const isOfCardGame = <Value extends object>(value: Value): value is Extract<Value, { game: 'prsks' }> =>
  'game' in value && value.game === 'prsks';
