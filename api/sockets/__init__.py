"""Socket.IO: what clients may ask, and the news that they are sent."""
