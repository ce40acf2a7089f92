"""The database: its connections, its tables, and the streams of events in it."""
