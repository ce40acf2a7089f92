"""The live game: sockets, the word batcher, and the feed of news."""
