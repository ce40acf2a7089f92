"""What the server sends unasked: news of the arena, of a room and of a round."""
