"""Takes a pasted list apart, in time linear in its length: characters, tokens, spans, layout."""
