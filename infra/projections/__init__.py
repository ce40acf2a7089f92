"""Tables that are made from events, so that screens need not read the events."""
