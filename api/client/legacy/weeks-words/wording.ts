// The French sentences about the words that a host gave.
export function hiddenWords(amount: number): string {
  return amount === 1
    ? "1 mot de la semaine se cache dans la grille."
    : `${amount} mots de la semaine se cachent dans la grille.`;
}

export function foundBy(finders: number, players: number): string {
  return finders === 0 ? "Trouvé par personne" : `Trouvé par ${finders} sur ${players}`;
}
