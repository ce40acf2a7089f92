"""Making a lexicon file, from Grammalecte or a plain word list. Playing needs none of this."""
