"""Who a visitor is, and how much they may do. None of this is kept in events."""
